package geom_test

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gopsp/gopsp/geom"
)

func TestWholeRectanglesBehaveLikeThoseOfPackageImage(t *testing.T) {
	vec := func(p image.Point) geom.Vec { return geom.V(float64(p.X), float64(p.Y)) }
	rect := func(r image.Rectangle) geom.Rect { return geom.Rect{Min: vec(r.Min), Max: vec(r.Max)} }
	random := rand.New(rand.NewPCG(1, 2))
	point := func() image.Point { return image.Pt(random.IntN(7)-3, random.IntN(7)-3) }
	for range 20000 {
		a, b, p := image.Rectangle{point(), point()}, image.Rectangle{point(), point()}, point()
		r, s := rect(a), rect(b)
		for name, same := range map[string]bool{
			"Empty":     r.Empty() == a.Empty(),
			"Size":      r.Size() == vec(a.Size()),
			"Contains":  r.Contains(vec(p)) == p.In(a),
			"Overlaps":  r.Overlaps(s) == a.Overlaps(b),
			"Intersect": r.Intersect(s) == rect(a.Intersect(b)),
			"Union":     r.Union(s) == rect(a.Union(b)),
			"Translate": r.Translate(vec(p)) == rect(a.Add(p)),
		} {
			if !same {
				t.Fatalf("%s differs for %v, %v and %v", name, a, b, p)
			}
		}
	}
}

func TestRectanglesAreMadeFromSizesCentersAndPoints(t *testing.T) {
	want := geom.Rect{Min: geom.V(1, 2), Max: geom.V(5, 6)}
	for i, got := range []geom.Rect{
		geom.XYWH(1, 2, 4, 4),
		geom.XYWH(5, 6, -4, -4),
		geom.Around(geom.V(3, 4), 2),
		geom.Enclose(geom.V(5, 3), geom.V(2, 2), geom.V(1, 6)),
		geom.XYWH(0, 1, 6, 6).Inset(1),
	} {
		if got != want || got.Center() != geom.V(3, 4) {
			t.Errorf("case %d = %v with center %v", i, got, got.Center())
		}
	}
	for i, r := range []geom.Rect{geom.Enclose(), want.Inset(9), geom.XYWH(1, 2, math.NaN(), 4)} {
		if !r.Empty() || r.Overlaps(want) {
			t.Errorf("case %d = %v, want an empty rectangle", i, r)
		}
	}
}
