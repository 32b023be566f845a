package main

import (
	"math"
	"slices"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/engine/tween"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A kind is what all foes of one sort share. Distances are in pixels, and speeds in pixels a second.
type kind struct {
	tag                          string // of its animation
	health                       int
	radius, sight, speed, recoil float64
}

var (
	slime = kind{tag: "slime", health: 2, radius: 6, sight: 80, speed: 32, recoil: 150}
	shade = kind{tag: "shade", health: 3, radius: 6, sight: 90, speed: 42, recoil: 150}
	gloom = kind{tag: "gloom", health: 12, radius: 11, sight: 100, speed: 34, recoil: 70}
)

// The Gloom, who is the boss, stalks, then trembles, then lunges, and starts again. These are the
// seconds into that cycle at which each part ends.
const (
	stalkEnd, trembleEnd, lungeEnd = 2.2, 2.9, 3.4
	lungeSpeed                     = 190
)

type foe struct {
	body
	kind     kind
	heading  geom.Vec    // of length 1, or 0 to stand
	thinking tween.Tween // until it looks about again
	hunting  tween.Tween // until it forgets the hero
	way      []geom.Vec  // to the hero; kept so that its memory is used again
	cycle    float64     // the Gloom's seconds since its last lunge
}

func (p *playScene) addFoe(a *app, k kind, at geom.Vec) {
	f := foe{body: body{at: at, health: k.health, sprite: a.sprites[k.tag]}, kind: k}
	f.sprite.SetFrame(len(p.foes) % f.sprite.Len()) // so that they do not hop in step
	p.foes = append(p.foes, f)
}

func (p *playScene) updateFoes(a *app, e *engine.Engine) {
	awake := p.camera.View().Inset(-48) // foes further off stand still, unless they are hunting
	for i := range p.foes {
		if f := &p.foes[i]; awake.Contains(f.at) || !f.hunting.Done() {
			p.moveFoe(a, e, f)
			p.fight(a, e, f)
		}
	}
	p.foes = slices.DeleteFunc(p.foes, func(f foe) bool { return f.health <= 0 })
}

func (p *playScene) moveFoe(a *app, e *engine.Engine, f *foe) {
	f.thinking.Update(e.Delta())
	f.hunting.Update(e.Delta())
	speed := f.kind.speed
	switch {
	case f.hunting.Done():
		speed, f.cycle = speed/3, 0
	case f.kind == gloom:
		f.cycle = math.Mod(f.cycle+e.Delta(), lungeEnd)
	}
	switch {
	case f.cycle > trembleEnd:
		speed = lungeSpeed
	case f.cycle > stalkEnd:
		speed = 0
		if f.cycle < trembleEnd-0.25 { // after that its aim is fixed, so there is time to step aside
			f.heading = p.hero.at.Sub(f.at).Normalize()
		}
	case f.thinking.Done():
		p.think(a, e, f)
	}
	f.move(p.level, f.heading.Scale(speed), e.Delta())
}

// think chooses a foe's heading: after the hero if it has seen him lately, and else at random.
func (p *playScene) think(a *app, e *engine.Engine, f *foe) {
	f.thinking = tween.Tween{Seconds: 0.15}
	if f.at.Dist(p.hero.at) < f.kind.sight && p.level.LineOfSight(f.at, p.hero.at) {
		if f.kind == gloom && f.hunting.Done() {
			e.Speaker().Play(a.sounds["roar.ogg"])
			a.playMusic(e, "boss.ogg")
			p.shake(a, 6)
		}
		f.hunting = tween.Tween{Seconds: 5}
	}
	if f.hunting.Done() {
		if f.kind == gloom {
			f.heading = geom.Vec{}
			a.playMusic(e, p.music())
		} else if e.Rand().IntN(6) == 0 {
			f.heading = geom.Polar(float64(e.Rand().IntN(2)), 2*math.Pi*e.Rand().Float64())
		}
		return
	}
	a.finder.MaxLength = 3 * f.kind.sight
	goal := p.hero.at
	if f.way, _ = a.finder.Find(f.way[:0], p.level, f.at, goal); len(f.way) > 1 {
		goal = f.way[0]
	}
	f.heading = goal.Sub(f.at).Normalize()
}

// fight settles what the hero and a foe do to each other in this frame.
func (p *playScene) fight(a *app, e *engine.Engine, f *foe) {
	switch h := &p.hero; {
	case !f.reeling.Done(): // a foe that has just been hit neither hurts nor can be hurt
	case h.cuts(f.at, f.kind.radius):
		f.hurt(h.at, f.kind.recoil)
		a.playVaried(e, "hit.ogg")
		p.shake(a, 2)
		if f.health == 0 {
			p.slay(a, e, f)
		}
	case h.safe.Done() && h.at.Dist(f.at) < f.kind.radius+5:
		h.hurt(f.at, 130)
		h.safe = tween.Tween{Seconds: 1.2}
		e.Speaker().Play(a.sounds["hurt.ogg"])
		p.shake(a, 6)
	}
}

func (p *playScene) slay(a *app, e *engine.Engine, f *foe) {
	a.playVaried(e, "pop.ogg")
	p.drops = append(p.drops, drop{at: f.at, sprite: a.sprites["puff"]})
	if e.Rand().IntN(3) == 0 {
		p.drops = append(p.drops, drop{at: f.at, sprite: a.sprites["heart"], heals: true})
	}
	if f.kind == gloom {
		for i := range 6 {
			p.drops = append(p.drops, drop{at: f.at.Add(geom.Polar(12, float64(i))), sprite: a.sprites["puff"]})
		}
		p.shake(a, 10)
		p.accomplish(a, e, "gloom")
		a.playMusic(e, p.music())
	}
}

func (f *foe) quad() screen.Quad {
	q := f.sprite.Quad()
	if stalkEnd < f.cycle && f.cycle <= trembleEnd {
		q = q.Flashed(rose, 0.6).Rotated(geom.Sin(60*f.cycle) / 12)
	}
	return q.Flashed(screen.White, f.reeling.Value())
}

// A drop is what a foe leaves behind: a puff of smoke, or a heart.
type drop struct {
	at     geom.Vec
	sprite sprite.Sprite
	heals  bool
}

func (p *playScene) updateDrops(a *app, e *engine.Engine) {
	for i := range p.drops {
		d := &p.drops[i]
		if d.sprite.Update(e.Delta()); d.heals && d.at.Dist(p.hero.at) < 11 {
			p.hero.health = min(p.hero.health+1, a.Story.hearts())
			e.Speaker().Play(a.sounds["pickup.ogg"])
			d.sprite.Stop()
		}
	}
	p.drops = slices.DeleteFunc(p.drops, func(d drop) bool { return !d.sprite.Playing() })
}
