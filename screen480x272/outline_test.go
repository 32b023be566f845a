package screen_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestStrokeRectIsTheBorderOfFillRect(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 14))
	for i := range 300 {
		p := randomPoints(rng, 2)
		corner, size := p[0], p[1].Sub(p[0])
		angle, scale := []float64{0, math.Pi / 2, rng.Float64()}[i%3], []float64{1, -1.5, 0.3, 1}[i%4]
		// The fill has a margin, to show what lies just beyond the outline's screen.
		fill, stroke := screen.NewOffscreen(72, 26), screen.NewOffscreen(70, 24)
		fill.Translate(1, 1)
		for _, s := range []*screen.Screen{fill, stroke} {
			s.Translate(35, 12)
			s.Rotate(angle)
			s.Scale(scale, 1)
			s.Translate(-35, -12)
		}
		fill.FillRect(corner.X, corner.Y, size.X, size.Y, ink)
		stroke.StrokeRect(corner.X, corner.Y, size.X, size.Y, ink)
		wantShape(t, "stroke", stroke, borderOf(func(x, y int) bool { return at(fill, x+1, y+1) == ink }))
	}
}

func TestEndlessRectanglesKeepTheirNearSides(t *testing.T) {
	for _, far := range []float64{1e6, 1e12, 1e200, math.Inf(1)} {
		s := screen.NewOffscreen(4, 4)
		s.StrokeRect(1, 1, far, far, ink)
		if got, want := sketch(s), ".... .### .#.. .#.."; got != want {
			t.Errorf("%g wide: got %q, want %q", far, got, want)
		}
	}
}

func TestJointIsDrawnHoweverFarTheNextPointIs(t *testing.T) {
	for _, far := range []float64{10, 1e6, 1e9, 1e100} {
		s := screen.NewOffscreen(4, 4)
		s.DrawPolyline([]geom.Vec{geom.V(2, 0), geom.V(2, 2), geom.V(-far, 2)}, ink)
		if got, want := sketch(s), "..#. ..#. ###. ...."; got != want {
			t.Errorf("%g away: got %q, want %q", far, got, want)
		}
	}
}

func TestClippingMovesNoPixelOfAShape(t *testing.T) {
	for seed := range uint64(600) {
		whole, clipped := screen.NewOffscreen(70, 40), screen.NewOffscreen(70, 40)
		left, top := int(seed%31), int(seed%17)
		clipped.SetClip(left, top, 33, 19)
		for _, s := range []*screen.Screen{whole, clipped} {
			r := &scene{Rand: rand.New(rand.NewPCG(seed, 1)), wild: seed%3 == 0}
			if seed%2 == 0 {
				s.Rotate(r.number(-1, 1))
				s.Scale(r.number(1, 2), 1)
			}
			shapes := r.plainShapes(s, ink)
			shapes[r.IntN(len(shapes))]()
		}
		wantShape(t, "clipped", clipped, func(x, y int) bool {
			return x >= left && x < left+33 && y >= top && y < top+19 && at(whole, x, y) == ink
		})
	}
}

func TestThickLinesCoverWhatIsWithinHalfTheirWidth(t *testing.T) {
	const slack = 0.1 // the corners are rounded down to the grid
	rng := rand.New(rand.NewPCG(15, 16))
	for range 200 {
		p, width := randomPoints(rng, 2), 1+rng.Float64()*9
		s := screen.NewOffscreen(70, 24)
		s.DrawThickLine(p[0].X, p[0].Y, p[1].X, p[1].Y, width, ink)
		length, along := p[0].Dist(p[1]), p[1].Sub(p[0]).Normalize()
		wantShape(t, "thick line", s, func(x, y int) bool {
			d := geom.V(float64(x)+0.5, float64(y)+0.5).Sub(p[0])
			depth := min(d.Dot(along), length-d.Dot(along), width/2-math.Abs(d.Cross(along)))
			return depth > slack || depth > -slack && at(s, x, y) == ink
		})
	}
}
