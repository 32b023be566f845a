package font_test

import (
	"encoding/binary"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/gopsp/gopsp/internal/alloctest"
)

// words encodes 16-bit numbers as font files do.
func words(values ...int) []byte {
	var data []byte
	for _, v := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(v))
	}
	return data
}

// square is a glyph of one contour, 8 units a side.
var square = slices.Concat(words(1, 0, 0, 8, 8, 3, 0), []byte{1, 1, 1, 1}, words(0, 0, 8, 0, 0, 8, 0, -8))

// tinyTables returns the tables of a TrueType font of 16 units to the em whose
// glyphs, from the second, are A, B, C and so on. Each advances by 10, and A and
// B are kerned by -1.
func tinyTables(glyphs ...[]byte) map[string][]byte {
	n := len(glyphs) + 1
	loca, glyf := words(0, 0), []byte(nil)
	for _, g := range glyphs {
		glyf = append(glyf, g...)
		loca = append(loca, words(len(glyf)/2)...)
	}
	return map[string][]byte{
		"cmap": slices.Concat(words(0, 1, 3, 1, 0, 12), words(4, 32, 0, 4, 0, 0, 0, 'A'+n-2, -1, 0, 'A', -1, 1-'A', 1, 0, 0)),
		"glyf": glyf,
		"head": slices.Concat(make([]byte, 18), words(16), make([]byte, 34)),
		"hhea": slices.Concat(words(1, 0, 12, -4), make([]byte, 26), words(1)),
		"hmtx": slices.Concat(words(10), make([]byte, 2*n)),
		"kern": words(0, 1, 0, 20, 1, 1, 0, 0, 0, 1, 2, -1),
		"loca": loca,
		"maxp": slices.Concat(words(1, 0, n), make([]byte, 26)),
		"post": slices.Concat(words(3), make([]byte, 30)),
	}
}

// pack joins tables into a file, after a prefix.
func pack(prefix []byte, tables map[string][]byte) []byte {
	file := slices.Concat(prefix, words(1, 0, len(tables), 0, 0, 0))
	start := len(file) + 16*len(tables)
	var body []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		at, length := start+len(body), len(tables[tag])
		file = slices.Concat(file, []byte(tag), words(0, 0, at>>16, at, length>>16, length))
		body = slices.Concat(body, tables[tag], make([]byte, -length&3))
	}
	return append(file, body...)
}

func withTable(tag string, table []byte) []byte {
	tables := tinyTables(square, square)
	tables[tag] = table
	return pack(nil, tables)
}

// gpos returns a table whose kerning feature uses one lookup of the given
// number, which lists the same subtable of 20 KB many times.
func gpos(lookup, times int) []byte {
	return slices.Concat(
		words(1, 0, 10, 30, 44),
		words(1), []byte("latn"), words(8, 4, 0, 0, -1, 1, 0),
		words(1), []byte("kern"), words(8, 0, 1, lookup),
		words(1, 4, 2, 0, times), slices.Repeat(words(6+2*times), times),
		words(1, 14, 4, 0, 1, 12, 0), words(1, 10000), make([]byte, 20000),
	)
}

func TestBrokenTrueTypeNamesThePlaceAndCause(t *testing.T) {
	for _, c := range []struct {
		data []byte
		size float64
		want string
	}{
		{nil, 16, "f.ttf: offset 0: file ends before"},
		{[]byte("<!DOCTYPE html>"), 16, `f.ttf: offset 0: not a TrueType or OpenType font: it starts with "<!DO"`},
		{[]byte("wOF2 and so forth"), 16, "WOFF web font"},
		{goregular.TTF[:40], 16, "f.ttf: offset 40: file ends within its list of"},
		{goregular.TTF[:30000], 16, "but the file is 30000 bytes long"},
		{withTable("cmap", words(0, 0)), 16, `in table "cmap": sfnt: unsupported cmap encodings`},
		{withTable("hhea", slices.Concat(make([]byte, 34), words(1))), 16, `table "hhea" makes lines 0 pixels high`},
		{withTable("GPOS", gpos(0, 5000)), 16, `in table "GPOS": tables refer to far more data than the file holds`},
		{withTable("GPOS", gpos(1, 1)), 16, `in table "GPOS": damaged data`},
		{goregular.TTF, 257, "f.ttf: size 257 is not from 1 to 256"},
	} {
		var err error
		bytes := alloctest.Measure(func() { _, err = trueType(c.data, c.size) }).Allocated
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error = %v, want one with %q", err, c.want)
		}
		if bytes > 1<<20 {
			t.Errorf("%s: a file of %d bytes took %d to refuse", c.want, len(c.data), bytes)
		}
	}
}

func TestFlawsThatDrawingDoesNotMindAreForgiven(t *testing.T) {
	tables := tinyTables(square, square)
	intact := pack(nil, tables)
	control, err := trueType(intact, 16)
	if err != nil {
		t.Fatal(err)
	}
	longer := func(tag string) []byte { return withTable(tag, append(tables[tag], 0, 0, 0, 0)) }
	unaligned := slices.Insert(slices.Clone(intact), 12+16*len(tables), 0)
	for i := range len(tables) {
		unaligned[12+16*i+11]++
	}
	// Without "post", the file ends with "maxp", which is the eighth table.
	overrunning := slices.Clone(intact[:len(intact)-len(tables["post"])])
	overrunning[12+16*7+15] += 2
	for name, file := range map[string][]byte{
		"padding left out": overrunning,
		"short post":       withTable("post", words(2, 0)),
		"short OS/2":       withTable("OS/2", words(3)),
		"unknown GPOS":     withTable("GPOS", words(9, 9, 0, 0, 0)),
		"last table cut":   intact[:len(intact)-9],
		"long head":        longer("head"),
		"long hmtx":        longer("hmtx"),
		"long loca":        longer("loca"),
		"tables unaligned": unaligned,
		"tables unsorted":  slices.Concat(intact[:12], intact[28:44], intact[12:28], intact[44:]),
	} {
		if f, err := trueType(file, 16); err != nil || !same(plain(f, "AB"), plain(control, "AB")) {
			t.Errorf("%s: the text differs (%v)", name, err)
		}
	}
	if f, err := trueType(withTable("kern", words(0, 1, 0, 99)), 16); err != nil || f.Width("AB") != control.Width("AB")+1 {
		t.Errorf("a bad table of kerning: AB is %v wide (%v), want it unkerned", f.Width("AB"), err)
	}
}

func TestDamagedGlyphIsABoxAndCostsLittle(t *testing.T) {
	// nest returns a glyph made of seven copies of another.
	nest := func(glyph int) []byte {
		const more, offsets = 0x20, 0x02
		return slices.Concat(words(-1, 0, 0, 8, 8), slices.Repeat(words(more|offsets, glyph, 0), 6), words(offsets, glyph, 0))
	}
	crowd := slices.Concat(words(1, 0, 0, 8, 8, 64*256-1, 0), slices.Repeat([]byte{0x39, 255}, 64))
	for name, glyphs := range map[string][][]byte{
		"cut short":   {square[:20]},
		"huge":        {slices.Concat(square[:18], words(0, 0, 30000, 0, 0, 30000, 0, -30000))},
		"in itself":   {nest(1)},
		"multiplying": {nest(2), nest(3), nest(4), nest(5), nest(6), nest(7), square},
		"many points": {nest(2), nest(3), crowd},
	} {
		f, err := trueType(pack(nil, tinyTables(glyphs...)), 16)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if bytes := alloctest.Measure(func() { f.Width("A") }).Allocated; bytes > 8<<20 {
			t.Errorf("%s: the glyph took %d bytes", name, bytes)
		}
		if !same(plain(f, "A"), plain(f, "😀")) {
			t.Errorf("%s: the glyph is not a box", name)
		}
	}
}

func FuzzLoadTrueType(f *testing.F) {
	f.Add(pack(nil, tinyTables(square, square)))
	f.Add(cffFile())
	f.Add(withTable("GPOS", gpos(0, 1)[:90]))
	f.Add(withTable("GPOS", gpos(1, 1)[:90]))
	f.Fuzz(func(t *testing.T, data []byte) {
		loaded, err := trueType(data, 16)
		if err != nil {
			if !strings.Contains(err.Error(), "f.ttf: ") || !strings.Contains(err.Error(), "offset ") {
				t.Fatalf("error %q names no place", err)
			}
			return
		}
		if h := loaded.LineHeight(); h < 1 || h > 128 {
			t.Fatalf("lines are %v high", h)
		}
		plain(loaded, "AB C汉")
	})
}
