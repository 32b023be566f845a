package geom

import (
	"math"
	"testing"
)

func TestRoundIsThatOfPackageMath(t *testing.T) {
	for _, near := range []float64{0, 0.25, 0.5, 1, 1.5, 2.5, 3.5, 1023.5, maxDirect - 0.5} {
		for _, size := range []float64{math.Nextafter(near, 0), near, math.Nextafter(near, math.Inf(1))} {
			for _, x := range []float64{size, -size} {
				if got, want := round(x), math.Round(x); math.Float64bits(got) != math.Float64bits(want) {
					t.Errorf("round(%v) = %v, want %v", x, got, want)
				}
			}
		}
	}
}
