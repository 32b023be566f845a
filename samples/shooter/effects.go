package main

import (
	"slices"

	"github.com/gopsp/gopsp/engine/particle"
	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

// tick is the length of a frame. The rules count frames, so the effects do too.
const tick = 1.0 / battle.Second

// effects turns a battle's events into light and sound.
type effects struct {
	art    *art
	pool   particle.Pool
	blasts []blast
	shake  int // frames left
	flash  int // frames left
	color  screen.Color
}

// A blast is a shock wave of some colour, around a ball of fire.
type blast struct {
	fire        sprite.Sprite
	pos         geom.Vec
	size, reach float64 // the scales of the fire and of the wave at its widest
	color       screen.Color
	age         int
}

const blastFrames = 28

func (fx *effects) show(ev battle.Event, out *speaker.Speaker) {
	var sound *speaker.Sound
	switch x, y, set := ev.Pos.X, ev.Pos.Y, sounds(); ev.Kind {
	case battle.Fired:
		sound = set.bolt
	case battle.FoeFired:
		sound = set.orb
	case battle.Struck:
		fx.pool.Spawn(fx.art.particles.sparks, x, y)
	case battle.Destroyed:
		fx.explode(ev.Pos, ev.Size/13, ev.Size/11, amber)
		if sound = set.pop; ev.Size > 15 {
			sound, fx.shake = set.boom, max(fx.shake, int(ev.Size)-10)
		}
	case battle.Collected:
		fx.pool.Spawn(fx.art.particles.glitter, x, y)
		sound = set.gift
	case battle.Hurt:
		fx.explode(ev.Pos, 0.7, 2, rose)
		sound, fx.shake, fx.flash, fx.color = set.hurt, 20, 12, rose
	case battle.Detonated:
		fx.explode(ev.Pos, 0, 14, cyan)
		sound, fx.shake, fx.flash, fx.color = set.nova, 24, 20, cyan
	case battle.Warned:
		sound = set.siren
	case battle.Charged:
		sound = set.charge
	case battle.Beamed:
		sound, fx.shake = set.beam, 24
	case battle.Won, battle.Lost:
		fx.explode(ev.Pos, 3.5, 14, amber)
		sound, fx.shake, fx.flash, fx.color = set.nova, 40, 45, frost
	}
	if sound != nil {
		out.Play(sound).SetPan((ev.Pos.X - middle) / 400)
	}
}

func (fx *effects) explode(pos geom.Vec, size, reach float64, c screen.Color) {
	b := blast{fire: fx.art.blast, pos: pos, size: size, reach: reach, color: c}
	b.fire.Start()
	fx.blasts = append(fx.blasts, b)
	fx.pool.Spawn(fx.art.particles.embers, pos.X, pos.Y)
}

func (fx *effects) update() {
	fx.pool.Update(tick)
	for i := range fx.blasts {
		b := &fx.blasts[i]
		b.fire.Update(tick)
		b.pos.X -= 0.5
		b.age++
	}
	fx.blasts = slices.DeleteFunc(fx.blasts, func(b blast) bool { return b.age >= blastFrames })
	fx.shake, fx.flash = max(fx.shake-1, 0), max(fx.flash-1, 0)
}

// jolt returns how far the picture is shaken, in whole pixels.
func (fx *effects) jolt() (x, y float64) {
	reach := (fx.shake + 7) / 8
	return float64(reach * (fx.shake%3 - 1)), float64(reach * (fx.shake/2%3 - 1))
}

func (fx *effects) draw(s *screen.Screen) {
	s.Push()
	s.SetFilter(screen.Linear)
	s.SetBlend(screen.Additive())
	for i := range fx.blasts {
		b := &fx.blasts[i]
		left := 1 - progress(b.age, 0, blastFrames)
		fade := float64(left * left)
		wide := b.reach * (1 - fade)
		s.Draw(fx.art.ring.Scaled(wide, wide).Tinted(b.color.Faded(fade)), b.pos.X, b.pos.Y)
		s.Draw(b.fire.Quad().Scaled(b.size, b.size), b.pos.X, b.pos.Y)
	}
	fx.pool.Draw(s)
	if fx.flash > 0 {
		s.FillRect(-8, -8, screen.Width+16, screen.Height+16, fx.color.Faded(progress(fx.flash, 0, 40)))
	}
	s.Pop()
}
