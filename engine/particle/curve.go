package particle

import (
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Range is the bounds of a number that each particle picks at birth, evenly.
// They may be in either order.
type Range struct{ Min, Max float64 }

// Between returns the range from low to high.
func Between(low, high float64) Range { return Range{low, high} }

// Exactly returns the range that holds only v.
func Exactly(v float64) Range { return Range{v, v} }

// A Key is a point of a [Curve].
type Key struct{ Time, Value float64 }

// A Curve is keys in order of time, joined by straight lines. Two keys with the
// same time make a jump.
type Curve []Key

// Ramp returns the curve through values that are spread evenly from time 0 to
// time 1. One value makes a constant.
func Ramp(values ...float64) Curve {
	c := make(Curve, len(values))
	for i, v := range values {
		c[i] = Key{float64(i) / float64(max(len(values)-1, 1)), v}
	}
	return c
}

// At returns the value of c at time t. The first value holds before its key, and
// the last after. An empty curve gives 0.
func (c Curve) At(t float64) float64 { return c.atOr(t, 0) }

func (c Curve) atOr(t, empty float64) float64 {
	if len(c) == 0 {
		return empty
	}
	a := c[0]
	if t < a.Time {
		return a.Value
	}
	for _, b := range c[1:] {
		if t < b.Time {
			// float64(t) stops a caller's product from fusing with the subtraction.
			return a.Value + float64((b.Value-a.Value)*((float64(t)-a.Time)/(b.Time-a.Time)))
		}
		a = b
	}
	return a.Value
}

// peak returns the greatest magnitude of c's values.
func (c Curve) peak(empty float64) float64 {
	if len(c) == 0 {
		return empty
	}
	p := 0.0
	for _, k := range c {
		p = max(p, k.Value, -k.Value)
	}
	return p
}

// A Gradient is a colour over a particle's life. Values run from 0 to 1, and an
// empty curve is 1.
type Gradient struct{ R, G, B, A Curve }

// Fade returns the gradient through colours that are spread evenly over a life.
func Fade(colors ...screen.Color) Gradient {
	channel := func(shift int) Curve {
		values := make([]float64, len(colors))
		for i, c := range colors {
			values[i] = float64(uint8(c>>shift)) / 255
		}
		return Ramp(values...)
	}
	return Gradient{channel(16), channel(8), channel(0), channel(24)}
}

// stages is how many moments of a life the curves are sampled at, so that a frame
// looks values up and searches no keys. A stage is a uint8.
const stages = 256

// A table is a curve's value at each stage.
type table [stages]float64

func (t *table) fill(c Curve) {
	for i := range t {
		t[i] = c.atOr(float64(i)/(stages-1), 1)
	}
}

// at is g's colour at time t.
func (g *Gradient) at(t float64) screen.Color {
	level := func(c Curve) uint8 { return uint8(float64(geom.Clamp(c.atOr(t, 1), 0, 1)*255) + 1e-6) }
	return screen.ARGB(level(g.A), level(g.R), level(g.G), level(g.B))
}
