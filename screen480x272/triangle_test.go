package screen_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// The count was recorded on a PSP by pspautotests.
func TestTriangleCoversWhatAPSPCovers(t *testing.T) {
	s := screen.NewOffscreen(120, 60)
	v := func(x, y float64) screen.Vertex { return screen.Vertex{X: x, Y: y, Color: letter('#')} }
	s.FillTriangle(v(60, 50), v(60, 10), v(100, 50))
	if n := strings.Count(sketch(s), "#"); n != 780 {
		t.Errorf("%d pixels, want 780", n)
	}
}

func TestTrianglesFollowBarycentricCoordinates(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		var v [3]screen.Vertex
		var red [3]float64
		for i := range v {
			red[i] = float64(rng.IntN(256))
			v[i] = screen.Vertex{X: float64(rng.IntN(80)-16) / 2, Y: float64(rng.IntN(640)-128) / 16, Color: screen.RGB(uint8(red[i]), 0, 0)}
		}
		s := screen.NewOffscreen(24, 24)
		s.FillTriangle(v[0], v[1], v[2])
		for p := range 24 * 24 {
			// A point just right of the centre, and a hair below, settles ties by the top-left rule.
			x, y := float64(p%24)+0.5+1e-5, float64(p/24)+0.5+1e-9
			var weight [3]float64
			for i := range v {
				b, c := v[(i+1)%3], v[(i+2)%3]
				weight[i] = (b.X-x)*(c.Y-y) - (b.Y-y)*(c.X-x)
			}
			inside := min(weight[0], weight[1], weight[2]) > 0 || max(weight[0], weight[1], weight[2]) < 0
			want := (weight[0]*red[0] + weight[1]*red[1] + weight[2]*red[2]) / (weight[0] + weight[1] + weight[2])
			got := at(s, p%24, p/24)
			if (got != 0) != inside || inside && math.Abs(float64(uint8(got>>16))-want) > 0.6 {
				t.Fatalf("%v: pixel (%d,%d) is %08X; want inside %t with red %.2f", v, p%24, p/24, got, inside, want)
			}
		}
	}
}

func TestCornersStretchTheQuad(t *testing.T) {
	c := func(x, y float64) screen.Corner { return screen.Corner{X: x, Y: y, Color: screen.White} }
	for want, tt := range map[string]struct {
		quad    screen.Quad
		corners [4]screen.Corner
	}{
		"abc. def. .... ....": {letters().WithHotSpot(1, 1).Scaled(2, 2), [...]screen.Corner{c(0, 0), c(3, 0), c(3, 2), c(0, 2)}},
		"fed. cba. .... ....": {letters().FlippedX().FlippedY(), [...]screen.Corner{c(0, 0), c(3, 0), c(3, 2), c(0, 2)}},
		"ddaa eebb ffcc ....": {letters(), [...]screen.Corner{c(4, 0), c(4, 3), c(0, 3), c(0, 0)}},
		"abc. .def .... ....": {letters(), [...]screen.Corner{c(-0.5, 0), c(2.5, 0), c(4.5, 2), c(1.5, 2)}},
		"aabb aabb ddee ddee": {letters(), [...]screen.Corner{c(2-1e7, 2-1e7), c(2+2e7, 2-1e7), c(2+2e7, 2+1e7), c(2-1e7, 2+1e7)}},
		".... .... .... ....": {screen.Quad{}, [...]screen.Corner{c(0, 0), c(3, 0), c(3, 2), c(0, 2)}},
	} {
		s := screen.NewOffscreen(4, 4)
		s.DrawCorners(tt.quad, tt.corners[0], tt.corners[1], tt.corners[2], tt.corners[3])
		if got := sketch(s); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTriangleTintsByItsCornersAndItsQuad(t *testing.T) {
	s := screen.New()
	q := texels(1, screen.White).Quad(0, 0, 1, 1).Tinted(screen.RGB(255, 127, 255))
	s.DrawTriangle(q, screen.Vertex{Color: screen.Black}, screen.Vertex{Y: 99, Color: screen.Black}, screen.Vertex{X: 255, U: 500, Color: screen.White})
	wantPixel(t, s, 100, 0, screen.RGB(101, 50, 101))
}

func TestGradientRunsBetweenItsCorners(t *testing.T) {
	dark, light := screen.RGB(0, 0, 0), screen.RGB(0, 0, 80)
	s := screen.New()
	s.FillGradient(0, 0, 4, 9, dark, light, light, dark)
	s.FillGradient(10, 0, 9, 4, dark, dark, light, light)
	for i := range 4 {
		for j := range 9 {
			wantPixel(t, s, i, j, screen.RGB(0, 0, uint8(10+20*i)))
			wantPixel(t, s, 10+j, i, screen.RGB(0, 0, uint8(10+20*i)))
		}
	}
}

func TestWrappedQuadTilesATriangle(t *testing.T) {
	sheet := screen.NewOffscreen(5, 4)
	for i := range 20 {
		sheet.Set(i%5, i/5, screen.RGB(uint8(i%5), uint8(i/5), 0))
	}
	s := screen.New()
	at := func(x, y float64) screen.Vertex {
		return screen.Vertex{X: x, Y: y, U: x - 6, V: y - 6, Color: screen.White}
	}
	s.DrawTriangle(screen.NewTexture(sheet).Quad(1, 1, 3, 2).Wrapped(), at(0, 0), at(64, 0), at(0, 64))
	for i := range 400 {
		x, y := i%20, i/20
		if got, want := s.At(x, y), screen.RGB(uint8(1+x%3), uint8(1+y%2), 0); got != want {
			t.Fatalf("(%d, %d) is %#x, want %#x", x, y, got, want)
		}
	}
}
