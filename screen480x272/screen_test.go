package screen_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"testing"

	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestTheDisplayIsAlwaysOpaque(t *testing.T) {
	s := screen.New()
	if got := s.Bounds(); got != image.Rect(0, 0, 480, 272) {
		t.Errorf("bounds are %v", got)
	}
	wantPixel(t, s, 479, 271, screen.Black)
	wantPixel(t, s, 480, 0, 0)
	s.Clear(0x00102030)
	s.Set(1, 0, color.NRGBA{R: 9, A: 1})
	s.Set(-1, 0, screen.White)
	s.FillRect(2, 0, 9, 9, 0x80FFFFFF)
	wantPixel(t, s, 0, 0, 0xFF102030)
	wantPixel(t, s, 1, 0, 0xFF090000)
	if !s.Image().Opaque() {
		t.Error("the picture is not opaque")
	}
}

func TestFillRectCoversPixelCentres(t *testing.T) {
	for _, tt := range []struct {
		x, w float64
		want string
	}{
		{1, 2, ".##."}, {0.5, 2, "##.."}, {0.5625, 2, ".##."}, {0.6, 0.8, "...."}, {3, -2, ".##."},
		{1, 0, "...."}, {-1e18, 2e18, "####"}, {2, math.Inf(1), "..##"}, {math.Inf(-1), 9, "...."},
		{math.NaN(), 2, "...."}, {1, math.NaN(), "...."}, {65537, 2, "...."},
	} {
		s := screen.NewOffscreen(4, 1)
		s.FillRect(tt.x, 0, tt.w, 1, letter('#'))
		if got := sketch(s); got != tt.want {
			t.Errorf("x %v, width %v: got %q, want %q", tt.x, tt.w, got, tt.want)
		}
	}
}

func TestResetRestoresBlendAndFilterAndKeepsPixels(t *testing.T) {
	got, want := screen.New(), screen.New()
	got.Clear(screen.White)
	want.Clear(screen.White)
	got.SetBlend(screen.Additive())
	got.SetFilter(screen.Linear)
	got.Reset()
	got.Draw(letters().Scaled(9, 9), 0, 0)
	want.Draw(letters().Scaled(9, 9), 0, 0)
	if !samePicture(got, want) {
		t.Error("the pictures differ")
	}
}

func TestImageIsAPremultipliedCopy(t *testing.T) {
	s := screen.NewOffscreen(1, 1)
	s.Clear(0x80FF4000)
	m := s.Image()
	s.Clear(screen.White)
	s.Flush()
	if got, want := m.RGBAAt(0, 0), (color.RGBA{R: 0x80, G: 0x20, A: 0x80}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCopyToFillsTheCornerOfASubImage(t *testing.T) {
	s := screen.NewOffscreen(3, 2)
	s.Draw(letters(), 0, 0)
	m := image.NewRGBA(image.Rect(0, 0, 4, 4))
	s.CopyTo(m.SubImage(image.Rect(1, 1, 3, 4)).(*image.RGBA))
	s.CopyTo(new(image.RGBA))
	back := screen.NewOffscreen(4, 4)
	draw.Draw(back, back.Bounds(), m, image.Point{}, draw.Src)
	if got, want := sketch(back), ".... .ab. .de. ...."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnOffscreenWithNoPixelsTakesDrawing(t *testing.T) {
	s := screen.NewOffscreen(-1, 5)
	s.Clear(screen.White)
	s.FillRect(-5, -5, 10, 10, screen.White)
	s.Draw(letters().Rotated(1), 0, 0)
	if b := s.Image().Bounds(); !b.Empty() {
		t.Errorf("bounds are %v", b)
	}
}

func TestDeferredDrawingEqualsImmediate(t *testing.T) {
	quads := []screen.Quad{letters(), texels(2, 0x80FF0000, 0, screen.White, 0x2000FF00).Quad(0, 0, 2, 2)}
	scene := func(seed uint64, after func(*screen.Screen)) *screen.Screen {
		rng := rand.New(rand.NewPCG(seed, 0))
		s := screen.NewOffscreen(8, 8)
		for range 30 {
			c := screen.Color(rng.Uint32()) | screen.Black*screen.Color(rng.IntN(2))
			x, y, size := rng.Float64()*10-6, rng.Float64()*10-6, float64(1+rng.IntN(8))
			switch rng.IntN(8) {
			case 0:
				s.SetBlend(screen.Blend{Op: screen.Op(rng.IntN(6)), Src: screen.Factor(rng.IntN(8)), FixSrc: c})
				s.SetFilter(screen.Linear)
			case 1:
				s.Reset()
			case 2:
				s.FillRect(x, y, 2*size, 2*size, c)
			default:
				s.Draw(quads[rng.IntN(2)].Scaled(size, size).Tinted(c).Rotated(float64(rng.IntN(2))/3), x, y)
			}
			after(s)
		}
		return s
	}
	for seed := range uint64(500) {
		if !samePicture(scene(seed, func(*screen.Screen) {}), scene(seed, (*screen.Screen).Flush)) {
			t.Fatalf("scene %d differs", seed)
		}
	}
}

func TestASteadyFrameDoesNotAllocate(t *testing.T) {
	s, q := screen.New(), letters()
	m := s.Image()
	if n := testing.AllocsPerRun(5, func() {
		s.Reset()
		s.Clear(screen.Black)
		s.SetBlend(screen.Additive())
		s.FillRect(1, 2, 3, 4, screen.White)
		s.Draw(q, 5, 6)
		s.Draw(q.Scaled(2, 2).Rotated(1), 7, 8)
		s.CopyTo(m)
	}); n != 0 {
		t.Errorf("a frame makes %v allocations", n)
	}
}

// BenchmarkSprites draws frames of 1000 translucent 32x32 quads.
func BenchmarkSprites(b *testing.B) {
	veil := screen.NewOffscreen(32, 32)
	veil.Clear(0x80FF8040)
	s, q := screen.New(), whole(veil)
	frame := func() {
		s.Clear(screen.Black)
		for i := range 1000 {
			s.Draw(q, float64(i*37%480-16), float64(i*91%272-16))
		}
	}
	b.Run("unseen", func(b *testing.B) {
		for b.Loop() {
			frame()
		}
	})
	b.Run("drawn", func(b *testing.B) {
		for b.Loop() {
			frame()
			s.Flush()
		}
	})
}
