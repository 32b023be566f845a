package geom_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gopsp/gopsp/geom"
)

// near reports whether got is within a relative tolerance of want. Zeros,
// infinities and NaNs must be alike.
func near(got, want, tolerance float64) bool {
	switch {
	case math.IsNaN(want):
		return math.IsNaN(got)
	case want == 0 || math.IsInf(want, 0):
		return math.Float64bits(got) == math.Float64bits(want)
	}
	return math.Abs(got-want) <= max(tolerance*math.Abs(want), math.SmallestNonzeroFloat64)
}

func specials() []float64 {
	values := []float64{math.NaN()}
	for _, x := range []float64{0, 0.5, 1, 2, 2.5, 3, 1e-200, 1e200, 2001, math.Inf(1)} {
		values = append(values, x, -x)
	}
	return values
}

// samples returns the special values, and the same random numbers on every
// machine, of either sign and from 2^-span to 2^span.
func samples(n, span int) []float64 {
	values, r := specials(), rand.NewPCG(1, 2)
	for range n {
		exponent := 1023 - uint64(span) + r.Uint64()%uint64(2*span)
		values = append(values, math.Float64frombits(r.Uint64()&^(0x7FF<<52)|exponent<<52))
	}
	return values
}

func TestFunctionsOfOneNumberAgreeWithPackageMath(t *testing.T) {
	// math.Asin and math.Acos lose digits near ±1.
	leg := func(x float64) float64 { return math.Sqrt((1 - x) * (1 + x)) }
	for _, c := range []struct {
		name      string
		got, want func(float64) float64
		span      int
		tolerance float64
	}{
		{"Atan", geom.Atan, math.Atan, 8, 7e-16},
		{"Asin", geom.Asin, math.Asin, 4, 1e-13},
		{"Asin", geom.Asin, func(x float64) float64 { return math.Atan2(x, leg(x)) }, 4, 7e-16},
		{"Acos", geom.Acos, math.Acos, 4, 1e-11},
		{"Acos", geom.Acos, func(x float64) float64 { return math.Atan2(leg(x), x) }, 4, 7e-16},
		{"Exp", geom.Exp, math.Exp, 9, 7e-16},
		{"Log", geom.Log, math.Log, 2, 7e-16},
		{"Log", geom.Log, math.Log, 1000, 7e-16},
	} {
		for _, x := range samples(20000, c.span) {
			if got, want := c.got(x), c.want(x); !near(got, want, c.tolerance) {
				t.Errorf("%s(%v) = %v, want %v", c.name, x, got, want)
				break
			}
		}
	}
}

func TestTanAgreesWithPackageMath(t *testing.T) {
	for _, x := range samples(20000, 5)[len(specials()):] {
		if got, want := geom.Tan(x), math.Tan(x); !near(got, want, 1e-14) {
			t.Fatalf("Tan(%v) = %v, want %v", x, got, want)
		}
	}
}

func TestFunctionsOfTwoNumbersAgreeWithPackageMath(t *testing.T) {
	// math.Atan2 returns +π when a negative y over a negative x underflows.
	atan2 := func(y, x float64) float64 { return math.Copysign(math.Atan2(y, x), y) }
	for _, c := range []struct {
		name      string
		got, want func(x, y float64) float64
		span      int
		tolerance float64
	}{
		{"Atan2", geom.Atan2, atan2, 6, 7e-16},
		{"Hypot", geom.Hypot, math.Hypot, 4, 7e-16},
		{"Hypot", geom.Hypot, math.Hypot, 1022, 7e-16},
		{"Pow", geom.Pow, math.Pow, 3, 4e-15},
		{"Pow", geom.Pow, math.Pow, 12, 1e-12},
	} {
		t.Run(c.name, func(t *testing.T) {
			values := samples(200, c.span)
			for _, x := range values {
				for _, y := range values {
					tolerance := c.tolerance
					if c.name == "Pow" && (math.Abs(y) > 8 || math.Abs(math.Log(math.Abs(x))) > 100) {
						tolerance = 1e-12 // the error grows with the exponent
					}
					if got, want := c.got(x, y), c.want(x, y); !near(got, want, tolerance) {
						t.Fatalf("(%v, %v) = %v, want %v", x, y, got, want)
					}
				}
			}
		})
	}
}

func TestExactAnswersAreExact(t *testing.T) {
	const tiny = math.SmallestNonzeroFloat64
	for i, c := range [][2]float64{
		{geom.Hypot(3, 4), 5},
		{geom.Hypot(3*tiny, 4*tiny), 5 * tiny},
		{geom.Pow(10, 22), 1e22},
		{geom.Pow(-3, 5), -243},
		{geom.Pow(9, 1.5), 27},
		{geom.Pow(2, 1023), 0x1p1023},
		{geom.Pow(2, -1074), tiny},
		{geom.Exp(-745), tiny},
		{geom.Exp(709.9), math.Inf(1)},
		{geom.Log(tiny), -1074 * math.Ln2},
		{geom.Tan(math.Pi), 0},
		{geom.Tan(math.Pi / 2), math.Inf(1)},
		{geom.Acos(-1), math.Pi},
		{geom.Lerp(1e17, 0.1, 1), 0.1},
		{geom.Lerp(2, 4, -1), 0},
		{geom.Clamp(5, 3, 1), 3},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d = %v, want %v", i, c[0], c[1])
		}
	}
}

func TestIntTruncatesAndSaturates(t *testing.T) {
	for x, want := range map[float64]int{
		2.9: 2, -2.9: -2, math.NaN(): 0, 1 << 31: math.MaxInt32, -1e300: math.MinInt32, math.Inf(1): math.MaxInt32,
	} {
		if got := geom.Int(x); got != want {
			t.Errorf("Int(%v) = %d, want %d", x, got, want)
		}
	}
}
