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
)

// LoadJLB loads a font in the format of JGE's JLBFont: name.png, a sheet of 16
// rows of 16 glyphs, and name.dat, a table of 2048 bytes that places them. The
// font has the printable ASCII characters, from the upper half of the sheet.
//
// The files do not say how tall the glyphs are, so lineHeight does: from 1 to
// the height of a row. As in JGE, positions are not rounded.
func LoadJLB(fsys fs.FS, name string, lineHeight int) (Font, error) {
	table, err := readJLBTable(fsys, name+".dat")
	if err != nil {
		return Font{}, fmt.Errorf("load font: %w", err)
	}
	sheet, err := screen.LoadTexture(fsys, name+".png")
	if err != nil {
		return Font{}, fmt.Errorf("load font: %w", err)
	}
	glyphs, err := cutJLB(name, table, sheet, lineHeight)
	if err != nil {
		return Font{}, fmt.Errorf("load font: %w", err)
	}
	return Font{face: &face{source: glyphs, lineHeight: lineHeight}}, nil
}

func readJLBTable(fsys fs.FS, name string) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	table, err := textfile.ReadAll(name, file, jlbTableSize)
	if err != nil {
		return nil, err
	}
	if len(table) != jlbTableSize {
		return nil, fmt.Errorf("%s: file is %d bytes long, but a JLB table is %d", name, len(table), jlbTableSize)
	}
	return table, nil
}

// jlb is the source of a JLB font.
type jlb [jlbLast - jlbFirst + 1]*glyph

func (j *jlb) glyph(r rune) *glyph {
	if r < jlbFirst || r > jlbLast {
		return nil
	}
	return j[r-jlbFirst]
}

// cutJLB cuts the sheet into glyphs.
func cutJLB(name string, table []byte, sheet *screen.Texture, lineHeight int) (*jlb, error) {
	sheetWidth, sheetHeight := sheet.Size()
	rowHeight := sheetHeight / jlbRows
	if rowHeight == 0 {
		return nil, fmt.Errorf("%s.png: sheet is %d pixels high, too few for %d rows of glyphs", name, sheetHeight, jlbRows)
	}
	if lineHeight < 1 || lineHeight > rowHeight {
		return nil, fmt.Errorf("%s.png: line height %d is not from 1 to %d, the height of a row", name, lineHeight, rowHeight)
	}
	var glyphs jlb
	for n := range glyphs {
		offset := n * jlbRecordSize
		field := func(i int) int { return int(int16(binary.LittleEndian.Uint16(table[offset+2*i:]))) }
		x, width := field(0), field(1)+field(2)+field(3)
		// A glyph may overhang the sheet, since its width includes the gap after it.
		if x < 0 || x >= sheetWidth || width < 0 || width > sheetWidth {
			return nil, fmt.Errorf("%s.dat: offset %d: glyph %q (x %d, width %d) does not fit %s.png, which is %d pixels wide",
				name, offset, jlbFirst+rune(n), x, width, name, sheetWidth)
		}
		if width > 0 {
			quad := sheet.Quad(x, n/jlbColumns*sheetHeight/jlbRows, min(width, sheetWidth-x), lineHeight)
			glyphs[n] = &glyph{quad: quad, visible: true, advance: width}
		}
	}
	return &glyphs, nil
}
