package font_test

import (
	"image"
	"testing"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/gopsp/gopsp/engine/font"
)

// kernedFace is basicfont's face with V tucked under A. Like most faces, it is
// not safe for concurrent use.
type kernedFace struct {
	xfont.Face
	calls int
}

func (*kernedFace) Metrics() xfont.Metrics { return basicfont.Face7x13.Metrics() }

func (f *kernedFace) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	f.calls++
	return basicfont.Face7x13.Glyph(dot, r)
}

func (f *kernedFace) Kern(a, b rune) fixed.Int26_6 {
	f.calls++
	if a == 'A' && b == 'V' {
		return fixed.I(-2)
	}
	return 0
}

func TestFaceDrawsAsItsOwnDrawerDoes(t *testing.T) {
	const text = "AVA, jump!"
	want := image.NewRGBA(image.Rect(0, 0, 96, 48))
	d := xfont.Drawer{Dst: want, Src: image.White, Face: new(kernedFace), Dot: fixed.P(0, basicfont.Face7x13.Ascent)}
	d.DrawString(text)
	f := font.FromFace(new(kernedFace))
	if !same(plain(f, text), want) {
		t.Error("the pixels differ from those of font.Drawer")
	}
	if f.Width(text) != 68 || f.Width("VA") != 14 || f.LineHeight() != 13 {
		t.Errorf("widths are %v and %v, and lines %v high; want 68, 14 and 13", f.Width(text), f.Width("VA"), f.LineHeight())
	}
}

func TestEveryKindShowsWhatItLacksAsABox(t *testing.T) {
	for name, f := range kinds(t) {
		img := plain(f, "😀")
		box := ink(img)
		if box.Dx() < 3 || img.RGBAAt(box.Min.X, box.Min.Y).A != 255 || img.RGBAAt(box.Min.X+1, box.Min.Y+1).A != 0 {
			t.Errorf("%s: a missing glyph covers %v, and is no outline", name, box)
		}
	}
}
