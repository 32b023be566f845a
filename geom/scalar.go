package geom

import "math"

// A conversion stops the compiler from fusing across it. The operands of a sum
// need one too: once a function is inlined, they may be a caller's products.
func add(a, b float64) float64 { return float64(a) + float64(b) }
func sub(a, b float64) float64 { return float64(a) - float64(b) }
func mul(a, b float64) float64 { return float64(a * b) }

// polynomial evaluates at x the coefficients, which start at the highest power.
func polynomial(x float64, coefficients ...float64) float64 {
	sum := 0.0
	for _, c := range coefficients {
		sum = mul(sum, x) + c
	}
	return sum
}

// Lerp returns the number a fraction t of the way from a to b: exactly a at 0,
// and exactly b at 1. It does not clamp t.
func Lerp(a, b, t float64) float64 {
	if t == 1 {
		return b
	}
	return add(a, mul(sub(b, a), t))
}

// Clamp returns the number from low to high that is nearest to x. If high is
// below low, it returns low.
func Clamp(x, low, high float64) float64 { return max(low, min(x, high)) }

// Int returns x without its fraction, like int(x), but is defined for every x:
// NaN gives 0, and the result stops at the limits of an int32, which every
// machine's int can hold.
func Int(x float64) int {
	if math.IsNaN(x) {
		return 0
	}
	return int(Clamp(x, math.MinInt32, math.MaxInt32))
}

// Hypot returns the square root of x² + y², without needless overflow or
// underflow. Special cases are those of [math.Hypot].
func Hypot(x, y float64) float64 {
	// Scaling by a power of two is exact.
	scale := 1.0
	switch longer := max(math.Abs(x), math.Abs(y)); {
	case math.IsInf(x, 0) || math.IsInf(y, 0):
		return math.Inf(1)
	case longer > 0x1p500:
		x, y, scale = x*0x1p-600, y*0x1p-600, 0x1p600
	case longer < 0x1p-500:
		x, y, scale = x*0x1p600, y*0x1p600, 0x1p-600
	}
	return mul(math.Sqrt(mul(x, x)+mul(y, y)), scale)
}
