package font

import (
	"encoding/binary"
	"slices"
	"strings"
)

// Package sfnt refuses flaws that FreeType forgives: tables that are out of order, not aligned or
// a little too long, and bad ones that drawing never uses. So it reads a view of the file:
//
//   - a new list of tables, with just those that it needs, and stand-ins for "OS/2" and "post"
//   - after that, four copies of the real file, each one byte further from a multiple of four,
//     so that any table is aligned in one of them

// drawingTables are the tables that glyphs, their sizes and their kerning come from.
var drawingTables = []string{"CBLC", "CFF ", "GPOS", "cmap", "glyf", "head", "hhea", "hmtx", "kern", "loca", "maxp"}

const (
	os2Size, postSize = 96, 32
	viewHeaderSize    = 512 // enough for the list and the stand-ins
)

// copySize returns the distance between the starts of the copies, which is also the offset of the
// first. It is one more than a multiple of four.
func (f *sfntFile) copySize() int64 { return max(int64(len(f.data)), viewHeaderSize)/4*4 + 5 }

// makeHeader makes the view's list of tables, and the stand-ins.
func (f *sfntFile) makeHeader() {
	const os2At, postAt = viewHeaderSize - os2Size, viewHeaderSize - os2Size - postSize
	shown := []sfntTable{{"OS/2", os2At, os2Size}, {"post", postAt, postSize}}
	for _, t := range f.tables {
		copies := 4 - t.offset%4 // picks the copy in which t is aligned
		shown = append(shown, sfntTable{t.tag, t.offset + copies*f.copySize(), min(t.length, f.usefulLength(t))})
	}
	slices.SortFunc(shown, func(a, b sfntTable) int { return strings.Compare(a.tag, b.tag) })

	be := binary.BigEndian
	f.header = make([]byte, viewHeaderSize)
	copy(f.header, f.kind)
	be.PutUint16(f.header[4:], uint16(len(shown)))
	for i, t := range shown {
		record := f.header[sfntHeaderSize+i*sfntRecordSize:]
		copy(record, t.tag)
		be.PutUint32(record[8:], uint32(t.offset))
		be.PutUint32(record[12:], uint32(t.length))
	}
	// The stand-ins have only a version. With version 2 of "OS/2" sfnt does not measure letters
	// itself, and version 3 of "post" has no names of glyphs.
	be.PutUint16(f.header[os2At:], 2)
	be.PutUint16(f.header[postAt:], 3)
}

// usefulLength returns the length that sfnt expects of t.
func (f *sfntFile) usefulLength(t sfntTable) int64 {
	switch t.tag {
	case "head":
		return 54
	case "hhea":
		return 36
	case "maxp":
		if f.kind == "OTTO" {
			return 6
		}
		return 32
	case "hmtx": // the side bearings after the last advance are not used
		return 4 * f.field("hhea", 34)
	case "loca":
		entrySize := 2 + 2*min(f.field("head", 50), 1)
		return entrySize * (f.field("maxp", 4) + 1)
	}
	return t.length
}

// field returns the 16 bits at an offset in a table, or 0 if it is too short.
func (f *sfntFile) field(tag string, offset int64) int64 {
	if t := f.find(tag); offset+2 <= t.length {
		return int64(binary.BigEndian.Uint16(f.data[t.offset+offset:]))
	}
	return 0
}
