package font_test

import (
	"image"
	"math"
	"sync"
	"testing"

	"golang.org/x/image/math/fixed"

	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestStylesChangeTheMeasures(t *testing.T) {
	f := font.Default()
	for name, c := range map[string]struct {
		font                      font.Font
		width, lineHeight, height float64
	}{
		"plain":          {f, 18, 16, 32},
		"scales compose": {f.Scaled(4).Scaled(0.5), 36, 32, 64},
		"no scale":       {f.Scaled(-1), 0, 0, 0},
		"tracking":       {f.WithTracking(5).WithTracking(2), 22, 16, 32},
		"tight, scaled":  {f.WithTracking(-1).Scaled(2), 32, 32, 64},
		"line spacing":   {f.WithLineSpacing(1.5), 18, 24, 40},
		"rotation":       {f.Rotated(1), 18, 16, 32},
	} {
		const text = "ae\u0301c\r\nd"
		got := [3]float64{c.font.Width(text), c.font.LineHeight(), c.font.Height(text)}
		if want := [3]float64{c.width, c.lineHeight, c.height}; got != want {
			t.Errorf("%s: width, line height and height = %v, want %v", name, got, want)
		}
	}
}

func TestScaleAndRotationMoveEveryPixel(t *testing.T) {
	const text = "Rg\n汉"
	f := font.Default().Tinted(screen.RGB(255, 128, 0))
	upright := plain(f, text)
	scaled := picture(f.Scaled(2), text, 0, 0, font.Left)
	turned := picture(f.Rotated(math.Pi/4).Rotated(math.Pi/4), text, 48, 0, font.Left)
	for y := range 48 {
		for x := range 48 {
			if scaled.At(x, y) != upright.At(x/2, y/2) {
				t.Fatalf("scaled pixel (%d, %d) is not the plain one at half that", x, y)
			}
			if turned.At(47-y, x) != upright.At(x, y) {
				t.Fatalf("pixel (%d, %d) is not turned a quarter clockwise", x, y)
			}
		}
	}
	if got := ink(plain(f.Scaled(0), text)); !got.Empty() {
		t.Errorf("a font of no size covers %v", got)
	}
}

func TestRotationLeavesTheScreenAsItWas(t *testing.T) {
	s := screen.NewOffscreen(96, 48)
	turned := font.Default().Rotated(1)
	turned.Draw(s, " ", 9, 9, font.Left)
	turned.DrawBox(s, " ", geom.XYWH(9, 9, 9, 9), font.Left, font.Top)
	font.Default().Draw(s, "a", 0, 0, font.Left)
	if !same(s.Image(), plain(font.Default(), "a")) {
		t.Error("text after turned text is out of place")
	}
}

func TestTrackingAndSpacingPlaceGlyphs(t *testing.T) {
	f, want := font.Default(), screen.NewOffscreen(96, 48)
	f.Draw(want, "a", 34, 0, font.Left)
	f.Draw(want, "b", 44, 0, font.Left)
	f.Draw(want, "c", 44, 24, font.Left)
	if !same(picture(f.WithTracking(4).WithLineSpacing(1.5), "ab\nc", 50, 0, font.Right), want.Image()) {
		t.Error("the glyphs are not 4 pixels apart on lines of 24")
	}
}

func TestDrawBoxWrapsAndAligns(t *testing.T) {
	f, box := font.Default(), geom.XYWH(10, 2, 40, 44)
	for a, x := range map[font.Align]float64{font.Left: 10, font.Center: 30, font.Right: 50} {
		for v, y := range map[font.VAlign]float64{font.Top: 2, font.Middle: 8, font.Bottom: 14} {
			s := screen.NewOffscreen(96, 48)
			f.DrawBox(s, "one 汉字 two", box, a, v)
			if !same(s.Image(), picture(f, "one 汉\n字 two", x, y, a)) {
				t.Errorf("alignment %d, %d: the text is not at (%v, %v)", a, v, x, y)
			}
		}
	}
}

func TestDrawBoxTurnsAboutItsCentre(t *testing.T) {
	s := screen.NewOffscreen(96, 48)
	font.Default().Rotated(math.Pi).DrawBox(s, "□", geom.XYWH(0, 0, 96, 48), font.Left, font.Top)
	// Upright, the sign covers (1,3)-(10,12).
	if got, want := ink(s.Image()), image.Rect(86, 36, 95, 45); got != want {
		t.Errorf("the sign covers %v, want %v", got, want)
	}
}

// kinds returns a font of each kind, with a cold cache.
func kinds(t *testing.T) map[string]font.Font {
	t.Helper()
	return map[string]font.Font{
		"JLB":      load(t, table()),
		"HGE":      loadHGE(t, fnt),
		"BMFont":   loadBMFont(t, bmText),
		"derived":  goRegular(t, 14).Crisp().WithFallback(font.Default()),
		"GBK":      loadGBK(t, 12),
		"TrueType": goRegular(t, 14),
		"Face":     font.FromFace(new(kernedFace)),
	}
}

func TestNoKindOrStyleAllocatesInASteadyFrame(t *testing.T) {
	const text = "AV To be, 汉字。\nor not 😀"
	s := screen.New()
	for name, f := range kinds(t) {
		styled := f.Scaled(1.5).Rotated(1).WithTracking(1).Tinted(screen.Black)
		allocs := testing.AllocsPerRun(10, func() {
			s.Clear(screen.Black)
			f.Draw(s, text, f.Width(text), f.Height(text), font.Center)
			styled.Draw(s, text, 99, 99, font.Right)
			styled.DrawBox(s, text, geom.XYWH(0, 0, 50, 200), font.Center, font.Middle)
		})
		if allocs != 0 {
			t.Errorf("%s: a frame allocates %v times", name, allocs)
		}
	}
}

func TestGoroutinesShareEveryKind(t *testing.T) {
	const text = "AVATAR\nTo 汉😀"
	alone := kinds(t)
	for name, f := range kinds(t) {
		want := plain(alone[name], text)
		var wg sync.WaitGroup
		for range 4 {
			wg.Go(func() {
				if !same(plain(f, text), want) {
					t.Errorf("%s: a shared font draws something else", name)
				}
			})
		}
		wg.Wait()
	}
}

// A hugeFace has glyphs of 512 by 512 pixels, and counts how many it has been asked for.
type hugeFace struct{ kernedFace }

func (f *hugeFace) Glyph(fixed.Point26_6, rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	f.calls++
	return image.Rect(0, 0, 512, 512), image.White, image.Point{}, fixed.I(512), true
}

// At 8 bytes a texel, each glyph takes a little over 2 MiB of the cache's 32.
func TestGlyphCacheIsBounded(t *testing.T) {
	face := new(hugeFace)
	f := font.FromFace(face)
	want := plain(f, "A")
	for r := 'B'; r < 'A'+15; r++ {
		f.Has(r)
	}
	if f.Has('A'); face.calls != 15 {
		t.Errorf("15 glyphs fit in the cache, but %d were made", face.calls)
	}
	f.Has('A' + 15)
	if f.Has('A'); face.calls != 17 {
		t.Errorf("%d glyphs were made, want 17: the 16th empties the cache, so the first is made again", face.calls)
	}
	if ink(want).Empty() || !same(plain(f, "A"), want) {
		t.Error("a glyph that left the cache came back changed")
	}
}
