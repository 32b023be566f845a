package screen_test

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestNewTextureCopiesWithStraightAlpha(t *testing.T) {
	r := image.Rect(-3, 5, -2, 6)
	straight, premultiplied := image.NewNRGBA(r), image.NewRGBA(r)
	straight.Set(-3, 5, color.NRGBA{R: 200, G: 100, B: 50, A: 2})
	premultiplied.Set(-3, 5, color.RGBA{R: 128, B: 200, A: 128})
	a, b := whole(straight), whole(premultiplied)
	clear(straight.Pix)
	s := screen.NewOffscreen(2, 1)
	s.Draw(a, 0, 0)
	s.Draw(b, 1, 0)
	wantPixel(t, s, 0, 0, 0x02C86432)
	wantPixel(t, s, 1, 0, 0x80FF00FF)
}

func TestPicturesPastTheSizeLimitsPanicAndSayWhy(t *testing.T) {
	for want, create := range map[string]func(){
		"limit of 4096":  func() { screen.NewTexture(image.NewUniform(screen.White)) },
		"limit of 32767": func() { screen.NewOffscreen(1, 32768) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got, _ := recover().(string); !strings.Contains(got, want) {
					t.Errorf("panic is %q", got)
				}
			}()
			create()
		})
	}
}

func TestQuadIsCutToItsTexture(t *testing.T) {
	tex := screen.NewTexture(screen.NewOffscreen(8, 4))
	for _, tt := range [][6]int{
		{1, 1, 2, 3, 2, 3}, {-2, 3, 5, 5, 3, 1}, {1, 1, math.MaxInt, math.MaxInt, 7, 3},
		{8, 0, 1, 1, 0, 0}, {2, 2, -1, 1, 0, 0}, {math.MinInt, 0, math.MaxInt, 1, 0, 0},
	} {
		if w, h := tex.Quad(tt[0], tt[1], tt[2], tt[3]).Size(); w != tt[4] || h != tt[5] {
			t.Errorf("Quad%v is %dx%d, want %v", tt[:4], w, h, tt[4:])
		}
	}
}

func TestRecoloredChangesACopy(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	copy(img.Pix, []uint8{1, 2, 3, 128, 4, 5, 6, 255})
	original := screen.NewTexture(img)
	swapped := original.Recolored(func(c screen.Color) screen.Color {
		if c == screen.ARGB(128, 1, 2, 3) {
			return screen.RGB(9, 8, 7)
		}
		return c
	})
	s := screen.NewOffscreen(2, 2)
	s.Draw(swapped.Quad(0, 0, 2, 1), 0, 0)
	s.Draw(original.Quad(0, 0, 2, 1), 0, 1)
	if s.At(0, 0) != screen.RGB(9, 8, 7) || s.At(1, 0) != screen.RGB(4, 5, 6) || s.At(0, 1) == s.At(0, 0) {
		t.Errorf("got %v and %v, over %v", s.At(0, 0), s.At(1, 0), s.At(0, 1))
	}
}
