package font

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/image/font/sfnt"

	"github.com/gopsp/gopsp/internal/advice"
)

// An sfntFile is a TrueType or OpenType file as package sfnt reads it. That
// package's errors name no place, and it follows every reference in a file
// however often they lead to the same bytes. So an sfntFile notes where it was
// last read, and charges each read to a budget.
type sfntFile struct {
	data   []byte
	kind   string      // the mark that the font starts with
	tables []sfntTable // those of drawingTables that the font has
	header []byte      // the list of tables that sfnt is shown: see sfntview.go
	glyphs sfntTable   // the table "glyf", if any
	last   int64       // the offset of the latest read
	budget int64
}

type sfntTable struct {
	tag            string
	offset, length int64
}

func (t sfntTable) holds(offset int64) bool { return offset >= t.offset && offset < t.offset+t.length }

func (t sfntTable) isKerning() bool { return t.tag == "GPOS" || t.tag == "kern" }

// Budgets and costs are in bytes.
const (
	glyphBudget = 512 << 10
	readCost    = 16
	pointCost   = 16
)

func parseBudget(fileSize int) int64 { return 64<<10 + 16*int64(fileSize) }

var errOverBudget = errors.New("tables refer to far more data than the file holds")

const sfntHeaderSize, sfntRecordSize = 12, 16

// readDirectory reads the list of the first font's tables, and checks that those
// which are needed are within the file.
func (f *sfntFile) readDirectory() error {
	size, start := int64(len(f.data)), int64(0)
	number := func(offset int64) int64 { return int64(binary.BigEndian.Uint32(f.data[offset:])) }
	if size >= sfntHeaderSize+4 && bytes.HasPrefix(f.data, []byte("ttcf")) {
		start = number(sfntHeaderSize)
	}
	if start+sfntHeaderSize > size {
		return fmt.Errorf("offset %d: file ends before the end of a font's header", size)
	}
	if f.kind = string(f.data[start : start+4]); f.kind != "\x00\x01\x00\x00" && f.kind != "true" && f.kind != "OTTO" {
		unknown := fmt.Errorf("not a TrueType or OpenType font: it starts with %q", f.kind)
		return fmt.Errorf("offset %d: %w", start, cmp.Or(advice.For("", f.data), unknown))
	}
	count := number(start+4) >> 16
	if start+sfntHeaderSize+count*sfntRecordSize > size {
		return fmt.Errorf("offset %d: file ends within its list of %d tables", size, count)
	}
	for i := range count {
		at := start + sfntHeaderSize + i*sfntRecordSize
		t := sfntTable{tag: string(f.data[at : at+4]), offset: number(at + 8), length: number(at + 12)}
		if !slices.Contains(drawingTables, t.tag) || f.find(t.tag).tag != "" {
			continue
		}
		switch missing := t.offset + t.length - size; {
		case missing <= 0:
		case t.isKerning(): // the font can do without it
			continue
		case missing < 4 && t.offset < size: // its length counts padding that was not written
			t.length -= missing
		default:
			return fmt.Errorf("offset %d: table %q runs to byte %d, but the file is %d bytes long", at, t.tag, t.offset+t.length, size)
		}
		f.tables = append(f.tables, t)
	}
	f.glyphs = f.find("glyf")
	return nil
}

// parse returns the font. Package sfnt refuses a font whose kerning is damaged or of a kind that it
// does not know, so after a failure parse drops a kerning table and tries again.
func (f *sfntFile) parse() (*sfnt.Font, error) {
	for {
		f.makeHeader()
		font, err := sfnt.ParseReaderAt(f)
		if err == nil || f.budget < 0 {
			return font, err
		}
		// The table at fault is the one that was read last, unless it is too short to be read.
		i := slices.IndexFunc(f.tables, func(t sfntTable) bool { return t.isKerning() && t.holds(f.last) })
		if i < 0 {
			i = slices.IndexFunc(f.tables, sfntTable.isKerning)
		}
		if i < 0 {
			return nil, err
		}
		f.tables = slices.Delete(f.tables, i, i+1)
	}
}

// find returns the table with the given tag, or an empty one.
func (f *sfntFile) find(tag string) sfntTable {
	for _, t := range f.tables {
		if t.tag == tag {
			return t
		}
	}
	return sfntTable{}
}

// place describes where f was last read.
func (f *sfntFile) place() string {
	for _, t := range f.tables {
		if t.holds(f.last) {
			return fmt.Sprintf("after reading offset %d, in table %q", f.last, t.tag)
		}
	}
	return fmt.Sprintf("after reading offset %d", f.last)
}

// guard calls read, which may spend budget on f. Package sfnt can index out of
// range on a damaged file, so a panic becomes an error.
func (f *sfntFile) guard(budget int64, read func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("damaged data (%v)", p)
		}
	}()
	f.budget = budget
	return read()
}

// ReadAt implements [io.ReaderAt], for the view of the file that sfntview.go describes.
func (f *sfntFile) ReadAt(p []byte, offset int64) (int, error) {
	if offset >= 0 && offset+int64(len(p)) <= int64(len(f.header)) {
		return copy(p, f.header[offset:]), nil
	}
	if offset < f.copySize() {
		return 0, io.ErrUnexpectedEOF
	}
	if offset %= f.copySize(); offset+int64(len(p)) > int64(len(f.data)) {
		return 0, io.ErrUnexpectedEOF
	}
	f.last = offset
	data := f.data[offset:][:len(p)]
	f.budget -= readCost + int64(len(data))
	if f.glyphs.holds(offset) {
		f.budget -= pointCost * points(data)
	}
	if f.budget < 0 {
		return 0, errOverBudget
	}
	return copy(p, data), nil
}

// points returns how many points an entry of the table "glyf" claims. Two bytes
// can stand for 256 of them, so the entry's length is no guide.
func points(entry []byte) int64 {
	const headerSize = 10
	if len(entry) < headerSize {
		return 0
	}
	// The header is followed by the number of the last point of each contour.
	contours := int(int16(binary.BigEndian.Uint16(entry)))
	if contours <= 0 || headerSize+2*contours > len(entry) {
		return 0
	}
	return int64(binary.BigEndian.Uint16(entry[headerSize+2*(contours-1):])) + 1
}
