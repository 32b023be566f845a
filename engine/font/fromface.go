package font

import (
	"image"
	"sync"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// maxGlyphSide is the most pixels across that a glyph of a face or an outline
// may be. A larger one shows as a box.
const maxGlyphSide = 1024

// FromFace returns a white font with the glyphs of f, set on whole pixels.
//
// A Face is not safe for concurrent use, so the font takes f over: use it for
// nothing else, and to share it, share the font. Its pixels are the same on
// every machine only if f's are. Those of golang.org/x/image/font/opentype are
// not; use [LoadTrueType] instead.
func FromFace(f xfont.Face) Font {
	m := f.Metrics()
	src := &foreign{face: f, ascent: m.Ascent.Round()}
	if m.Height <= 0 {
		m.Height = m.Ascent + m.Descent
	}
	return Font{face: &face{
		source:     src,
		kerning:    &kerning{lookUp: src.kern},
		lineHeight: min(max(m.Height.Ceil(), 1), maxGlyphSide),
		ascent:     src.ascent,
		rounding:   wholePixels,
	}}
}

// foreign is the source of a font made by FromFace.
type foreign struct {
	ascent int
	mu     sync.Mutex // guards face, and the mask that it last returned
	face   xfont.Face
}

func (f *foreign) crisp() source       { return crispSource{f.draw} }
func (f *foreign) glyph(r rune) *glyph { return f.draw(r, false) }

func (f *foreign) draw(r rune, crisp bool) *glyph {
	f.mu.Lock()
	defer f.mu.Unlock()
	bounds, mask, origin, advance, ok := f.face.Glyph(fixed.P(0, f.ascent), r)
	if !ok || max(bounds.Dx(), bounds.Dy()) > maxGlyphSide {
		return nil
	}
	if bounds.Empty() || mask == nil {
		return &glyph{advance: advance.Round()}
	}
	return shade(bounds, advance.Round(), func(p image.Point) uint8 {
		_, _, _, alpha := mask.At(origin.X+p.X, origin.Y+p.Y).RGBA()
		if crisp {
			return uint8(alpha >> 15 * 0xFF)
		}
		return uint8(alpha >> 8)
	})
}

func (f *foreign) kern(a, b rune) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.face.Kern(a, b).Round()
}
