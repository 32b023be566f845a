package screen_test

import (
	"math"
	"math/rand/v2"
	"testing"

	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestTransformAndClip(t *testing.T) {
	type S = *screen.Screen
	for _, tt := range []struct {
		name string
		set  func(S)
		want string
	}{
		{"translate", func(s S) { s.Translate(2, 0); s.Translate(-1, 1) }, ".... .abc .def .#.."},
		{"the last call acts first", func(s S) { s.Scale(2, 1); s.Translate(1, 0) }, "..aa ..dd ..## ...."},
		{"rotate clockwise", func(s S) { s.Translate(3, 0); s.Rotate(math.Pi / 2) }, "#da. .eb. .fc. ...."},
		{"turns add up to a right angle", func(s S) { s.Translate(3.5, 0.5); s.Rotate(1); s.Rotate(math.Pi/2 - 1) }, "#da. .eb. .fc. ...."},
		{"mirror", func(s S) { s.Scale(1, -1); s.Translate(0, -3) }, "#... def. abc. ...."},
		{"clip ignores the transform", func(s S) { s.Translate(1, 1); s.SetClip(2, 0, 1, 9) }, ".... ..b. ..e. ...."},
		{"empty clip", func(s S) { s.SetClip(2, 2, -2, -2) }, ".... .... .... ...."},
		{"huge clip", func(s S) { s.SetClip(-5, 1, math.MaxInt, math.MaxInt) }, ".... def. #... ...."},
		{"scale by zero", func(s S) { s.Scale(0, 1) }, ".... .... .... ...."},
		{"NaN", func(s S) { s.Rotate(math.NaN()) }, ".... .... .... ...."},
		{"pop restores everything", func(s S) {
			s.Translate(1, 0)
			s.Push()
			s.Rotate(math.NaN())
			s.SetClip(0, 0, 0, 0)
			s.Pop()
			s.Pop()
		}, ".abc .def .#.. ...."},
		{"reset forgets the stack", func(s S) { s.Translate(1, 0); s.Push(); s.SetClip(0, 0, 1, 1); s.Reset(); s.Pop() }, "abc. def. #... ...."},
	} {
		s := screen.NewOffscreen(4, 4)
		tt.set(s)
		s.Draw(letters(), 0, 0)
		s.FillRect(0, 2, 1, 1, letter('#'))
		if got := sketch(s); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestPopRestoresTheBlend(t *testing.T) {
	s := screen.New()
	s.SetBlend(screen.Blend{Op: screen.OpAbsDiff})
	s.Push()
	s.SetBlend(screen.Blend{Op: screen.OpMax})
	s.Clear(screen.RGB(0, 0, 50))
	s.FillRect(0, 0, 1, 1, screen.RGB(0, 0, 70))
	s.Pop()
	s.FillRect(0, 0, 1, 1, screen.RGB(0, 0, 100))
	wantPixel(t, s, 0, 0, screen.RGB(0, 0, 30))
}

func TestClearIgnoresClipAndTransform(t *testing.T) {
	s := screen.NewOffscreen(2, 2)
	s.SetClip(0, 0, 1, 1)
	s.Translate(9, 9)
	s.Clear(letter('#'))
	if got := sketch(s); got != "## ##" {
		t.Errorf("got %q", got)
	}
}

func TestMoreBlendsThanAListHoldsKeepTheirOrder(t *testing.T) {
	const n = 10_000
	s := screen.NewOffscreen(n, 1)
	s.Clear(screen.Black)
	for i := range n {
		s.SetBlend(screen.Blend{Src: screen.FactorFixed, FixSrc: screen.Color(i)})
		s.FillRect(float64(i), 0, 1, 1, screen.White)
	}
	for i := range n {
		wantPixel(t, s, i, 0, screen.Black|screen.Color(i))
	}
}

func TestTilesUnderATurnedCameraLeaveNoGapAndNoOverlap(t *testing.T) {
	const veil = 0x40FFFFFF
	tile := texels(1, veil).Quad(0, 0, 1, 1).Scaled(8, 8)
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 100 {
		s := screen.NewOffscreen(40, 40)
		s.Translate(20+rng.Float64(), 20)
		s.Rotate(float64(i) * math.Pi / 16)
		s.Scale(0.7+rng.Float64(), 1.3)
		for n := range 144 {
			s.Draw(tile, float64(n%12-6)*8, float64(n/12-6)*8)
		}
		for p := range 40 * 40 {
			if got := at(s, p%40, p/40); got != veil {
				t.Fatalf("turn %d: pixel (%d,%d) is %08X", i, p%40, p/40, got)
			}
		}
	}
}
