// Package font draws and measures text.
//
// Text is UTF-8. A newline starts a new line, a tab is four spaces wide, and
// characters with no shape of their own, such as a carriage return or a byte
// order mark, take no room. A character that the font lacks shows as a box.
package font

import (
	"math"
	"strings"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// Align says which part of each line of text lies at the x given to [Font.Draw].
type Align int

// The alignments. The zero Align is Left.
const (
	Left Align = iota
	Center
	Right
)

// A Font is a typeface and a way to draw it. It is a small value: copies share
// their glyphs, and are safe to use from many goroutines. The zero Font is
// [Default].
type Font struct {
	face *face // nil for the default
	// tint is the complement of the colour, so that zero means white.
	tint screen.Color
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

// Draw draws text with the top of its first line at y, and aligns each line to
// x. It uses the screen's current blend and filter.
func (f Font) Draw(s *screen.Screen, text string, x, y float64, a Align) {
	face := f.typeface()
	for {
		line, rest, more := strings.Cut(text, "\n")
		left := x
		switch a {
		case Center:
			// The conversion keeps the halving from being fused with the subtraction.
			left -= float64(float64(face.width(line)) / 2)
		case Right:
			left -= float64(face.width(line))
		}
		f.drawLine(s, line, left, y)
		if !more {
			return
		}
		text = rest
		y += float64(face.lineHeight)
	}
}

func (f Font) drawLine(s *screen.Screen, line string, x, y float64) {
	face := f.typeface()
	if face.wholePixels {
		x, y = math.Floor(x), math.Floor(y)
	}
	pen := 0
	for _, r := range line {
		g := face.glyph(r)
		switch at := x + float64(pen+g.offset); {
		case !g.visible:
		case f.tint == 0:
			s.Draw(g.quad, at, y)
		default:
			s.Draw(g.quad.Tinted(^f.tint), at, y)
		}
		pen += g.advance
	}
}

// Width returns the width in pixels of the widest line of text.
func (f Font) Width(text string) float64 {
	face, widest := f.typeface(), 0
	for line := range strings.SplitSeq(text, "\n") {
		widest = max(widest, face.width(line))
	}
	return float64(widest)
}

// LineHeight returns the distance in pixels from the top of one line to the top
// of the next.
func (f Font) LineHeight() float64 {
	return float64(f.typeface().lineHeight)
}

func (f Font) typeface() *face {
	if f.face == nil {
		return &defaultFace
	}
	return f.face
}
