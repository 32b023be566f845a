package geom

import "math"

// A quarter turn in two parts. The first has 33 bits, so its product with a
// count of quarters below maxDirect is exact.
const (
	quarterHigh = 0x1.921fb544p0
	quarterLow  = math.Pi/2 - quarterHigh
	maxDirect   = 1 << 20
)

// Sin returns the sine of an angle. See [Sincos].
func Sin(radians float64) float64 {
	sin, _ := Sincos(radians)
	return sin
}

// Cos returns the cosine of an angle. See [Sincos].
func Cos(radians float64) float64 {
	_, cos := Sincos(radians)
	return cos
}

// Tan returns the tangent of an angle. It is infinite where [Cos] is 0.
func Tan(radians float64) float64 {
	sin, cos := Sincos(radians)
	return sin / cos
}

// Sincos returns the sine and cosine of an angle. An angle that is within
// rounding of a multiple of π/2 gives exactly 0, 1 or -1, so Sin(math.Pi) is 0.
// Both results are NaN if the angle is NaN or infinite.
func Sincos(radians float64) (sin, cos float64) {
	if math.IsNaN(radians) || math.IsInf(radians, 0) {
		return math.NaN(), math.NaN()
	}
	quarters, rest := reduce(radians)
	sin, cos = series(rest)
	// Subtracting from 0 negates without making a negative zero.
	switch quarters & 3 {
	case 1:
		return cos, 0 - sin
	case 2:
		return 0 - sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// reduce splits an angle into whole quarter turns and a rest of at most π/4.
func reduce(x float64) (quarters int, rest float64) {
	rounding := math.Abs(x) * 0x1p-52
	if math.Abs(x) >= maxDirect {
		x = math.Mod(x, 2*math.Pi)
	}
	k := round(x / (math.Pi / 2))
	// The conversions, here and below, stop the compiler from fusing a multiply
	// and an add, which would round differently from one machine to the next.
	rest = x - float64(k*quarterHigh) - float64(k*quarterLow)
	if math.Abs(rest) <= rounding {
		rest = 0
	}
	return int(k), rest
}

// round is [math.Round] without its branches. It adds a little less than a half, because
// 0.49999999999999994 + 0.5 comes to 1 in floats, and that number must round to 0.
func round(x float64) float64 { return math.Trunc(x + math.Copysign(0.5-0x1p-54, x)) }

// series sums the Taylor series, whose next terms are below 1e-17 up to π/4.
func series(x float64) (sin, cos float64) {
	z := x * x
	sin, cos = mul(1.0/355687428096000, z), mul(1.0/20922789888000, z)
	sin, cos = mul(sin-1.0/1307674368000, z), mul(cos-1.0/87178291200, z)
	sin, cos = mul(sin+1.0/6227020800, z), mul(cos+1.0/479001600, z)
	sin, cos = mul(sin-1.0/39916800, z), mul(cos-1.0/3628800, z)
	sin, cos = mul(sin+1.0/362880, z), mul(cos+1.0/40320, z)
	sin, cos = mul(sin-1.0/5040, z), mul(cos-1.0/720, z)
	sin, cos = mul(sin+1.0/120, z), mul(cos+1.0/24, z)
	sin, cos = mul(sin-1.0/6, z), mul(cos-1.0/2, z)
	return x + mul(x, sin), 1 + cos
}
