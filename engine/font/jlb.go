package font

import (
	"encoding/binary"
	"fmt"
	"image"
	"io/fs"

	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/raster"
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
	maxJLBLine    = 256
)

// LoadJLB loads a font in the format of JGE's JLBFont: name.png, a sheet of 16
// rows of 16 glyphs, and name.dat, a table of 2048 bytes that places them. The
// font has the printable ASCII characters, from the upper half of the sheet.
//
// The files do not say how tall the glyphs are, so lineHeight does: from 1 to
// the height of a row, whose rest is cut off. As in JGE, positions are not rounded.
// If cutting the rows leaves only specks, the font was made for [LoadJLBScaled].
func LoadJLB(fsys fs.FS, name string, lineHeight int) (Font, error) {
	return loaded(loadJLB(fsys, name, lineHeight, 0))
}

// LoadJLBSecond is [LoadJLB] for the second typeface, in the lower half of the
// sheet, which JGE selects with a base of 128.
func LoadJLBSecond(fsys fs.FS, name string, lineHeight int) (Font, error) {
	return loaded(loadJLB(fsys, name, lineHeight, jlbSecond))
}

// LoadJLBScaled is [LoadJLB] for fonts such as those of the game Wagic, whose glyphs
// fill their rows. It does not cut a row down to lineHeight, but scales it to that
// height, which is from 1 to 256. Lines start on a whole pixel.
func LoadJLBScaled(fsys fs.FS, name string, lineHeight int) (Font, error) {
	if lineHeight < 1 || lineHeight > maxJLBLine {
		return loaded(nil, fmt.Errorf("%s: line height %d is not from 1 to %d", name, lineHeight, maxJLBLine))
	}
	files, err := readJLB(fsys, name)
	if err != nil {
		return loaded(nil, err)
	}
	glyphs, _, err := files.cut(files.rowHeight, 0)
	if err != nil {
		return loaded(nil, err)
	}
	whole := Font{face: &face{source: glyphs, lineHeight: files.rowHeight, rounding: wholePixels}}
	return whole.Scaled(float64(lineHeight) / float64(files.rowHeight)), nil
}

// loadJLB loads the typeface whose space is in the cell numbered base.
func loadJLB(fsys fs.FS, name string, lineHeight, base int) (*face, error) {
	files, err := readJLB(fsys, name)
	if err != nil {
		return nil, err
	}
	if lineHeight < 1 || lineHeight > files.rowHeight {
		return nil, fmt.Errorf("%s.png: line height %d is not from 1 to %d, the height of a row", name, lineHeight, files.rowHeight)
	}
	glyphs, hasInk, err := files.cut(lineHeight, base)
	if err != nil {
		return nil, err
	}
	if !hasInk {
		if _, hasInk, _ = files.cut(files.rowHeight, base); hasInk {
			wayOut := "use LoadJLBScaled"
			if base == jlbSecond {
				wayOut = "load the whole row, and use Font.Scaled"
			}
			return nil, fmt.Errorf("%s.png: the top %d pixels of its rows of %d are blank: to scale a row to the line height, %s",
				name, lineHeight, files.rowHeight, wayOut)
		}
	}
	return &face{source: glyphs, lineHeight: lineHeight}, nil
}

// jlbFiles are the two files of a font.
type jlbFiles struct {
	name      string
	table     []byte
	texture   *screen.Texture
	rowHeight int
}

func readJLB(fsys fs.FS, name string) (f jlbFiles, err error) {
	f.name = name
	if f.table, err = textfile.ReadFile(fsys, name+".dat", jlbTableSize); err != nil {
		return f, err
	}
	if len(f.table) != jlbTableSize {
		return f, fmt.Errorf("%s.dat: file is %d bytes long, but a JLB table is %d", name, len(f.table), jlbTableSize)
	}
	if f.texture, err = screen.LoadTexture(fsys, name+".png"); err != nil {
		return f, err
	}
	_, height := f.texture.Size()
	if f.rowHeight = height / jlbRows; f.rowHeight == 0 {
		return f, fmt.Errorf("%s.png: sheet is %d pixels high, too few for %d rows of glyphs", name, height, jlbRows)
	}
	return f, nil
}

// cut returns the glyphs of the typeface whose space is in the cell numbered base, each cut to
// the given height. It reports whether any of them can be seen.
func (f *jlbFiles) cut(height, base int) (glyphs sheet, hasInk bool, err error) {
	sheetWidth, sheetHeight := f.texture.Size()
	glyphs = sheet{}
	for r := jlbFirst; r <= jlbLast; r++ {
		n := base + int(r-jlbFirst)
		offset := n * jlbRecordSize
		field := func(i int) int { return int(int16(binary.LittleEndian.Uint16(f.table[offset+2*i:]))) }
		x, y, width := field(0), n/jlbColumns*sheetHeight/jlbRows, field(1)+field(2)+field(3)
		// A glyph may overhang the sheet, since its width includes the gap after it.
		if x < 0 || x >= sheetWidth || width < 0 || width > sheetWidth {
			return nil, false, fmt.Errorf("%s.dat: offset %d: glyph %q (x %d, width %d) does not fit %[1]s.png, which is %[6]d pixels wide",
				f.name, offset, r, x, width, sheetWidth)
		}
		if width > 0 {
			area := image.Rect(x, y, min(x+width, sheetWidth), y+height)
			glyphs[r] = &glyph{quad: f.texture.Quad(x, y, area.Dx(), height), visible: true, advance: width}
			hasInk = hasInk || isInked(f.texture, area)
		}
	}
	return glyphs, hasInk, nil
}

// isInked reports whether any texel of an area, which is within t, can be seen.
func isInked(t *screen.Texture, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, p := range backstage.Texels(t).Row(y)[area.Min.X:area.Max.X] {
			if p&raster.AlphaMask != 0 {
				return true
			}
		}
	}
	return false
}
