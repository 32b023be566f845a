package spline

import (
	"math"

	"github.com/gopsp/gopsp/geom"
)

// A segment is the curve between two neighbouring points:
// from + b*t + c*t² + d*t³, for t from 0 to 1.
type segment struct{ from, to, b, c, d geom.Vec }

func newSegment(before, from, to, after geom.Vec) segment {
	chord := to.Sub(from)
	leave, arrive := to.Sub(before).Scale(0.5), after.Sub(from).Scale(0.5)
	d := leave.Add(arrive).Sub(chord.Scale(2))
	return segment{from: from, to: to, b: leave, c: chord.Sub(leave).Sub(d), d: d}
}

func (g *segment) at(t float64) geom.Vec {
	if t == 1 {
		return g.to // the sum may round to beside it
	}
	return g.d.Scale(t).Add(g.c).Scale(t).Add(g.b).Scale(t).Add(g.from)
}

// slope returns the derivative at t of one coordinate of a segment. It takes numbers, not vectors,
// so that it is small enough to be inlined. The conversions stop the compiler from fusing a multiply
// and an add.
func slope(b, c, d, t float64) float64 {
	return float64((float64(d*(3*t))+float64(c*2))*t) + b
}

func (g *segment) velocity(t float64) geom.Vec {
	return geom.Vec{X: slope(g.b.X, g.c.X, g.d.X, t), Y: slope(g.b.Y, g.c.Y, g.d.Y, t)}
}

func (g *segment) speed(t float64) float64 { return norm(g.velocity(t)) }

func norm(v geom.Vec) float64 { return math.Sqrt(float64(v.X*v.X) + float64(v.Y*v.Y)) }

// direction returns a vector along the curve at t. Where the curve stands still,
// as at a repeated point, that is the way it is about to go or, at its end, came.
func (g *segment) direction(t float64) geom.Vec {
	const aside = 1e-6
	if g.speed(t) > 1e-9*g.speed(0.5) {
		return g.velocity(t)
	}
	if t > 1-aside {
		return g.velocity(t - aside)
	}
	return g.velocity(t + aside)
}

// length measures the curve from t0 to t1, by three-point Gauss-Legendre quadrature.
func (g *segment) length(t0, t1 float64) float64 {
	const node = 0.7745966692414834 // the square root of 3/5
	half := float64((t1 - t0) / 2)
	mid, side := t0+half, float64(half*node)
	before, middle, after := norm(g.velocity(mid-side)), norm(g.velocity(mid)), norm(g.velocity(mid+side))
	sum := float64(5*(before+after)) + float64(8*middle)
	return float64(sum*half) / 9
}

// advance returns the parameter that is distance further along than t0, in the
// piece from t0 to t1 whose length is whole. It uses Newton's method, and halves
// the interval where that would leave it, as it does near a cusp.
func (g *segment) advance(t0, t1, distance, whole float64) float64 {
	if distance >= whole {
		return t1
	}
	low, high := t0, t1
	t := geom.Lerp(t0, t1, distance/whole)
	for range 24 {
		over := g.length(t0, t) - distance
		if math.Abs(over) <= 1e-6*whole {
			break
		}
		if over > 0 {
			high = t
		} else {
			low = t
		}
		if t -= over / g.speed(t); !(low < t && t < high) {
			t = geom.Lerp(low, high, 0.5)
		}
	}
	return t
}
