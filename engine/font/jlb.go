package font

import (
	"encoding/binary"
	"fmt"
	"io/fs"

	"github.com/gopsp/gopsp/internal/textfile"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const (
	jlbRows       = 16
	jlbColumns    = 16
	jlbRecordSize = 8 // four little-endian int16: x, and three parts of the width
	jlbTableSize  = jlbRows * jlbColumns * jlbRecordSize
	jlbFirst      = ' '
	jlbLast       = '~'
	jlbSecond     = 128 // the first cell of the second typeface
)

// LoadJLB loads a font in the format of JGE's JLBFont: name.png, a sheet of 16
// rows of 16 glyphs, and name.dat, a table of 2048 bytes that places them. The
// font has the printable ASCII characters, from the upper half of the sheet.
//
// The files do not say how tall the glyphs are, so lineHeight does: from 1 to
// the height of a row. As in JGE, positions are not rounded.
func LoadJLB(fsys fs.FS, name string, lineHeight int) (Font, error) {
	return loaded(loadJLB(fsys, name, lineHeight, 0))
}

// LoadJLBSecond is [LoadJLB] for the second typeface, in the lower half of the
// sheet, which JGE selects with a base of 128.
func LoadJLBSecond(fsys fs.FS, name string, lineHeight int) (Font, error) {
	return loaded(loadJLB(fsys, name, lineHeight, jlbSecond))
}

// loadJLB loads the typeface whose space is in the cell numbered base.
func loadJLB(fsys fs.FS, name string, lineHeight, base int) (*face, error) {
	table, err := textfile.ReadFile(fsys, name+".dat", jlbTableSize)
	if err != nil {
		return nil, err
	}
	if len(table) != jlbTableSize {
		return nil, fmt.Errorf("%s.dat: file is %d bytes long, but a JLB table is %d", name, len(table), jlbTableSize)
	}
	texture, err := screen.LoadTexture(fsys, name+".png")
	if err != nil {
		return nil, err
	}
	glyphs, err := cutJLB(name, table, texture, lineHeight, base)
	if err != nil {
		return nil, err
	}
	return &face{source: glyphs, lineHeight: lineHeight}, nil
}

// cutJLB cuts the sheet into glyphs.
func cutJLB(name string, table []byte, texture *screen.Texture, lineHeight, base int) (sheet, error) {
	sheetWidth, sheetHeight := texture.Size()
	rowHeight := sheetHeight / jlbRows
	if rowHeight == 0 {
		return nil, fmt.Errorf("%s.png: sheet is %d pixels high, too few for %d rows of glyphs", name, sheetHeight, jlbRows)
	}
	if lineHeight < 1 || lineHeight > rowHeight {
		return nil, fmt.Errorf("%s.png: line height %d is not from 1 to %d, the height of a row", name, lineHeight, rowHeight)
	}
	glyphs := sheet{}
	for r := jlbFirst; r <= jlbLast; r++ {
		n := base + int(r-jlbFirst)
		offset := n * jlbRecordSize
		field := func(i int) int { return int(int16(binary.LittleEndian.Uint16(table[offset+2*i:]))) }
		x, width := field(0), field(1)+field(2)+field(3)
		// A glyph may overhang the sheet, since its width includes the gap after it.
		if x < 0 || x >= sheetWidth || width < 0 || width > sheetWidth {
			return nil, fmt.Errorf("%s.dat: offset %d: glyph %q (x %d, width %d) does not fit %s.png, which is %d pixels wide",
				name, offset, r, x, width, name, sheetWidth)
		}
		if width > 0 {
			quad := texture.Quad(x, n/jlbColumns*sheetHeight/jlbRows, min(width, sheetWidth-x), lineHeight)
			glyphs[r] = &glyph{quad: quad, visible: true, advance: width}
		}
	}
	return glyphs, nil
}
