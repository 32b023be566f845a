package font

import (
	"fmt"
	"image"
	"io/fs"
	"math"
	"sync"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/gopsp/gopsp/internal/textfile"
)

const (
	trueTypeFileLimit = 64 << 20
	maxTrueTypeSize   = 256
	// No real glyph has so many segments, and no real glyph or line is so many
	// times the size of its font.
	maxSegments = 1 << 13
	maxEms      = 8
)

// LoadTrueType loads a TrueType or OpenType font (.ttf or .otf), or the first of
// a collection (.ttc), from a file of up to 64 MiB. The size is that of the em in
// pixels, from 1 to 256.
//
// The glyphs are white, smooth, kerned, set on whole pixels, and the same on
// every machine. Each is read when first used, and shows as a box if it is
// damaged. There is no hinting and no shaping, so no ligatures. For a pixel font,
// see [Font.Crisp].
func LoadTrueType(fsys fs.FS, name string, size float64) (Font, error) {
	return loaded(loadTrueType(fsys, name, size))
}

func loadTrueType(fsys fs.FS, name string, size float64) (*face, error) {
	if !(size >= 1 && size <= maxTrueTypeSize) {
		return nil, fmt.Errorf("%s: size %v is not from 1 to %d", name, size, maxTrueTypeSize)
	}
	data, err := textfile.ReadFile(fsys, name, trueTypeFileLimit)
	if err != nil {
		return nil, err
	}
	t := &trueType{file: sfntFile{data: data}, em: fixed.Int26_6(math.Round(size * 64))}
	if err := t.file.readDirectory(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var metrics xfont.Metrics
	err = t.file.guard(parseBudget(len(data)), func() (err error) {
		if t.font, err = t.file.parse(); err != nil {
			return err
		}
		metrics, err = t.font.Metrics(&t.buffer, t.em, xfont.HintingNone)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %s: %w", name, t.file.place(), err)
	}
	height := max(metrics.Height, metrics.Ascent+metrics.Descent)
	if height <= 0 || height > maxEms*t.em {
		return nil, fmt.Errorf("%s: offset %d: table \"hhea\" makes lines %d pixels high at size %v",
			name, t.file.find("hhea").offset, height.Ceil(), size)
	}
	t.ascent = metrics.Ascent.Round()
	return &face{source: t, kerning: &kerning{lookUp: t.kern}, lineHeight: height.Ceil(), ascent: t.ascent, rounding: wholePixels}, nil
}

// trueType is the source of an outline font.
type trueType struct {
	font   *sfnt.Font
	em     fixed.Int26_6
	ascent int

	mu     sync.Mutex // guards the rest
	file   sfntFile
	buffer sfnt.Buffer
}

func (t *trueType) crisp() source       { return crispSource{t.draw} }
func (t *trueType) glyph(r rune) *glyph { return t.draw(r, false) }

func (t *trueType) draw(r rune, crisp bool) *glyph {
	t.mu.Lock()
	defer t.mu.Unlock()
	var (
		index   sfnt.GlyphIndex
		advance fixed.Int26_6
		outline sfnt.Segments
	)
	err := t.file.guard(glyphBudget, func() (err error) {
		if index, err = t.font.GlyphIndex(&t.buffer, r); err != nil || index == 0 {
			return err
		}
		if advance, err = t.font.GlyphAdvance(&t.buffer, index, t.em, xfont.HintingNone); err != nil {
			return err
		}
		outline, err = t.font.LoadGlyph(&t.buffer, index, t.em, nil)
		return err
	})
	if err != nil || index == 0 || len(outline) > maxSegments {
		return nil
	}
	b := outline.Bounds()
	bounds := image.Rect(b.Min.X.Floor(), b.Min.Y.Floor(), b.Max.X.Floor()+1, b.Max.Y.Floor()+1)
	if max(bounds.Dx(), bounds.Dy()) > min(maxEms*t.em.Ceil(), maxGlyphSide) ||
		len(outline) > 0 && outline[0].Op != sfnt.SegmentOpMoveTo {
		return nil
	}
	return shade(bounds.Add(image.Pt(0, t.ascent)), advance.Round(), fill(outline, bounds, crisp).alpha)
}

func (t *trueType) kern(a, b rune) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	var room fixed.Int26_6
	err := t.file.guard(glyphBudget, func() error {
		left, err := t.font.GlyphIndex(&t.buffer, a)
		if err != nil || left == 0 {
			return err
		}
		right, err := t.font.GlyphIndex(&t.buffer, b)
		if err != nil || right == 0 {
			return err
		}
		room, err = t.font.Kern(&t.buffer, left, right, t.em, xfont.HintingNone)
		return err
	})
	if err != nil {
		return 0
	}
	return room.Round()
}
