package font_test

import (
	"bytes"
	"image"
	"image/color"
	"sync"
	"testing"

	"github.com/gopsp/gopsp/engine/font"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// picture returns text as drawn on a small, transparent screen.
func picture(f font.Font, text string, x, y float64, a font.Align) *image.RGBA {
	s := screen.NewOffscreen(96, 48)
	f.Draw(s, text, x, y, a)
	return s.Image()
}

func plain(f font.Font, text string) *image.RGBA { return picture(f, text, 0, 0, font.Left) }

func same(a, b *image.RGBA) bool { return bytes.Equal(a.Pix, b.Pix) }

// ink returns the bounds of what was drawn.
func ink(img *image.RGBA) image.Rectangle {
	var r image.Rectangle
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, y).A != 0 {
				r = r.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return r
}

func TestZeroFontIsTheDefault(t *testing.T) {
	var zero font.Font
	got := plain(zero, "Hi")
	if ink(got).Empty() || !same(got, plain(font.Default(), "Hi")) || zero.LineHeight() != 16 {
		t.Error("the zero Font does not draw as Default does")
	}
}

func TestWidth(t *testing.T) {
	for text, want := range map[string]float64{
		"":               0,
		"Hello World!":   72,
		"汉字かな":           48,
		"a\nlonger\r\nb": 36,
		"\ta":            30,
		"a\u00A0b":       18,
		"\u3000":         12,
		"\uFEFFa\u200D":  6,
		"e\u0301":        6,
		"\xFF\x00😀":      18,
	} {
		if got := font.Default().Width(text); got != want {
			t.Errorf("Width(%q) = %v, want %v", text, got, want)
		}
	}
}

func TestEachLineIsAligned(t *testing.T) {
	f := font.Default()
	for a, x := range map[font.Align][2]float64{font.Left: {48, 48}, font.Center: {36, 42}, font.Right: {24, 36}} {
		want := screen.NewOffscreen(96, 48)
		f.Draw(want, "abcd", x[0], 0, font.Left)
		f.Draw(want, "ef", x[1], 32, font.Left)
		if !same(picture(f, "abcd\r\n\nef", 48, 0, a), want.Image()) {
			t.Errorf("alignment %d: lines do not start at x %v", a, x)
		}
	}
}

func TestDefaultIsSharpBetweenPixels(t *testing.T) {
	s := screen.NewOffscreen(96, 48)
	s.SetFilter(screen.Linear)
	font.Default().Draw(s, "Sharp", 48.5, 3.75, font.Center)
	if !same(s.Image(), picture(font.Default(), "Sharp", 33, 3, font.Left)) {
		t.Error("text centred on (48.5, 3.75) differs from text at (33, 3)")
	}
}

func TestDefaultHasLatinChineseAndJapanese(t *testing.T) {
	seen := map[string]rune{string(plain(font.Default(), "😀").Pix): '😀'}
	for _, r := range "Az9~éßŁ€←点阵汉测试漢體ひらカナ働込円。△○×□" {
		img := plain(font.Default(), string(r))
		if ink(img).Empty() {
			t.Errorf("%q is blank", r)
		}
		if other, ok := seen[string(img.Pix)]; ok {
			t.Errorf("%q looks like %q", r, other)
		}
		seen[string(img.Pix)] = r
	}
}

func TestButtonSignsAreOneSize(t *testing.T) {
	for _, sign := range []string{"△", "○", "×", "□"} {
		got, width := ink(plain(font.Default(), sign)), font.Default().Width(sign)
		if want := image.Rect(1, 3, 10, 12); got != want || width != 12 {
			t.Errorf("%s covers %v and is %v wide, want %v and 12", sign, got, width, want)
		}
	}
}

func TestMissingGlyphIsABox(t *testing.T) {
	for _, text := range []string{"😀", "\U0010FFFF", "\uE000", "\x01", "\xFF"} {
		img := plain(font.Default(), text)
		box := ink(img)
		if box.Dx() < 3 || box.Dy() < 3 {
			t.Errorf("%q covers %v, too little for a box", text, box)
		}
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				if edge := !image.Pt(x, y).In(box.Inset(1)); edge != (img.RGBAAt(x, y).A != 0) {
					t.Fatalf("%q is not an outline at (%d, %d)", text, x, y)
				}
			}
		}
	}
}

func TestCombiningMarkGoesOverItsLetter(t *testing.T) {
	letter, marked := ink(plain(font.Default(), "e")), ink(plain(font.Default(), "e\u0301"))
	if marked.Min.Y >= letter.Min.Y || marked.Dx() != letter.Dx() {
		t.Errorf("e covers %v, and with an accent %v", letter, marked)
	}
}

func TestTintsColourACopyAndCompose(t *testing.T) {
	white := font.Default()
	orange := white.Tinted(screen.RGB(255, 128, 0))
	for _, c := range []struct {
		font font.Font
		want color.RGBA
	}{
		{orange, color.RGBA{255, 128, 0, 255}},
		{orange.Tinted(screen.RGB(128, 255, 255)), color.RGBA{128, 128, 0, 255}},
		{white.Tinted(screen.Black), color.RGBA{0, 0, 0, 255}},
		{white.Tinted(0), color.RGBA{}},
		{white, color.RGBA{255, 255, 255, 255}},
	} {
		if got := plain(c.font, "□").RGBAAt(1, 3); got != c.want {
			t.Errorf("colour = %v, want %v", got, c.want)
		}
	}
}

func TestGoroutinesShareAColdCache(t *testing.T) {
	const text = "가각갂갃\n龍龜龠" // in no other test
	var pictures [8]*image.RGBA
	var wg sync.WaitGroup
	for i := range pictures {
		wg.Go(func() { pictures[i] = plain(font.Default(), text) })
	}
	wg.Wait()
	want := plain(font.Default(), text)
	for i, got := range pictures {
		if !same(got, want) {
			t.Errorf("goroutine %d drew something else", i)
		}
	}
}

func TestWarmDrawDoesNotAllocate(t *testing.T) {
	s := screen.New()
	allocs := testing.AllocsPerRun(100, func() {
		const text = "Hello\n世界 △😀"
		s.Clear(screen.Black)
		f := font.Default().Tinted(screen.RGB(1, 2, 3))
		f.Draw(s, text, f.Width(text), 130, font.Center)
	})
	if allocs != 0 {
		t.Errorf("a frame allocates %v times", allocs)
	}
}

// BenchmarkDraw sets a frame of text that nobody looks at against a frame of as
// many bare quads.
func BenchmarkDraw(b *testing.B) {
	s := screen.New()
	b.Run("text", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			s.Clear(screen.Black)
			font.Default().Draw(s, "Hello World!", 240, 130, font.Center)
		}
	})
	b.Run("quads", func(b *testing.B) {
		q := screen.NewTexture(image.NewRGBA(image.Rect(0, 0, 6, 16))).Quad(0, 0, 6, 16)
		for b.Loop() {
			s.Clear(screen.Black)
			for i := range len("HelloWorld!") {
				s.Draw(q, float64(6*i), 130)
			}
		}
	})
}

func TestHasTellsLettersFromMissingCharacters(t *testing.T) {
	for r, want := range map[rune]bool{'A': true, '中': true, ' ': true, '\uFFFF': false, '\x01': false, -1: false, 0x110000: false} {
		if got := font.Default().Has(r); got != want {
			t.Errorf("Has(%#x) = %v, want %v", r, got, want)
		}
	}
}
