package geom

import "math"

// Atan2 returns the angle of the point (x, y), from -π to π. Special cases are
// those of [math.Atan2].
func Atan2(y, x float64) float64 {
	var angle float64
	switch across, down := math.Abs(x), math.Abs(y); {
	case math.IsNaN(x) || math.IsNaN(y):
		return math.NaN()
	case down == 0:
	case down == across:
		angle = math.Pi / 4
	case down < across:
		angle = arctangent(down / across)
	default:
		angle = math.Pi/2 - arctangent(across/down)
	}
	if math.Signbit(x) {
		angle = math.Pi - angle
	}
	return math.Copysign(angle, y)
}

// Atan returns the angle whose tangent is x, from -π/2 to π/2.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Asin returns the angle whose sine is x, from -π/2 to π/2, or NaN if x is not
// from -1 to 1.
func Asin(x float64) float64 { return Atan2(x, otherLeg(x)) }

// Acos returns the angle whose cosine is x, from 0 to π, or NaN if x is not from
// -1 to 1.
func Acos(x float64) float64 { return Atan2(otherLeg(x), x) }

// otherLeg is the square root of 1 - x², factored to stay precise near ±1.
func otherLeg(x float64) float64 { return math.Sqrt(sub(1, x) * add(1, x)) }

// arctangent takes x from 0 to 1. It starts from the nearest quarter, whose
// angle is known, and sums the Taylor series for a rest of at most 1/8.
func arctangent(x float64) float64 {
	known := [...]float64{0, 0.24497866312686415417, 0.46364760900080611621, 0.64350110879328438680, math.Pi / 4}
	quarters := math.Round(mul(x, 4))
	start := mul(quarters, 0.25)
	t := sub(x, start) / (1 + mul(x, start))
	z := t * t
	tail := polynomial(z, 1.0/17, -1.0/15, 1.0/13, -1.0/11, 1.0/9, -1.0/7, 1.0/5, -1.0/3)
	return known[int(quarters)] + (t + mul(t*z, tail))
}
