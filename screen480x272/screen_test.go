package screen_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"github.com/gopsp/gopsp/geom"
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
		s.Push()
		s.Rotate(1)
		s.StrokeRoundRect(9, 0, 30, 20, 4, screen.White)
		s.FillCircle(9, 9, 9, screen.White)
		s.DrawLine(0, 0, 1e9, 9, screen.White)
		s.FillPolygon([]geom.Vec{geom.V(0, 0), geom.V(50, 0), geom.V(9, 9), geom.V(0, 50)}, screen.White)
		s.StrokeRegularPolygon(9, 9, 9, 5, 0, screen.White)
		s.FillGradient(0, 0, 9, 9, screen.White, screen.Black, 0, 0)
		s.DrawTriangle(q, screen.Vertex{Color: screen.White}, screen.Vertex{X: 9}, screen.Vertex{Y: 9})
		s.Pop()
		s.CopyTo(m)
	}); n != 0 {
		t.Errorf("a frame makes %v allocations", n)
	}
}

// BenchmarkSprites draws frames of 1000 translucent 32x32 quads.

func TestAnOpaqueBackgroundDropsWhatIsPending(t *testing.T) {
	backdrop := screen.NewTexture(screen.New()).Quad(0, 0, 480, 272)
	for name, background := range map[string]func(*screen.Screen){
		"picture":   func(s *screen.Screen) { s.Draw(backdrop, 0, 0) },
		"stretched": func(s *screen.Screen) { s.Draw(backdrop.Scaled(2, 2), -9, -9) },
		"rectangle": func(s *screen.Screen) { s.FillRect(0, 0, 480, 272, screen.White) },
		"gradient": func(s *screen.Screen) {
			s.FillGradient(0, 0, 480, 272, screen.White, screen.White, screen.Black, screen.Black)
		},
	} {
		s := screen.New()
		for range 100 {
			background(s)
			s.FillCircle(9, 9, 9, screen.White)
		}
		if n := s.Pending(); n > 4 {
			t.Errorf("%s: %d commands are pending", name, n)
		}
	}
}

func TestTintedBackgroundOnANewScreenIsOpaque(t *testing.T) {
	background := screen.New()
	background.Clear(screen.White)
	s := screen.New()
	s.Draw(screen.NewTexture(background).Quad(0, 0, screen.Width, screen.Height).Tinted(screen.RGB(9, 99, 199)), 0, 0)
	if !s.Image().Opaque() {
		t.Error("the picture has transparent pixels")
	}
}
