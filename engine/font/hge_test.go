package font_test

import (
	"encoding/binary"
	"image"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/gopsp/gopsp/engine/font"
)

const fnt = `[HGEFONT]

Bitmap=art\f.png
Other lines are ignored.
Char="A",10,20,5,12,1,2
Char=""",20,20,2,8,0,0
Char=",",30,20,3,8,-1,0
Char="=",40,20,4,8,0,0
Char="é",50,20,6,8
Char=80,60,20,7,8
`

func hgeFiles(text string, png []byte) fstest.MapFS {
	return fstest.MapFS{"fonts/f.fnt": {Data: []byte(text)}, "fonts/art/f.png": {Data: png}}
}

func loadHGE(t *testing.T, text string) font.Font {
	t.Helper()
	f, err := font.LoadHGE(hgeFiles(text, sheet(t, 160)), "fonts/f.fnt")
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestHGEGlyphsComeFromTheirRectangles(t *testing.T) {
	const text = "A\",=é€\nA"
	f := loadHGE(t, fnt)
	img := plain(f, text)
	for at, from := range map[image.Point]image.Point{
		{1, 0}: {10, 20}, {5, 11}: {14, 31}, {8, 0}: {20, 20}, {9, 0}: {30, 20},
		{12, 0}: {40, 20}, {16, 0}: {50, 20}, {22, 0}: {60, 20}, {1, 12}: {10, 20},
	} {
		if c := img.RGBAAt(at.X, at.Y); image.Pt(int(c.R), int(c.G)) != from {
			t.Errorf("pixel %v is the sheet's (%d,%d), want %v", at, c.R, c.G, from)
		}
	}
	if f.Width(text) != 29 || f.LineHeight() != 12 {
		t.Errorf("text is %v wide on lines of %v, want 29 and 12", f.Width(text), f.LineHeight())
	}
	if !same(picture(f, "€", 20, 0, font.Center), picture(f, "€", 17, 0, font.Left)) {
		t.Error("a glyph 7 wide, centred on 20, does not start at 17")
	}
	if !ink(plain(f, " ")).Empty() || f.Width(" ") == 0 {
		t.Error("a font with no space does not leave a gap for one")
	}
}

func TestHGELoadsAsPeopleSaveIt(t *testing.T) {
	var wide []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + fnt)) {
		wide = binary.LittleEndian.AppendUint16(wide, unit)
	}
	const text = "A\",=é€"
	want := plain(loadHGE(t, fnt), text)
	for name, saved := range map[string]string{
		"BOM":    "\uFEFF" + fnt,
		"CRLF":   strings.ReplaceAll(fnt, "\n", "\r\n"),
		"CR":     strings.ReplaceAll(fnt, "\n", "\r"),
		"UTF-16": string(wide),
		"ANSI":   strings.ReplaceAll(fnt, "é", "\xE9"),
		"typed":  "\n; mine\n" + strings.NewReplacer("Char=", " char = ", ",20,", " , 20 , ", "\n", " \n").Replace(fnt),
	} {
		if !same(plain(loadHGE(t, saved), text), want) {
			t.Errorf("%s: the font differs", name)
		}
	}
}

func TestBrokenHGENamesTheLineAndCause(t *testing.T) {
	const head = "[HGEFONT]\nBitmap=art/f.png\n"
	png := sheet(t, 160)
	for text, want := range map[string]string{
		"":                               "f.fnt:1: not an hgeFont",
		"\nface=Arial":                   `f.fnt:2: not an hgeFont: it starts with "face=Arial"`,
		"info face=Arial":                "f.fnt:1: this is a BMFont: load it with font.LoadBMFont",
		"[HGEFONT]\nChar=41,0,0,1,1":     "f.fnt:2: file ends with no Bitmap line",
		head:                             "f.fnt:2: file ends with no Char line",
		head + `Char="AB",0,0,1,1`:       "f.fnt:3: want one character between the quotes",
		head + `Char="`:                  "f.fnt:3: want one character between the quotes",
		head + "Char=100,0,0,1,1":        `f.fnt:3: character "100" is neither`,
		head + "Char=41,0,0,1":           "f.fnt:3: glyph 'A' needs 4 to 6 numbers",
		head + "Char=41,0,0,1,1,0,0,0":   "f.fnt:3: glyph 'A' needs 4 to 6 numbers",
		head + "Char=41,0,O,1,1":         `f.fnt:3: glyph 'A': y is "O", not a whole number`,
		head + "Char=41,0,0,-1,1":        `width is "-1", not a whole number from 0 to 4096`,
		head + "Char=41,96,0,1,1":        "f.fnt:3: glyph 'A' (1x1 at 96,0) does not fit art/f.png, which is 96x160",
		fnt + "Bitmap=g.png":             "f.fnt:11: load texture fonts/g.png",
		fnt + strings.Repeat(" ", 1<<20): "f.fnt: file is larger than the limit of 1 MiB",
	} {
		if _, err := font.LoadHGE(hgeFiles(text, png), "fonts/f.fnt"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one with %q", err, want)
		}
	}
}

func FuzzLoadHGE(f *testing.F) {
	png, place := sheet(f, 160), regexp.MustCompile(`f\.fnt:[1-9]`)
	f.Add(fnt)
	f.Fuzz(func(t *testing.T, text string) {
		loaded, err := font.LoadHGE(hgeFiles(text, png), "fonts/f.fnt")
		if err != nil {
			if !place.MatchString(err.Error()) {
				t.Fatalf("error %q names no line", err)
			}
			return
		}
		if h := loaded.LineHeight(); h < 1 || h > 160 {
			t.Fatalf("lines are %v high, on a sheet of 160", h)
		}
		plain(loaded, text)
	})
}
