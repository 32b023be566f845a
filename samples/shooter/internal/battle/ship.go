package battle

import (
	"github.com/gopsp/gopsp/engine/collide"
	"github.com/gopsp/gopsp/geom"
)

// The most that a ship can have.
const (
	MaxShields = 5
	MaxPower   = 5
	MaxNovas   = 3
)

// ShipSpeed is how fast the ship flies with the nub pushed all the way.
const ShipSpeed = 3

// boltLife keeps a bolt to half the field, so that a wave is seen before it is shot.
const boltLife = 26

// Airspace is where the ship can go.
var Airspace = geom.XYWH(24, 26, Width-48, Height-40)

// Controls are what the pilot does in one frame.
type Controls struct {
	Steer      geom.Vec // at most 1 long
	Fire, Nova bool
}

// A Ship is the player's. It is lost with its last shield.
type Ship struct {
	Pos                   geom.Vec
	Bank                  float64 // from -1, climbing, to 1
	Shields, Power, Novas int
	Safe                  int // frames for which nothing can hurt it
	reload                int
}

// body is much smaller than the picture, so that a near miss is a miss.
func (s *Ship) body() collide.Circle { return collide.Circle{Center: s.Pos, Radius: 4} }

// volleys are the guns at each power: how far down from the nose, and how steep.
var volleys = [MaxPower + 1][]struct{ y, slope float64 }{
	1: {{0, 0}},
	2: {{-5, 0}, {5, 0}},
	3: {{0, 0}, {-9, -0.5}, {9, 0.5}},
	4: {{-4, 0}, {4, 0}, {-13, -1}, {13, 1}},
	5: {{0, 0}, {-7, -0.4}, {7, 0.4}, {-14, -1.8}, {14, 1.8}},
}

func (b *Battle) fly(c Controls) {
	s := &b.Ship
	s.Pos = s.Pos.Add(c.Steer.Scale(ShipSpeed)).Clamp(Airspace)
	s.Bank = geom.Lerp(s.Bank, c.Steer.Y, 0.2)
	s.Safe, s.reload = max(s.Safe-1, 0), max(s.reload-1, 0)
	if c.Fire && s.reload == 0 {
		s.reload = 8
		for _, gun := range volleys[s.Power] {
			b.Bolts = append(b.Bolts, Shot{s.Pos.Add(geom.V(14, gun.y)), geom.V(10, gun.slope), boltLife})
		}
		b.report(Fired, s.Pos)
	}
	if c.Nova && s.Novas > 0 {
		b.detonate()
	}
}

// detonate sets off a nova, which wipes out orbs and damages every foe in sight.
func (b *Battle) detonate() {
	b.Ship.Novas--
	b.Ship.Safe = max(b.Ship.Safe, Second)
	b.Orbs = b.Orbs[:0]
	for i := range b.Foes {
		if f := &b.Foes[i]; outskirts.Contains(f.Body.Center) {
			b.damage(f, 40)
		}
	}
	b.report(Detonated, b.Ship.Pos)
}

// hurt takes a shield, a level of power and the chain, and reports whether it could.
func (b *Battle) hurt() bool {
	s := &b.Ship
	if s.Safe > 0 || b.Over() || b.Boss.Phase == Dying {
		return false
	}
	s.Shields--
	s.Safe, b.chain = 2*Second, 0
	if s.Power > 2 {
		s.Power--
	}
	b.report(Hurt, s.Pos)
	if s.Shields == 0 {
		b.Boss.Age = 0 // puts out its beam
		b.report(Lost, s.Pos)
	}
	return true
}
