// Package font draws, measures and wraps text.
//
// Every kind of typeface is a [Font]: the built-in [Default], TrueType and OpenType
// ([LoadTrueType]), BMFont ([LoadBMFont]), JGE's bitmap formats ([LoadJLB],
// [LoadHGE], [LoadGBK]), and any face of golang.org/x/image/font ([FromFace]).
//
// Text is UTF-8. A newline starts a new line, a tab is four spaces wide, and
// characters with no shape of their own, such as a carriage return or a byte
// order mark, take no room. A character that the font lacks shows as a box.
package font

import (
	"fmt"
	"math"
	"unicode/utf8"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Font is a typeface and a way to draw it. It is a small value, and each
// method that sets a style returns a changed copy. Copies share their glyphs,
// and are safe to use from many goroutines. The zero Font is [Default].
type Font struct {
	face *face // nil for the default
	// tint is the complement of the colour, so that zero means white.
	tint     screen.Color
	scale    factor
	spacing  factor
	tracking float64
	angle    float64
}

// A factor is a float64 whose zero value is 1.
type factor uint64

const bitsOfOne = 0x3FF << 52

func newFactor(k float64) factor { return factor(math.Float64bits(k) ^ bitsOfOne) }

// of returns v times the factor. The conversion keeps the product from being
// fused with a caller's addition.
func (k factor) of(v float64) float64 {
	return float64(v * math.Float64frombits(uint64(k)^bitsOfOne))
}

// Tinted returns the font with its colour multiplied by c, alpha included. As
// on a [screen.Quad], tints compose. The default font is white, so it takes the
// colour c.
func (f Font) Tinted(c screen.Color) Font {
	var product screen.Color
	for shift := 0; shift < 32; shift += 8 {
		a, b := ^f.tint>>shift&0xFF, c>>shift&0xFF
		product |= a * (b + 1) >> 8 << shift
	}
	f.tint = ^product
	return f
}

// Scaled returns the font k times as large, in drawing and in measuring. Scales
// compose. The pixels of the glyphs are stretched, so whole numbers look best.
// Unless k is above zero, the font has no size and draws nothing.
func (f Font) Scaled(k float64) Font {
	if !(k > 0) {
		k = 0
	}
	f.scale = newFactor(f.scale.of(k))
	return f
}

// Rotated returns the font with its text turned clockwise, as a whole, about the
// point given to [Font.Draw] or the centre of the box given to [Font.DrawBox].
// Angles compose, and do not change what text measures.
func (f Font) Rotated(radians float64) Font {
	f.angle += float64(radians)
	return f
}

// WithTracking returns the font with extra room between characters, or less if
// pixels is negative. It is at first 0, and grows with the scale.
func (f Font) WithTracking(pixels float64) Font {
	f.tracking = pixels
	return f
}

// WithLineSpacing returns the font with its lines k times as far apart as the
// typeface sets them. It is at first 1.
func (f Font) WithLineSpacing(k float64) Font {
	f.spacing = newFactor(k)
	return f
}

// Has reports whether the font draws r as anything but the box of a missing character.
func (f Font) Has(r rune) bool {
	face := f.typeface()
	return utf8.ValidRune(r) && face.glyph(r) != face.missing.Load()
}

func (f *Font) typeface() *face {
	if f.face == nil {
		return &defaultFace
	}
	return f.face
}

// loaded turns the results of a loader into those of an exported one.
func loaded(f *face, err error) (Font, error) {
	if err != nil {
		return Font{}, fmt.Errorf("load font: %w", err)
	}
	return Font{face: f}, nil
}
