package spline_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gopsp/gopsp/engine/spline"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

var square = []geom.Vec{{X: 100, Y: 50}, {X: 200, Y: 50}, {X: 200, Y: 150}, {X: 100, Y: 150}}

// walk calls visit with n points on each segment of the textbook's Catmull-Rom
// spline, and the length of the straight lines that join them so far.
func walk(points []geom.Vec, n int, visit func(at geom.Vec, distance float64)) {
	last, distance := points[1], 0.0
	for ; len(points) >= 4; points = points[1:] {
		for i := range n {
			t := float64(i+1) / float64(n)
			var at geom.Vec
			for k, w := range [4][4]float64{{0, -1, 2, -1}, {2, 0, -5, 3}, {0, 1, 4, -3}, {0, 0, -1, 1}} {
				at = at.Add(points[k].Scale((w[0] + float64(w[1]*t) + float64(w[2]*t*t) + float64(w[3]*t*t*t)) / 2))
			}
			distance += at.Dist(last)
			last = at
			visit(at, distance)
		}
	}
}

func TestPathFollowsTheTextbookCurveByDistance(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	worst := 0.0
	for range 40 {
		points := make([]geom.Vec, 4+rng.IntN(5))
		for i := range points {
			points[i] = geom.V(float64(rng.IntN(480)), float64(rng.IntN(272)))
			if i > 0 && rng.IntN(8) == 0 {
				points[i] = points[i-1]
			}
		}
		p, last, before := spline.New(points...), points[1], 0.0
		walk(points, 1000, func(at geom.Vec, distance float64) {
			worst = max(worst, p.At(distance).Dist(at))
			step := at.Sub(last)
			if heading := p.Heading(geom.Lerp(before, distance, 0.5)); step.Len() > 0.1 && math.Abs(step.AngleTo(geom.Polar(1, heading))) > 0.02 {
				t.Fatalf("%v: heading at %v is %v, want %v", points, distance, heading, step.Angle())
			}
			last, before = at, distance
		})
		worst = max(worst, math.Abs(p.Len()-before))
	}
	t.Logf("largest error: %.4f pixels", worst)
	if !(worst < 0.1) {
		t.Error("want less than 0.1")
	}
}

func TestOpenPathStopsExactlyAtItsEnds(t *testing.T) {
	for _, tt := range []struct {
		name       string
		path       *spline.Spline
		start, end geom.Vec
	}{
		{"New", spline.New(square...), square[1], square[2]},
		{"Through", spline.Through(square...), square[0], square[3]},
		{"Scaled", spline.Through(square...).Scaled(-2, 0.5), geom.V(-200, 25), geom.V(-200, 75)},
		{"three points", spline.New(square[:3]...), square[1], square[1]},
		{"one point", spline.Through(square[0]), square[0], square[0]},
		{"one place", spline.Loop(square[0], square[0]), square[0], square[0]},
		{"no points", spline.Loop(), geom.Vec{}, geom.Vec{}},
		{"zero", new(spline.Spline), geom.Vec{}, geom.Vec{}},
	} {
		for _, d := range []float64{0, -1, math.Inf(-1), math.NaN()} {
			if got := tt.path.At(d); got != tt.start {
				t.Errorf("%s: At(%v) = %v, want %v", tt.name, d, got, tt.start)
			}
		}
		for _, d := range []float64{tt.path.Len(), 1e6, math.Inf(1)} {
			if got := tt.path.At(d); got != tt.end {
				t.Errorf("%s: At(%v) = %v, want %v", tt.name, d, got, tt.end)
			}
		}
		if tt.start == tt.end && (tt.path.Len() != 0 || tt.path.Heading(1) != 0) {
			t.Errorf("%s: length %v and heading %v, want 0", tt.name, tt.path.Len(), tt.path.Heading(1))
		}
	}
}

func TestLoopWrapsSmoothlyBothWays(t *testing.T) {
	p := spline.Loop(square...).Scaled(1, 1)
	for i := -8; i <= 8; i++ {
		d := p.Len() * float64(i) / 4
		if got, want := p.At(d), square[i&3]; got.Dist(want) > 1e-3 {
			t.Errorf("after %d quarters at %v, want %v", i, got, want)
		}
		want := square[(i+1)&3].Sub(square[(i-1)&3])
		if got := p.Heading(d); math.Abs(want.AngleTo(geom.Polar(1, got))) > 1e-4 {
			t.Errorf("after %d quarters heading %v, want %v", i, got, want.Angle())
		}
	}
}

func TestRepeatedPointsKeepAHeading(t *testing.T) {
	a, b := geom.V(5, 0), geom.V(5, 90)
	p := spline.New(a, a, b, b)
	for _, d := range []float64{0, 45, p.Len()} {
		if got := p.Heading(d); got != math.Pi/2 {
			t.Errorf("Heading(%v) = %v, want π/2", d, got)
		}
	}
	// Between two equal points the curve backs up a little before it sets out.
	if got := spline.New(a, a, a, a, b).Heading(0); got != -math.Pi/2 {
		t.Errorf("heading after a segment of no length is %v, want -π/2", got)
	}
}

func TestPathSharesNoMemoryWithItsCaller(t *testing.T) {
	points := append([]geom.Vec(nil), square...)
	p := spline.New(points...)
	clear(points)
	clear(p.Points())
	p.Scaled(0, 0)
	if got := p.Points()[1]; got != square[1] {
		t.Errorf("second point is %v, want %v", got, square[1])
	}
}

func TestWildCoordinatesCostNoMemory(t *testing.T) {
	s := screen.New()
	cost := func(x float64) float64 {
		return testing.AllocsPerRun(3, func() { spline.Loop(geom.V(1, 2), geom.V(x, 9), geom.V(4, -x)) })
	}
	for x, nan := range map[float64]bool{1e30: false, 1e300: true, math.Inf(1): true, math.NaN(): true} {
		if got, want := cost(x), cost(3); got != want {
			t.Errorf("%v: %v allocations, want %v", x, got, want)
		}
		p := spline.Loop(geom.V(1, 2), geom.V(x, 9), geom.V(4, -x))
		p.At(5)
		p.Heading(5)
		p.Draw(s, screen.White)
		s.Flush()
		if math.IsNaN(p.Len()) != nan {
			t.Errorf("%v: length is %v", x, p.Len())
		}
	}
}

func TestDrawTracesThePath(t *testing.T) {
	p, s := spline.Loop(square...), screen.New()
	p.Draw(s, screen.White)
	for d := range int(p.Len()) {
		at, lit := p.At(float64(d)), 0
		for i := range 9 {
			if s.At(int(at.X)-1+i%3, int(at.Y)-1+i/3) == screen.White {
				lit++
			}
		}
		if lit == 0 || lit > 5 {
			t.Fatalf("%d of the 9 pixels around %v are lit", lit, at)
		}
	}
}

func TestFrameAllocatesNothing(t *testing.T) {
	p, s := spline.Loop(square...), screen.New()
	if n := testing.AllocsPerRun(20, func() {
		s.Clear(screen.Black)
		p.At(77)
		p.Heading(77)
		p.Draw(s, screen.White)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkSpline(b *testing.B) {
	for _, scale := range []float64{1, 1e30} {
		p := spline.Loop(square...).Scaled(scale, scale)
		points := p.Points()
		b.Run(fmt.Sprint("New/scale=", scale), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				spline.New(points...)
			}
		})
		b.Run(fmt.Sprint("At/scale=", scale), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				p.At(float64(i%400) * scale)
			}
		})
	}
}
