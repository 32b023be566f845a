package screen_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// ink is translucent, so a pixel that is drawn twice shows as another colour.
const ink screen.Color = 0x40000000 | '#'

// wantShape checks that s has ink, once, on exactly the pixels that are in.
func wantShape(t *testing.T, name string, s *screen.Screen, in func(x, y int) bool) {
	t.Helper()
	for y := range s.Bounds().Dy() {
		for x := range s.Bounds().Dx() {
			if got := at(s, x, y); (got == ink) != in(x, y) || got != ink && got != 0 {
				t.Fatalf("%s: pixel (%d,%d) is %08X, and should be in: %t\n%s", name, x, y, got, in(x, y), sketch(s))
			}
		}
	}
}

func borderOf(in func(x, y int) bool) func(x, y int) bool {
	return func(x, y int) bool { return in(x, y) && (!in(x-1, y) || !in(x+1, y) || !in(x, y-1) || !in(x, y+1)) }
}

func TestShapesLandOnTheRightPixels(t *testing.T) {
	type S = *screen.Screen
	square := []geom.Vec{geom.V(0, 0), geom.V(3, 0), geom.V(3, 3), geom.V(0, 3)}
	for _, tt := range []struct {
		name string
		draw func(S)
		want string
	}{
		// A PSP draws these two so, as pspautotests recorded.
		{"line", func(s S) { s.Translate(-13, -9); s.DrawLine(14, 10, 16, 10, ink) }, ".... .##. .... ...."},
		{"line backwards", func(s S) { s.Translate(-21, -9); s.DrawLine(24, 10, 22, 10, ink) }, ".... .##. .... ...."},
		{"no length", func(s S) { s.DrawLine(1, 1, 1, 1, ink); s.DrawThickLine(1, 1, 1, 1, 3, ink) }, ".... .... .... ...."},
		{"long line", func(s S) { s.DrawLine(-1e9, 1-1e9, 1e9, 1+1e9, ink) }, ".... #... .#.. ..#."},
		{"scaled line stays thin", func(s S) { s.Scale(2, 2); s.DrawLine(1, 0, 1, 2, ink) }, "..#. ..#. ..#. ..#."},
		{"thick line", func(s S) { s.DrawThickLine(0, 2, 3, 2, 2, ink) }, ".... ###. ###. ...."},
		{"points", func(s S) { s.Scale(2, 1); s.DrawPoint(1.4, 1.9, ink); s.DrawPoint(-0.1, 0, ink) }, ".... ..#. .... ...."},
		{"polyline", func(s S) { s.DrawPolyline(square, ink) }, "#### ...# ...# ####"},
		{"polygon outline", func(s S) { s.StrokePolygon(square, ink) }, "#### #..# #..# ####"},
		{"too few corners", func(s S) {
			s.FillPolygon(nil, ink)
			s.StrokePolygon(square[:1], ink)
			s.FillRegularPolygon(2, 2, 9, 2, 1, ink)
		}, ".... .... .... ...."},
		{"rectangle outline", func(s S) { s.StrokeRect(4, 3, -4, -3, ink) }, "#### #..# #### ...."},
		{"clipping makes no border", func(s S) { s.SetClip(0, 0, 3, 3); s.StrokeRect(1, -1e12, 1e12, 2e12, ink) }, ".#.. .#.. .#.. ...."},
		{"circle", func(s S) { s.FillCircle(2, 2, 2, ink) }, ".##. #### #### .##."},
		{"negative radius", func(s S) { s.FillCircle(2, 2, -2, ink) }, ".... .... .... ...."},
		{"a million across", func(s S) { s.StrokeCircle(2, 1+1e6, 1e6, ink) }, ".... #### .... ...."},
		{"radius past half a side", func(s S) { s.StrokeRoundRect(0, 0, 4, 4, 99, ink) }, ".##. #..# #..# .##."},
		{"regular", func(s S) { s.FillRegularPolygon(2, 2, math.Sqrt2, 4, math.Pi/4, ink) }, ".... .##. .##. ...."},
		{"first corner at the angle", func(s S) { s.FillRegularPolygon(2, 1.3, 2.4, 3, math.Pi/2, ink) }, "#### .##. .##. ...."},
		{"NaN", func(s S) {
			s.FillCircle(2, 2, math.NaN(), ink)
			s.StrokeRect(1, 1, 2, math.NaN(), ink)
			s.StrokePolygon(append(square, geom.V(math.NaN(), 0)), ink)
			s.FillRoundRect(0, 0, 4, 4, math.NaN(), ink)
		}, ".... .... .... ...."},
	} {
		s := screen.NewOffscreen(4, 4)
		tt.draw(s)
		if got := sketch(s); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

func randomPoints(rng *rand.Rand, n int) []geom.Vec {
	points := make([]geom.Vec, n)
	for i := range points {
		points[i] = geom.V(float64(rng.IntN(200)-30)/2, float64(rng.IntN(640)-128)/16)
	}
	return points
}

func TestPolygonsFillWhatTheyWindRoundOnce(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for range 200 {
		corners := randomPoints(rng, 3+rng.IntN(9))
		s := screen.NewOffscreen(70, 24)
		s.FillPolygon(corners, ink)
		wantShape(t, "polygon", s, func(x, y int) bool {
			centre, turned := geom.V(float64(x)+0.5+1e-5, float64(y)+0.5+1e-9), 0.0
			for i, corner := range corners {
				a, b := corner.Sub(centre), corners[(i+1)%len(corners)].Sub(centre)
				turned += math.Atan2(a.Cross(b), a.Dot(b))
			}
			return math.Abs(turned) > math.Pi
		})
	}
}

func TestCrossingLinesDrawEachPixelOnce(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 10))
	for range 200 {
		corners := randomPoints(rng, 2+rng.IntN(6))
		s := screen.NewOffscreen(70, 24)
		s.StrokePolygon(corners, ink)
		wantShape(t, "outline", s, func(px, py int) bool {
			for i, a := range corners {
				b, x, y := corners[(i+1)%len(corners)], float64(px), float64(py)
				if math.Abs(b.Y-a.Y) > math.Abs(b.X-a.X) {
					a, b, x, y = geom.V(a.Y, a.X), geom.V(b.Y, b.X), y, x
				}
				passes := min(a.X, b.X) <= x+0.5 && x+0.5 < max(a.X, b.X) && math.Floor(a.Y+(x+0.5-a.X)*(b.Y-a.Y)/(b.X-a.X)+1e-9) == y
				if passes || math.Floor(a.X) == x && math.Floor(a.Y) == y {
					return true
				}
			}
			return false
		})
	}
}

func TestRoundShapesAreExact(t *testing.T) {
	rng := rand.New(rand.NewPCG(11, 12))
	for i := range 200 {
		centre, r := randomPoints(rng, 1)[0], float64(1+rng.IntN(60))/4
		half := geom.V(float64(rng.IntN(9)*(i%2)), float64(rng.IntN(9)*(i%2)))
		in := func(x, y int) bool {
			dx, dy := max(math.Abs(float64(x)+0.5-centre.X)-half.X, 0), max(math.Abs(float64(y)+0.5-centre.Y)-half.Y, 0)
			return dx*dx+dy*dy < r*r
		}
		fill, stroke := screen.NewOffscreen(70, 24), screen.NewOffscreen(70, 24)
		if i%2 == 0 {
			fill.FillCircle(centre.X, centre.Y, r, ink)
			stroke.StrokeCircle(centre.X, centre.Y, r, ink)
		} else {
			fill.FillRoundRect(centre.X-half.X-r, centre.Y-half.Y-r, 2*(half.X+r), 2*(half.Y+r), r, ink)
			stroke.StrokeRoundRect(centre.X-half.X-r, centre.Y-half.Y-r, 2*(half.X+r), 2*(half.Y+r), r, ink)
		}
		wantShape(t, "fill", fill, in)
		wantShape(t, "stroke", stroke, borderOf(in))
	}
}

func TestScaledCircleIsAnEllipse(t *testing.T) {
	fill, stroke := screen.NewOffscreen(70, 40), screen.NewOffscreen(70, 40)
	for _, s := range []*screen.Screen{fill, stroke} {
		s.Translate(35, 20)
		s.Scale(3, -1.5)
	}
	fill.FillCircle(0, 0, 10, ink)
	stroke.StrokeCircle(0, 0, 10, ink)
	filled := func(x, y int) bool { return at(fill, x, y) == ink }
	wantShape(t, "fill", fill, func(x, y int) bool {
		d := math.Hypot((float64(x)+0.5-35)/3, (float64(y)+0.5-20)/1.5)
		return d < 9.9 || d < 10.1 && filled(x, y)
	})
	wantShape(t, "stroke", stroke, borderOf(filled))
}
