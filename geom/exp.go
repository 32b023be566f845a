package geom

import "math"

// The logarithm of 2 in two parts. The first has 32 bits, so its product with
// any exponent of a float64 is exact.
const (
	ln2High = 0x1.62e42feep-1
	ln2Low  = math.Ln2 - ln2High
)

// Exp returns e to the power x. Special cases are those of [math.Exp].
func Exp(x float64) float64 {
	switch {
	case math.IsNaN(x):
		return x
	case x > 710:
		return math.Inf(1)
	case x < -746:
		return 0
	}
	// After whole doublings, the rest is below 0.35 and its Taylor series is short.
	k := math.Round(x / math.Ln2)
	r := sub(x, mul(k, ln2High)) - mul(k, ln2Low)
	tail := polynomial(r, 1.0/6227020800, 1.0/479001600, 1.0/39916800, 1.0/3628800, 1.0/362880,
		1.0/40320, 1.0/5040, 1.0/720, 1.0/120, 1.0/24, 1.0/6, 1.0/2)
	return float64(math.Ldexp(1+(r+mul(r*r, tail)), int(k)))
}

// Log returns the natural logarithm of x. Special cases are those of [math.Log].
func Log(x float64) float64 {
	switch {
	case math.IsNaN(x) || x < 0:
		return math.NaN()
	case x == 0:
		return math.Inf(-1)
	case math.IsInf(x, 1):
		return x
	}
	m, exponent := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, exponent = mul(m, 2), exponent-1
	}
	// log m = 2 (s + s³/3 + s⁵/5 + ...), where s is below 0.18.
	s := sub(m, 1) / add(m, 1)
	z := s * s
	tail := polynomial(z, 2.0/21, 2.0/19, 2.0/17, 2.0/15, 2.0/13, 2.0/11, 2.0/9, 2.0/7, 2.0/5, 2.0/3)
	k := float64(exponent)
	return mul(k, ln2High) + (mul(s, 2) + (mul(s*z, tail) + mul(k, ln2Low)))
}

// Pow returns x to the power y, to 12 digits or more. A whole number to a whole,
// positive power is exact if a float64 can hold the result. Special cases are
// those of [math.Pow].
func Pow(x, y float64) float64 {
	switch {
	case y == 0 || x == 1:
		return 1
	case math.IsNaN(x) || math.IsNaN(y):
		return math.NaN()
	case math.Signbit(x):
		return powNegative(-x, y)
	case x == 0 || math.IsInf(x, 1) || math.Abs(y) > 1100:
		return Exp(mul(y, Log(x)))
	case y > 0:
		return powPositive(x, y)
	}
	if p := powPositive(x, -y); !math.IsInf(p, 1) {
		return 1 / p
	}
	return powPositive(1/x, -y) // too small for its inverse to be a float64
}

// powNegative returns -x to the power y.
func powNegative(x, y float64) float64 {
	switch {
	case y != math.Trunc(y) && x != 0 && !math.IsInf(x, 1):
		return math.NaN()
	case math.Abs(math.Mod(y, 2)) == 1:
		return -Pow(x, y)
	}
	return Pow(x, y)
}

// powPositive takes a positive x and a positive, modest y. The whole part of y
// is done by squaring.
func powPositive(x, y float64) float64 {
	whole := int(y)
	p := 1.0
	switch fraction := sub(y, float64(whole)); fraction {
	case 0:
	case 0.5:
		p = math.Sqrt(x)
	default:
		p = Exp(mul(fraction, Log(x)))
	}
	for ; whole > 0; whole >>= 1 {
		if whole&1 != 0 {
			p = mul(p, x)
		}
		x = mul(x, x)
	}
	return p
}
