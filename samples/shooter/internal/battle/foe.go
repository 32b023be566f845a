package battle

import (
	"math"

	"github.com/gopsp/gopsp/engine/collide"
	"github.com/gopsp/gopsp/engine/spline"
	"github.com/gopsp/gopsp/geom"
)

// A FoeKind is a breed of foe.
type FoeKind int

// The kinds of foe. Pods and the core are parts of the boss.
const (
	Dart FoeKind = iota
	Spinner
	Gunship
	Rock
	Pod
	Core
	FoeKinds // how many there are
)

var breeds = [FoeKinds]struct {
	radius, speed  float64
	health, points int
	reload, orbs   int // frames between volleys, and the orbs in each
}{
	Dart:    {radius: 11, speed: 2.5, health: 2, points: 100},
	Spinner: {radius: 12, speed: 1.7, health: 4, points: 200, reload: 150, orbs: 1},
	Gunship: {radius: 21, speed: 0.8, health: 36, points: 1000, reload: 90, orbs: 3},
	Rock:    {radius: 18, speed: 1.6, health: 7, points: 150},
	Pod:     {radius: 16, health: 110, points: 3000, reload: 84, orbs: 3},
	Core:    {radius: 26, health: 560, points: 10000},
}

// A Foe is anything that can be shot.
type Foe struct {
	Kind    FoeKind
	Body    collide.Circle
	Heading float64 // of a dart, which points along its path
	Health  int
	Age     int
	Flash   int // frames left of the flash of a hit
	Serial  int // its place in its wave
	Carries GiftKind

	path   *spline.Spline // nil for a part of the boss
	offset geom.Vec       // from the path, or from the boss
}

func (b *Battle) launch(f Foe) {
	f.Health, f.Body.Radius = breeds[f.Kind].health, breeds[f.Kind].radius
	b.Foes = append(b.Foes, f)
}

func (b *Battle) moveFoes() {
	for i := range b.Foes {
		f := &b.Foes[i]
		if f.Health <= 0 {
			continue
		}
		breed := &breeds[f.Kind]
		f.Age++
		f.Flash = max(f.Flash-1, 0)
		if f.path == nil {
			f.Body.Center = b.Boss.Pos.Add(f.offset)
		} else {
			distance := float64(breed.speed * float64(f.Age))
			f.Body.Center = f.path.At(distance).Add(f.offset)
			if f.Kind == Dart {
				f.Heading = f.path.Heading(distance)
			}
			if distance > f.path.Len() {
				f.Health = 0 // it has got away
			}
		}
		// Nothing shoots from off the screen, or from too near to be dodged.
		if pos := f.Body.Center; breed.orbs > 0 && (f.Age+42*f.Serial)%breed.reload == 60 &&
			field.Contains(pos) && pos.Dist(b.Ship.Pos) > 80 && !b.Over() {
			b.shoot(pos, b.Ship.Pos.Sub(pos).Angle(), breed.orbs, 0.26, 2)
		}
		if collide.Circles(f.Body, b.Ship.body()) && b.hurt() {
			b.damage(f, 10)
		}
	}
}

// shoot fires a fan of n orbs around an angle, with gap radians between them.
func (b *Battle) shoot(from geom.Vec, angle float64, n int, gap, speed float64) {
	for i := range n {
		turn := float64(gap * float64(2*i+1-n) / 2)
		b.Orbs = append(b.Orbs, Shot{Pos: from, Vel: geom.Polar(speed, angle+turn)})
	}
	b.report(FoeFired, from)
}

// shootAround fires n orbs evenly in all directions.
func (b *Battle) shootAround(from geom.Vec, angle float64, n int, speed float64) {
	b.shoot(from, angle, n, 2*math.Pi/float64(n), speed)
}

func (b *Battle) damage(f *Foe, by int) {
	if f.Health <= 0 || f.Kind == Core && !b.Boss.Open() {
		return
	}
	f.Flash = 3
	if f.Health -= by; f.Health > 0 {
		return
	}
	b.Events = append(b.Events, Event{Destroyed, f.Body.Center, f.Body.Radius})
	if b.Over() {
		return
	}
	b.Score += breeds[f.Kind].points * b.Multiplier()
	b.chain, b.chainLeft = b.chain+1, 3*Second
	if f.Carries != Nothing {
		b.Gifts = append(b.Gifts, Gift{f.Carries, f.Body.Center.Clamp(Airspace)})
	}
}
