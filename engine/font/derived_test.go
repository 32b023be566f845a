package font_test

import (
	"image"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/engine/font"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// shades counts the pixels that are wholly, and partly, covered.
func shades(img *image.RGBA) (whole, partial int) {
	for i := 3; i < len(img.Pix); i += 4 {
		switch img.Pix[i] {
		case 0:
		case 255:
			whole++
		default:
			partial++
		}
	}
	return whole, partial
}

func TestCrispKeepsAPixelFontsSquaresWhereverItsGridLies(t *testing.T) {
	const units = 20 // to a pixel, at size 16
	for offset := range units {
		// A is a bar of 4x1 pixels.
		tables := tinyTables(slices.Concat(square[:18], words(offset, 0, 4*units, 0, offset, units, 0, -units)))
		tables["head"] = slices.Concat(make([]byte, 18), words(16*units), make([]byte, 34))
		tables["hhea"] = slices.Concat(words(1, 0, 12*units, -4*units), make([]byte, 26), words(1))
		f, err := trueType(pack(nil, tables), 16)
		if err != nil {
			t.Fatal(err)
		}
		img := plain(f.Crisp(), "A")
		if whole, partial := shades(img); whole != 4 || partial != 0 || ink(img).Size() != image.Pt(4, 1) {
			t.Errorf("%d/%d off the grid: %d whole and %d partial pixels, in %v", offset, units, whole, partial, ink(img))
		}
		if _, partial := shades(plain(f, "A")); (partial == 0) != (offset == 0) {
			t.Errorf("%d/%d off the grid: the smooth font has %d partial pixels", offset, units, partial)
		}
	}
}

func TestCrispChangesOnlyTheEdges(t *testing.T) {
	smooth, behind := goRegular(t, 14), loadBMFont(t, bmText).WithFallback(goRegular(t, 14))
	for name, f := range map[string]font.Font{"TrueType": smooth, "fallback": behind} {
		whole, partial := shades(plain(f.Crisp(), "Wg"))
		if whole < 20 || partial > 0 || f.Crisp().Width("AV Wg") != f.Width("AV Wg") {
			t.Errorf("%s: %d whole and %d partial pixels", name, whole, partial)
		}
	}
	if font.Default().Crisp() != font.Default() || smooth.Crisp().Crisp() != smooth.Crisp() {
		t.Error("a font that is crisp already was changed")
	}
}

func TestFallbackGivesMissingCharactersOnTheSameBaseline(t *testing.T) {
	first := loadBMFont(t, bmText) // its baseline is at 7
	for _, c := range []struct {
		other font.Font
		ink   image.Rectangle // of a sign of 9x9, drawn at y = 20
	}{
		{font.Default(), image.Rect(1, 18, 10, 27)},
		{font.Default().Scaled(2).Tinted(screen.RGB(255, 0, 0)), image.Rect(2, 9, 20, 27)},
	} {
		f := first.WithFallback(c.other)
		img := picture(f, "□", 0, 20, font.Left)
		alone := plain(c.other, "□")
		corner := alone.RGBAAt(ink(alone).Min.X, ink(alone).Min.Y)
		if got := ink(img); got != c.ink || img.RGBAAt(got.Min.X, got.Min.Y) != corner || f.Width("□") != c.other.Width("□") {
			t.Errorf("the sign covers %v and is %v wide, want %v in %v", got, f.Width("□"), c.ink, corner)
		}
		if !same(plain(f, "A€ A\nA"), plain(first, "A€ A\nA")) || !f.Has('□') || first.Has('□') || f.Has('😀') {
			t.Error("the first font's own characters have changed, or Has is wrong")
		}
	}
	// A line of 16 that is centred on one of 8 starts 4 higher, and the sign is 3 below its top.
	if got := ink(picture(load(t, table()).WithFallback(font.Default()), "□", 0, 20, font.Left)); got.Min.Y != 20-4+3 {
		t.Errorf("with no baseline the sign covers %v, and its line is not in the middle", got)
	}
}

func TestAskingAgainForADerivedFontCostsNothing(t *testing.T) {
	f := goRegular(t, 14)
	if n := testing.AllocsPerRun(10, func() { f.Crisp().WithFallback(font.Default()).Width("A汉") }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
