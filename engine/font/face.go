package font

import (
	"sync/atomic"
	"unicode"

	"github.com/gopsp/gopsp/internal/snapshot"
)

// A source makes the glyphs of one kind of font. It must be safe for concurrent
// use, and give the same answer each time.
type source interface {
	// glyph returns nil if the font lacks r.
	glyph(r rune) *glyph
}

// A sheet is the source of a font whose glyphs are cut from pictures when it is loaded.
type sheet map[rune]*glyph

func (s sheet) glyph(r rune) *glyph { return s[r] }

// A rounding says where a line of text may start.
type rounding uint8

const (
	anywhere    rounding = iota
	wholePixels          // on a whole pixel, to keep the glyphs sharp
	wholeHalves          // anywhere, but centring moves it by whole pixels
)

// A face is what the copies of a Font share: a source, and its glyphs so far.
type face struct {
	source     source
	kerning    *kerning // nil if there is none
	lineHeight int
	ascent     int // from the top of a line to the baseline; 0 if the files do not say
	rounding   rounding

	// These are nil until they are first asked for.
	capitalInk   atomic.Pointer[inkRows]
	crisp        atomic.Pointer[face]
	lastFallback atomic.Pointer[fallbackFace]

	// The cache is a table of two levels, so that a hit takes no lock and no
	// hash. Goroutines that miss together make equal glyphs, and either will do.
	pages   [(unicode.MaxRune + 1) / pageSize]atomic.Pointer[page]
	cached  atomic.Int64 // about how many bytes the pages hold
	missing atomic.Pointer[glyph]

	_ snapshot.Leaf
}

const (
	pageSize  = 1024
	tabSpaces = 4

	// A cache that would grow past cacheLimit bytes is emptied.
	cacheLimit = 32 << 20
	pageBytes  = 8 * pageSize
	glyphBytes = 256 // a glyph and its texture, without the texels
	texelBytes = 8
)

type page [pageSize]atomic.Pointer[glyph]

// glyph returns what to draw for r, which comes from ranging over a string.
func (f *face) glyph(r rune) *glyph {
	if p := f.pages[uint32(r)/pageSize].Load(); p != nil {
		if g := p[uint32(r)%pageSize].Load(); g != nil {
			return g
		}
	}
	return f.remember(r)
}

// remember loads the glyph of r into the cache.
func (f *face) remember(r rune) *glyph {
	g := f.load(r)
	if g != f.missing.Load() {
		f.reserve(glyphBytes + texelBytes*int64(g.texels))
	}
	slot := &f.pages[uint32(r)/pageSize]
	p := slot.Load()
	if p == nil {
		f.reserve(pageBytes)
		p = new(page)
		slot.CompareAndSwap(nil, p)
	}
	p[uint32(r)%pageSize].Store(g)
	return g
}

// reserve makes room in the cache. Glyphs that are waiting to be drawn live on,
// because the screen holds their textures.
func (f *face) reserve(bytes int64) {
	if f.cached.Add(bytes) > cacheLimit {
		f.cached.Store(bytes)
		for i := range f.pages {
			f.pages[i].Store(nil)
		}
	}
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
	if r == ' ' { // a font of digits or capitals often has none
		return &glyph{advance: max(f.lineHeight/4, 1)}
	}
	if f.missing.Load() == nil {
		f.missing.CompareAndSwap(nil, box(f.lineHeight))
	}
	return f.missing.Load()
}
