package font

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/gopsp/gopsp/internal/textfile"
)

const (
	gbkMinSize, gbkMaxSize = 8, 32

	gbkFirstLead, gbkLeads   = 0x81, 126
	gbkFirstTrail, gbkTrails = 0x40, 191

	// gbkFileLimit is above the longest table, so that a file of another size than
	// the caller's gets the more helpful error.
	gbkFileLimit = 4 << 20
)

// LoadGBK loads a Chinese font in the format of JGE's JGBKFont: two tables of
// one bit a pixel, such as ASC12 with the ASCII characters and GBK12 with those
// of the GBK encoding. Either name may be empty, to do without that table. The
// text to draw is UTF-8, as for any font.
//
// The files do not say how large the glyphs are, so size does: from 8 to 32.
// Lines are size pixels high, Chinese characters are size wide, and ASCII
// characters half that. Lines start on a whole pixel.
func LoadGBK(fsys fs.FS, ascName, gbkName string, size int) (Font, error) {
	return loaded(loadGBK(fsys, ascName, gbkName, size))
}

func loadGBK(fsys fs.FS, ascName, gbkName string, size int) (*face, error) {
	if ascName == "" && gbkName == "" {
		return nil, errors.New("neither an ASC nor a GBK file is named")
	}
	if size < gbkMinSize || size > gbkMaxSize {
		return nil, fmt.Errorf("ASC file %q, GBK file %q: size %d is not from %d to %d", ascName, gbkName, size, gbkMinSize, gbkMaxSize)
	}
	src := &gbk{
		narrow: bitTable{rowBytes: (size + 15) / 16, rows: size},
		wide:   bitTable{rowBytes: (size + 7) / 8, rows: size},
	}
	if err := src.narrow.read(fsys, ascName, 128, 256); err != nil {
		return nil, err
	}
	if err := src.wide.read(fsys, gbkName, gbkLeads*gbkTrails); err != nil {
		return nil, err
	}
	return &face{source: src, lineHeight: size, rounding: wholePixels}, nil
}

// gbk is the source of a GBK font.
type gbk struct{ narrow, wide bitTable }

func (f *gbk) glyph(r rune) *glyph {
	size := f.wide.rows
	var g *glyph
	if r < utf8.RuneSelf {
		g = f.narrow.glyph(int(r), 8*f.narrow.rowBytes, size/2)
	} else if code, err := simplifiedchinese.GBK.NewEncoder().String(string(r)); err == nil && len(code) == 2 {
		g = f.wide.glyph(int(code[0]-gbkFirstLead)*gbkTrails+int(code[1]-gbkFirstTrail), size, size)
	}
	if g == nil || !g.visible && !unicode.IsSpace(r) {
		return nil // a table has an empty cell for a character that it lacks
	}
	return g
}

// A bitTable is a run of glyphs of one bit a pixel, with the high bit leftmost.
type bitTable struct {
	rowBytes, rows int
	bits           []byte
}

// read fills t from a file, which must hold one of the given numbers of glyphs.
func (t *bitTable) read(fsys fs.FS, name string, counts ...int) (err error) {
	if name == "" {
		return nil
	}
	if t.bits, err = textfile.ReadFile(fsys, name, gbkFileLimit); err != nil {
		return err
	}
	var want []string
	for _, count := range counts {
		length := count * t.rows * t.rowBytes
		if len(t.bits) == length {
			return nil
		}
		want = append(want, strconv.Itoa(length))
	}
	return fmt.Errorf("%s: file is %d bytes long, but a table of size %d is %s", name, len(t.bits), t.rows, strings.Join(want, " or "))
}

// glyph returns the nth glyph, or nil if t was not read.
func (t *bitTable) glyph(n, width, advance int) *glyph {
	if t.bits == nil {
		return nil
	}
	cell := t.bits[n*t.rows*t.rowBytes:]
	g := stencil(width, t.rows, func(p image.Point) bool {
		return cell[p.Y*t.rowBytes+p.X/8]&(0x80>>(p.X%8)) != 0
	})
	g.advance = advance
	return g
}
