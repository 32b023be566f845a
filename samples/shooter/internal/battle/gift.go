package battle

import "github.com/gopsp/gopsp/geom"

// A Gift is a power-up, left by the foe that carried it.
type Gift struct {
	Kind GiftKind
	Pos  geom.Vec
}

// A GiftKind says what a gift adds to the ship.
type GiftKind int

// The kinds of gift.
const (
	Nothing GiftKind = iota
	Power
	Shield
	Nova
)

// moveGifts lets gifts drift by, and draws those that are near towards the ship.
func (b *Battle) moveGifts() {
	kept := b.Gifts[:0]
	for _, g := range b.Gifts {
		g.Pos.X--
		switch to := b.Ship.Pos.Sub(g.Pos); {
		case b.Over():
		case to.Len() < 16:
			b.collect(g)
			continue
		case to.Len() < 70:
			g.Pos = g.Pos.Add(to.ClampLen(3.5))
		}
		if g.Pos.X > outskirts.Min.X {
			kept = append(kept, g)
		}
	}
	b.Gifts = kept
}

func (b *Battle) collect(g Gift) {
	switch s := &b.Ship; g.Kind {
	case Power:
		s.Power = min(s.Power+1, MaxPower)
	case Shield:
		s.Shields = min(s.Shields+1, MaxShields)
	case Nova:
		s.Novas = min(s.Novas+1, MaxNovas)
	}
	b.Score += 500
	b.report(Collected, g.Pos)
}
