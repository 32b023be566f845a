package collide_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gopsp/gopsp/engine/collide"
	"github.com/gopsp/gopsp/geom"
)

func Example() {
	ship := geom.XYWH(100, 100, 32, 16)
	shot := collide.Circle{Center: geom.V(135, 120), Radius: 5}
	fmt.Println(collide.BoxCircle(ship, shot))
	// Output: true
}

func circle(x, y, radius float64) collide.Circle {
	return collide.Circle{Center: geom.V(x, y), Radius: radius}
}

var (
	nan, inf = math.NaN(), math.Inf(1)
	box      = geom.XYWH(0, 0, 10, 10)
	inverted = geom.Rect{Min: geom.V(6, 6), Max: geom.V(4, 4)}
)

func TestBoxesCollideWhenTheyTouch(t *testing.T) {
	for _, tt := range []struct {
		name string
		b    geom.Rect
		want bool
	}{
		{"inside", geom.XYWH(2, 2, 1, 1), true},
		{"crossing", geom.XYWH(-5, 4, 20, 2), true},
		{"edge", geom.XYWH(10, 2, 5, 5), true},
		{"corner", geom.XYWH(-5, -5, 5, 5), true},
		{"point", geom.XYWH(10, 10, 0, 0), true},
		{"right", geom.XYWH(10.001, 2, 5, 5), false},
		{"below", geom.XYWH(2, 10.001, 5, 5), false},
		{"inverted", inverted, false},
		{"NaN", geom.Rect{Min: geom.V(nan, 0), Max: geom.V(5, 5)}, false},
	} {
		if collide.Boxes(box, tt.b) != tt.want || collide.Boxes(tt.b, box) != tt.want {
			t.Errorf("%s: want %v both ways round", tt.name, tt.want)
		}
	}
}

func TestCirclesCollideWhenTheyTouch(t *testing.T) {
	a := circle(0, 0, 5)
	for _, tt := range []struct {
		name string
		b    collide.Circle
		want bool
	}{
		{"inside", circle(1, 1, 1), true},
		{"touching", circle(5, 12, 8), true},
		{"apart", circle(5, 12, 7.999), false},
		{"point on the edge", circle(-3, 4, 0), true},
		{"negative", circle(0, 0, -1), false},
		{"NaN", circle(nan, 0, 1), false},
		{"huge and near", circle(1e200, 0, 2e200), true},
		{"huge and far", circle(3e200, 0, 2e200), false},
	} {
		if collide.Circles(a, tt.b) != tt.want || collide.Circles(tt.b, a) != tt.want {
			t.Errorf("%s: want %v both ways round", tt.name, tt.want)
		}
	}
}

// With whole numbers, a box's nearest point to a centre is a whole point too.
func TestBoxAndCircleCollideWhenTheyShareAPoint(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		w, h, x, y, r := rng.IntN(8), rng.IntN(8), rng.IntN(24)-8, rng.IntN(24)-8, rng.IntN(8)
		want := false
		for i := range w + 1 {
			for j := range h + 1 {
				want = want || (i-x)*(i-x)+(j-y)*(j-y) <= r*r
			}
		}
		b, c := geom.XYWH(0, 0, float64(w), float64(h)), circle(float64(x), float64(y), float64(r))
		if got := collide.BoxCircle(b, c); got != want {
			t.Fatalf("BoxCircle(%v, %v) = %v", b, c, got)
		}
	}
}

func TestImpossibleBoxOrCircleHitsNothing(t *testing.T) {
	for _, tt := range []struct {
		b geom.Rect
		c collide.Circle
	}{
		{inverted, circle(5, 5, 9)},
		{geom.Rect{Max: geom.V(nan, 9)}, circle(5, 5, 9)},
		{box, circle(5, 5, -1)},
		{box, circle(5, 5, nan)},
		{box, circle(5, nan, 9)},
		{box, circle(inf, nan, inf)},
	} {
		if collide.BoxCircle(tt.b, tt.c) {
			t.Errorf("%v hits %v", tt.b, tt.c)
		}
	}
}
