package main

import (
	"math"

	"github.com/gopsp/gopsp/engine/particle"
	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A field shows a battle: the ship, the foes and all that flies between them.
type field struct {
	effects
	sprites [battle.FoeKinds]sprite.Sprite // foes of a kind move in step
	exhaust *particle.System
	victory int // frames since the win, in which the ship speeds away
}

func newField(art *art, ship geom.Vec) *field {
	f := &field{effects: effects{art: art}, sprites: art.foes, exhaust: particle.NewSystem(art.particles.exhaust, 1)}
	for kind := range f.sprites {
		f.sprites[kind].Start()
	}
	f.exhaust.Start(ship.X-tail, ship.Y)
	return f
}

// tail is how far the engines are behind the middle of the ship.
const tail = 21

var giftColors = [...]screen.Color{battle.Power: cyan, battle.Shield: lime, battle.Nova: amber}

func (f *field) update(b *battle.Battle) {
	f.effects.update()
	for kind := range battle.FoeKinds {
		if kind != battle.Core || b.Boss.Open() {
			f.sprites[kind].Update(tick)
		}
	}
	if b.Won() {
		f.victory++
	} else if b.Over() {
		f.exhaust.Stop()
	}
	f.exhaust.MoveTo(f.shipX(b)-tail, b.Ship.Pos.Y)
	f.exhaust.Update(tick)
}

// shipX returns where the ship is drawn. A second after a win, it speeds off to the right.
func (f *field) shipX(b *battle.Battle) float64 {
	t := max(f.victory-battle.Second, 0)
	return b.Ship.Pos.X + float64(t*t/16)
}

// draw puts the orbs on top, since they are what the player must not miss.
func (f *field) draw(s *screen.Screen, b *battle.Battle) {
	s.Push()
	s.Translate(f.jolt())
	s.SetFilter(screen.Linear)
	f.drawBoss(s, &b.Boss)
	for i := range b.Foes {
		f.drawFoe(s, &b.Foes[i], b.Frame)
	}
	for _, g := range b.Gifts {
		shine(s, f.art.glow.Scaled(2.5, 2.5).Tinted(pulse(giftColors[g.Kind], b.Frame)), g.Pos)
		s.Draw(f.art.gifts[g.Kind-1], g.Pos.X, g.Pos.Y)
	}
	s.SetFilter(screen.Nearest) // keeps the ship and the shots sharp
	for _, bolt := range b.Bolts {
		s.Draw(f.art.bolts[min(max(bolt.Life, 0), boltFade)], bolt.Pos.X, bolt.Pos.Y)
	}
	f.exhaust.Draw(s)
	if ship := &b.Ship; ship.Shields > 0 {
		pose := int(math.Round(2*ship.Bank)) + 2 // one of five, from climbing to diving
		s.Draw(f.art.ship[pose], f.shipX(b), ship.Pos.Y)
		if ship.Safe > 0 && !b.Over() {
			shine(s, f.art.ring.Tinted(pulse(cyan, 3*b.Frame).Faded(progress(ship.Safe, 0, 30))), ship.Pos)
		}
	}
	f.effects.draw(s)
	for _, orb := range b.Orbs {
		s.Draw(f.art.orb, orb.Pos.X, orb.Pos.Y)
	}
	s.Pop()
}

// shine adds q's light to the picture.
func shine(s *screen.Screen, q screen.Quad, at geom.Vec) {
	s.SetBlend(screen.Additive())
	s.Draw(q, at.X, at.Y)
	s.SetBlend(screen.Blend{})
}

func (f *field) drawFoe(s *screen.Screen, foe *battle.Foe, frame int) {
	q, pos := f.sprites[foe.Kind].Quad(), foe.Body.Center
	if foe.Carries != battle.Nothing && foe.Kind != battle.Pod {
		size, c := (foe.Body.Radius+10)/30, pulse(giftColors[foe.Carries], 2*frame)
		shine(s, f.art.glow.Scaled(6*size, 6*size).Tinted(c), pos)
		shine(s, f.art.ring.Scaled(size, size).Tinted(c), pos)
	}
	switch foe.Kind {
	case battle.Dart:
		q = q.Rotated(foe.Heading - math.Pi)
	case battle.Rock:
		spin := foe.Serial%4*2 - 3 // -3, -1, 1 or 3, so that neighbours turn differently
		q = f.art.rocks[foe.Serial%3].Rotated(float64(foe.Age*spin) / 150)
	}
	s.Draw(q, pos.X, pos.Y)
	if foe.Flash > 0 {
		shine(s, q, pos)
	}
}

func (f *field) drawBoss(s *screen.Screen, boss *battle.Boss) {
	if boss.Phase == battle.Absent || boss.Phase == battle.Gone {
		return
	}
	hull := f.art.boss
	if boss.Phase >= battle.Enraged {
		hull = hull.Tinted(screen.White.Mix(0xFFFF9080, swing(boss.Age)))
	}
	s.Push()
	s.Draw(hull, boss.Pos.X, boss.Pos.Y)
	switch box, charging, firing := boss.Beam(); {
	case charging:
		s.FillRect(box.Min.X, box.Min.Y, box.Size().X, box.Size().Y, pulse(rose, 4*boss.Age).Faded(0.3))
		size := geom.Lerp(2.4, 0.7, progress(boss.Age%15, 0, 15))
		shine(s, f.art.ring.Scaled(size, size).Tinted(rose), boss.Pos)
	case firing:
		// The beam is the middle of the glow, stretched until it is even.
		mid, wide := box.Center(), float64(boss.Age%3)/5
		s.SetClip(0, 0, int(boss.Pos.X), screen.Height)
		shine(s, f.art.glow.Scaled(200, 3.4+wide).Tinted(rose), mid)
		shine(s, f.art.glow.Scaled(200, 2.4+wide).Tinted(amber), mid)
		shine(s, f.art.glow.Scaled(200, 1.2).Tinted(frost), mid)
	}
	s.Pop()
	if boss.Open() {
		shine(s, f.art.glow.Scaled(6, 6).Tinted(pulse(amber, boss.Age)), boss.Pos)
	}
}
