package geom_test

import (
	"math"
	"testing"

	"github.com/gopsp/gopsp/geom"
)

func TestVectorsTurnClockwiseAndKeepExactValues(t *testing.T) {
	v, w, zero := geom.V(3, 4), geom.V(1, -2), geom.Vec{}
	for name, c := range map[string][2]geom.Vec{
		"add":               {v.Add(w), geom.V(4, 2)},
		"sub":               {v.Sub(w), geom.V(2, 6)},
		"scale":             {v.Scale(2), geom.V(6, 8)},
		"neg":               {w.Neg(), geom.V(-1, 2)},
		"perp":              {v.Perp(), geom.V(-4, 3)},
		"rotate":            {v.Rotate(math.Pi / 2), geom.V(-4, 3)},
		"half turn":         {v.Rotate(math.Pi), geom.V(-3, -4)},
		"polar":             {geom.Polar(2, math.Pi/2), geom.V(0, 2)},
		"lerp":              {v.Lerp(w, 0.25), geom.V(2.5, 2.5)},
		"normalize":         {v.Normalize(), geom.V(0.6, 0.8)},
		"normalize huge":    {v.Scale(0x1.cp1021).Normalize(), geom.V(0.6, 0.8)},
		"normalize zero":    {zero.Normalize(), zero},
		"short enough":      {v.ClampLen(6), v},
		"too long":          {v.ClampLen(2.5), geom.V(1.5, 2)},
		"negative limit":    {v.ClampLen(-1), zero},
		"clamp":             {w.Clamp(geom.XYWH(-5, 0, 5, 5)), zero},
		"dot and cross":     {geom.V(v.Dot(w), v.Cross(w)), geom.V(-5, -10)},
		"len and dist":      {geom.V(v.Len(), v.Dist(geom.V(8, 16))), geom.V(5, 13)},
		"down and left":     {geom.V(geom.V(0, 1).Angle(), geom.V(1, 0).Scale(-1).Angle()), geom.V(math.Pi/2, math.Pi)},
		"angle of zero":     {geom.V(zero.Scale(-1).Angle(), zero.AngleTo(v.Neg())), zero},
		"angle to and back": {geom.V(v.AngleTo(v.Perp()), v.Perp().AngleTo(v)), geom.V(math.Pi/2, -math.Pi/2)},
	} {
		if c[0] != c[1] {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
}
