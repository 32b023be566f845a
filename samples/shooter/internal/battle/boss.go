package battle

import (
	"math"

	"github.com/gopsp/gopsp/engine/collide"
	"github.com/gopsp/gopsp/engine/spline"
	"github.com/gopsp/gopsp/geom"
)

// A Phase is a stage of the fight with the boss.
type Phase int

// The phases, in order.
const (
	Absent   Phase = iota
	Arriving       // it glides in
	Guarded        // two pods shoot, and the core is shut until they are gone
	Exposed        // the core throws rings, and calls darts
	Enraged        // a spiral and a beam
	Dying
	Gone
)

// The beam charges for a while, which gives its place away, and then fires.
const (
	beamCycle  = 6 * Second
	beamCharge = beamCycle - 2*Second
	beamFire   = beamCycle - Second
)

// A Boss waits at the end. Its pods and its core are among the foes.
type Boss struct {
	Phase  Phase
	Age    int // frames in this phase
	Pos    geom.Vec
	Health float64 // of all its parts, from 1 down to 0

	distance float64 // along prowl
}

var (
	lair  = geom.V(385, Height/2)
	prowl = spline.Loop(lair, geom.V(400, 85), geom.V(360, 78), geom.V(375, 140), geom.V(355, 205), geom.V(400, 198))
)

// Open reports whether the core can be damaged.
func (o *Boss) Open() bool { return o.Phase >= Exposed }

// Beam returns what the beam covers, and whether it is charging or firing there.
func (o *Boss) Beam() (box geom.Rect, charging, firing bool) {
	t := o.Age % beamCycle
	on := o.Phase == Enraged && t >= beamCharge
	return geom.XYWH(0, o.Pos.Y-14, o.Pos.X, 28), on && t < beamFire, on && t >= beamFire
}

func (b *Battle) enter(p Phase) { b.Boss.Phase, b.Boss.Age = p, 0 }

func (b *Battle) moveBoss() {
	o := &b.Boss
	o.Age++
	switch o.Phase {
	case Absent:
		if b.Frame >= BossFrame {
			b.enter(Arriving)
			o.Pos, o.Health = lair.Add(geom.V(900, 0)), 1
			b.launch(Foe{Kind: Core})
			b.launch(Foe{Kind: Pod, offset: geom.V(-34, -51), Carries: Power})
			b.launch(Foe{Kind: Pod, offset: geom.V(-34, 51), Carries: Shield, Serial: 1})
			b.report(Warned, lair)
		}
	case Arriving:
		b.advancePhase()
		if o.Pos = o.Pos.Lerp(lair, 0.016); o.Pos.Dist(lair) < 2 {
			b.enter(Guarded)
		}
	case Dying:
		b.breakUp()
	default:
		b.advancePhase()
		b.attack()
	}
}

func (b *Battle) advancePhase() {
	var health [FoeKinds]int
	for i := range b.Foes {
		health[b.Foes[i].Kind] += max(b.Foes[i].Health, 0)
	}
	o := &b.Boss
	o.Health = float64(health[Core]+health[Pod]) / float64(breeds[Core].health+2*breeds[Pod].health)
	switch {
	case health[Core] == 0:
		b.enter(Dying)
		b.Orbs = b.Orbs[:0]
	case o.Phase == Guarded && health[Pod] == 0:
		b.enter(Exposed)
	case o.Phase == Exposed && health[Core] < breeds[Core].health*11/20:
		b.enter(Enraged)
		b.Events = append(b.Events, Event{Destroyed, o.Pos, 30})
	}
}

func (b *Battle) attack() {
	o := &b.Boss
	beam, charging, firing := o.Beam()
	if !charging && !firing {
		o.distance += 0.7
		o.Pos = prowl.At(o.distance)
	}
	if firing && collide.BoxCircle(beam, b.Ship.body()) ||
		collide.Circles(collide.Circle{Center: o.Pos, Radius: 60}, b.Ship.body()) {
		b.hurt()
	}
	aim := b.Ship.Pos.Sub(o.Pos).Angle()
	switch t := o.Age % beamCycle; {
	case o.Phase == Guarded && t%180 == 179:
		b.shoot(o.Pos, math.Pi, 7, 0.3, 1.4)
	case o.Phase == Exposed && t%72 == 60:
		b.shootAround(o.Pos, aim, 19, 1.6)
	case o.Phase == Exposed && t < 60 && t%12 == 1:
		b.launch(Foe{Kind: Dart, path: dive})
		b.launch(Foe{Kind: Dart, path: climb})
	case o.Phase != Enraged:
	case t == beamCharge:
		b.report(Charged, o.Pos)
	case t == beamFire:
		b.report(Beamed, o.Pos)
	case t < beamCharge && t%9 == 0:
		b.shootAround(o.Pos, float64(o.Age)/37, 5, 1.8)
	case firing && t%25 == 0:
		b.shoot(o.Pos, aim, 3, 0.3, 2.4)
	}
}

// breakUp sinks the boss in a string of explosions, and then ends the battle.
func (b *Battle) breakUp() {
	o := &b.Boss
	o.Pos = o.Pos.Add(geom.V(-0.4, 0.1))
	if o.Age%7 == 0 {
		at := geom.V(float64(b.rand.IntN(130)-65), float64(b.rand.IntN(150)-75))
		b.Events = append(b.Events, Event{Destroyed, o.Pos.Add(at), float64(10 + b.rand.IntN(16))})
	}
	if o.Age == 3*Second {
		b.enter(Gone)
		b.Score += 5000*b.Ship.Shields + 2000*b.Ship.Novas
		b.report(Won, o.Pos)
	}
}
