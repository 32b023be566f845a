package buttons

import "math"

const (
	maxDeadZone = 0.9

	// fullLean is where a stick counts as pushed all the way: few reach 1 all round.
	fullLean = 0.95
)

// A nub is a position of the nub, as an offset from its centre.
type nub struct{ x, y int8 }

// further returns whichever of n and o is further from the centre, or else n.
func (n nub) further(o nub) nub {
	square := func(n nub) int { return int(n.x)*int(n.x) + int(n.y)*int(n.y) }
	if square(o) > square(n) {
		return o
	}
	return n
}

// nubAt returns the position for a lean of -1 to 1 on each axis.
func (m *Keymap) nubAt(x, y float64) nub {
	axis := func(v float64, invert bool) int8 {
		if invert {
			v = -v
		}
		return int8(math.Ceil(float64(127.5*max(-1, min(v, 1)))+127.5) - nubCentre)
	}
	return nub{axis(x, m.InvertX), axis(y, m.InvertY)}
}

// nubOf returns where a gamepad pushes the nub.
func (m *Keymap) nubOf(p Pad) nub {
	var x, y float64
	for _, b := range m.bindings {
		if b.pad != 0 && b.Nub != 0 {
			dx, dy := b.Nub.direction()
			x += float64(dx * p.level(b.pad))
			y += float64(dy * p.level(b.pad))
		}
	}
	dead := 0.0
	if m.DeadZone > 0 {
		dead = min(m.DeadZone, maxDeadZone)
	}
	lean := length(x, y)
	if lean <= dead {
		return nub{}
	}
	// A stick moves in a circle and the nub in a square, so the longer axis is
	// given the whole of the lean.
	push, longer := min((lean-dead)/(fullLean-dead), 1), max(math.Abs(x), math.Abs(y))
	return m.nubAt(x/longer*push, y/longer*push)
}
