package geom_test

import (
	"math"
	"testing"

	"github.com/gopsp/gopsp/geom"
)

func TestSinAndCosAgreeWithPackageMath(t *testing.T) {
	for _, step := range []float64{1e-9, 0.00037, 0.7, 1234.5} {
		for i := -20000; i <= 20000; i++ {
			x := float64(i) * step
			tolerance := 4e-16
			if math.Abs(x) > 1e6 {
				tolerance = math.Abs(x) * 3e-16 // the rounding of x itself
			}
			sin, cos := geom.Sin(x), geom.Cos(x)
			if !(math.Abs(sin-math.Sin(x)) <= tolerance && math.Abs(cos-math.Cos(x)) <= tolerance) {
				t.Fatalf("Sin, Cos(%v) = %v, %v, want %v, %v", x, sin, cos, math.Sin(x), math.Cos(x))
			}
		}
	}
}

func TestQuarterTurnsAreExact(t *testing.T) {
	sines := [4]float64{0, 1, 0, -1}
	for k := -1000; k <= 1000; k++ {
		for _, x := range []float64{float64(k) * math.Pi / 2, float64(90*k) * (math.Pi / 180)} {
			if sin, cos := geom.Sincos(x); sin != sines[k&3] || cos != sines[(k+1)&3] {
				t.Fatalf("Sincos of %d quarter turns = %v, %v", k, sin, cos)
			}
		}
	}
}

func TestHugeAnglesStayOnTheCircle(t *testing.T) {
	for _, x := range []float64{1e12, -1e19, math.MaxFloat64} {
		if sin, cos := geom.Sincos(x); !(math.Abs(sin*sin+cos*cos-1) < 1e-15) {
			t.Errorf("Sincos(%v) = %v, %v", x, sin, cos)
		}
	}
}

func TestAnglesThatAreNotFiniteGiveNaN(t *testing.T) {
	for _, x := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		if sin, cos := geom.Sincos(x); !math.IsNaN(sin) || !math.IsNaN(cos) {
			t.Errorf("Sincos(%v) = %v, %v", x, sin, cos)
		}
	}
}
