package font

import (
	"image"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v3"
	"golang.org/x/image/math/fixed"
)

// Default returns the built-in font: white pixel letters on lines 16 pixels
// high. Latin characters are 6 pixels wide. Chinese and Japanese characters and
// the button signs △○×□ are 12. Where the two languages write a character
// differently, it has its simplified Chinese form.
//
// Each line starts on a whole pixel, rounding down, so the text is always sharp.
// Calling Default is free: glyphs are unpacked when first drawn or measured.
func Default() Font { return Font{} }

const (
	defaultLineHeight = 16
	defaultAscent     = 12
)

// defaultFace is shared by every device. Only its cache changes, which no
// caller can observe.
var defaultFace = face{source: builtin{}, lineHeight: defaultLineHeight, ascent: defaultAscent, rounding: wholePixels}

// builtin is the source of the default font.
type builtin struct{}

func (builtin) glyph(r rune) *glyph {
	if g := buttonSign(r); g != nil {
		return g
	}
	bounds, mask, origin, _, ok := bitmapfont.FaceSC.Glyph(fixed.P(0, defaultAscent), r)
	if !ok {
		return nil
	}
	g := stencil(bounds.Dx(), bounds.Dy(), func(p image.Point) bool {
		_, _, _, alpha := mask.At(origin.X+p.X, origin.Y+p.Y).RGBA()
		return alpha != 0
	})
	switch {
	case !g.visible && !unicode.IsSpace(r):
		// The library gives an empty cell for a character that it lacks.
		return nil
	case unicode.Is(unicode.Mn, r):
		// A combining mark goes over the character before it.
		g.offset, g.advance = -g.advance, 0
	}
	return g
}
