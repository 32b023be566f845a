package font

import (
	"image"
	"image/color"
	"sync/atomic"
	"unicode"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// A glyph is the picture of one character. It never changes once made.
type glyph struct {
	quad    screen.Quad
	visible bool // whether there is a quad to draw
	offset  int  // from the pen to the quad's left edge
	advance int  // from the pen to the next character's
}

// A source makes the glyphs of one kind of font. It must be safe for concurrent
// use, and give the same answer each time.
type source interface {
	// glyph returns nil if the font lacks r.
	glyph(r rune) *glyph
}

// A face is what the copies of a Font share: a source, and its glyphs so far.
type face struct {
	source      source
	lineHeight  int
	wholePixels bool // start lines on a whole pixel, to keep pixel art sharp

	// The cache is a table of two levels, so that a hit takes no lock and no
	// hash. Goroutines that miss together make equal glyphs, and either will do.
	pages   [(unicode.MaxRune + 1) / pageSize]atomic.Pointer[page]
	missing atomic.Pointer[glyph]
}

const pageSize = 1024

type page [pageSize]atomic.Pointer[glyph]

const tabSpaces = 4

// width measures one line.
func (f *face) width(line string) int {
	width := 0
	for _, r := range line {
		width += f.glyph(r).advance
	}
	return width
}

// glyph returns what to draw for r, which comes from ranging over a string.
func (f *face) glyph(r rune) *glyph {
	slot := &f.pages[uint32(r)/pageSize]
	p := slot.Load()
	if p == nil {
		slot.CompareAndSwap(nil, new(page))
		p = slot.Load()
	}
	entry := &p[uint32(r)%pageSize]
	g := entry.Load()
	if g == nil {
		g = f.load(r)
		entry.Store(g)
	}
	return g
}

func (f *face) load(r rune) *glyph {
	switch {
	case r == '\t':
		return &glyph{advance: tabSpaces * f.glyph(' ').advance}
	case r == '\u00A0': // no-break space
		return f.glyph(' ')
	case r == '\r', unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return &glyph{}
	case !unicode.IsControl(r):
		if g := f.source.glyph(r); g != nil {
			return g
		}
	}
	if f.missing.Load() == nil {
		f.missing.Store(box(f.lineHeight))
	}
	return f.missing.Load()
}

// box makes the outline that stands in for a missing glyph.
func box(lineHeight int) *glyph {
	width := max(lineHeight*3/8, 4)
	outer := image.Rect(0, lineHeight*3/16, width-1, max(lineHeight*3/4, 1))
	inner := outer.Inset(1)
	return stencil(width, lineHeight, func(p image.Point) bool {
		return p.In(outer) && !p.In(inner)
	})
}

// stencil makes a glyph of the given size that is white where ink says so.
func stencil(width, height int, ink func(image.Point) bool) *glyph {
	g := &glyph{advance: width}
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			// Clear texels are white too, or filtering would darken the edges.
			c := color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF}
			if ink(image.Pt(x, y)) {
				c.A, g.visible = 0xFF, true
			}
			img.SetNRGBA(x, y, c)
		}
	}
	if g.visible {
		g.quad = screen.NewTexture(img).Quad(0, 0, width, height)
	}
	return g
}
