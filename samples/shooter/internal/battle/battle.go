// Package battle is the rules of Perihelion, with no pictures, sounds or buttons.
//
// Time is counted in frames, and speeds are in pixels a frame.
package battle

import (
	"math/rand/v2"
	"slices"

	"github.com/gopsp/gopsp/engine/collide"
	"github.com/gopsp/gopsp/geom"
)

// Second is the number of frames in a second.
const Second = 60

// The size of the field of play.
const (
	Width  = 480
	Height = 272
)

var (
	field     = geom.XYWH(0, 0, Width, Height)
	outskirts = field.Inset(-12)
)

// A Battle is one game, from the first wave to the boss.
type Battle struct {
	Frame, Score int
	Ship         Ship
	Foes         []Foe
	Bolts        []Shot // the ship's
	Orbs         []Shot // the foes'
	Gifts        []Gift
	Boss         Boss
	Events       []Event // of the latest step

	chain, chainLeft int // kills in quick succession, and the frames left for the next
	rand             *rand.Rand
}

// A Shot flies in a straight line.
type Shot struct {
	Pos, Vel geom.Vec
	Life     int // frames left to a bolt; an orb flies until it leaves the field
}

// An Event is something to show or to sound.
type Event struct {
	Kind EventKind
	Pos  geom.Vec
	Size float64 // the radius of what was destroyed
}

// An EventKind says what happened.
type EventKind int

// The kinds of event.
const (
	Fired     EventKind = iota // by the ship
	FoeFired                   // by a foe
	Struck                     // a bolt has hit
	Destroyed                  // a foe, or a piece of the boss
	Collected                  // a gift
	Hurt                       // the ship
	Detonated                  // a nova
	Warned                     // the boss is near
	Charged                    // its beam is about to fire
	Beamed                     // its beam fires
	Won
	Lost
)

// New returns a battle that takes its luck from r.
func New(r *rand.Rand) *Battle {
	return &Battle{
		Ship:   Ship{Pos: geom.V(70, Height/2), Shields: MaxShields, Power: 1, Novas: 2},
		Foes:   make([]Foe, 0, 64),
		Bolts:  make([]Shot, 0, 64),
		Orbs:   make([]Shot, 0, 256),
		Gifts:  make([]Gift, 0, 8),
		Events: make([]Event, 0, 128),
		rand:   r,
	}
}

// Step plays one frame. Once the battle is over, things only drift on.
func (b *Battle) Step(c Controls) {
	b.Events = b.Events[:0]
	if !b.Over() {
		b.fly(c)
		b.launchWaves()
		b.moveBoss()
	}
	b.moveFoes()
	b.moveBolts()
	b.moveOrbs()
	b.moveGifts()
	b.Foes = slices.DeleteFunc(b.Foes, func(f Foe) bool { return f.Health <= 0 })
	if b.chainLeft = max(b.chainLeft-1, 0); b.chainLeft == 0 {
		b.chain = 0
	}
	b.Frame++
}

// Won reports whether the boss is gone.
func (b *Battle) Won() bool { return b.Boss.Phase == Gone }

// Over reports whether the battle is won or lost.
func (b *Battle) Over() bool { return b.Won() || b.Ship.Shields == 0 }

// Multiplier returns what a kill's points are multiplied by. It grows while kills
// follow each other closely and the ship is not hurt.
func (b *Battle) Multiplier() int { return min(1+b.chain/5, 8) }

func (b *Battle) report(kind EventKind, pos geom.Vec) {
	b.Events = append(b.Events, Event{Kind: kind, Pos: pos})
}

func (b *Battle) moveBolts() {
	kept := b.Bolts[:0]
	for _, s := range b.Bolts {
		s.Pos, s.Life = s.Pos.Add(s.Vel), s.Life-1
		if s.Life > 0 && field.Contains(s.Pos) && !b.strike(s.Pos) {
			kept = append(kept, s)
		}
	}
	b.Bolts = kept
}

// strike damages the foe that a bolt at pos hits, and reports whether there is one.
func (b *Battle) strike(pos geom.Vec) bool {
	bolt := collide.Circle{Center: pos, Radius: 4}
	for i := range b.Foes {
		if f := &b.Foes[i]; f.Health > 0 && collide.Circles(bolt, f.Body) {
			b.report(Struck, pos)
			b.damage(f, 1)
			return true
		}
	}
	return false
}

func (b *Battle) moveOrbs() {
	kept := b.Orbs[:0]
	for _, s := range b.Orbs {
		s.Pos = s.Pos.Add(s.Vel)
		if collide.Circles(collide.Circle{Center: s.Pos, Radius: 3}, b.Ship.body()) && b.hurt() {
			continue
		}
		if outskirts.Contains(s.Pos) {
			kept = append(kept, s)
		}
	}
	b.Orbs = kept
}
