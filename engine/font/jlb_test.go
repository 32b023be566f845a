package font_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/font"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// sheet returns a PNG in which each pixel's red and green are its x and y.
func sheet(tb testing.TB, h int) []byte {
	tb.Helper()
	const w = 96
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	for n := range w * h {
		img.Set(n%w, n/w, color.RGBA{uint8(n % w), uint8(n / w), 0, 255})
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

// table places glyphs 5 pixels wide in columns of 6, but for the record of A.
func table(a ...int16) []byte {
	var data []byte
	for n := range int16(256) {
		record := []int16{n % 16 * 6, -1, 4, 2}
		if n == 'A'-' ' && a != nil {
			record = a
		}
		for _, v := range record {
			data = binary.LittleEndian.AppendUint16(data, uint16(v))
		}
	}
	return data
}

func files(dat, png []byte) fstest.MapFS {
	return fstest.MapFS{"f.dat": {Data: dat}, "f.png": {Data: png}}
}

func load(t *testing.T, dat []byte) font.Font {
	t.Helper()
	f, err := font.LoadJLB(files(dat, sheet(t, 160)), "f", 8)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestJLBGlyphsComeFromTheirCells(t *testing.T) {
	f := load(t, table())
	img := plain(f, "A~\n!")
	// Rows are 10 high. A is in row 2, column 1; ~ in 5, 14; ! in 0, 1.
	for at, from := range map[image.Point]image.Point{
		{0, 0}: {6, 20}, {4, 7}: {10, 27}, {5, 0}: {84, 50}, {0, 8}: {6, 0},
	} {
		if c := img.RGBAAt(at.X, at.Y); image.Pt(int(c.R), int(c.G)) != from {
			t.Errorf("pixel %v is the sheet's (%d,%d), want %v", at, c.R, c.G, from)
		}
	}
	if got := ink(img); got != image.Rect(0, 0, 10, 16) || f.Width("A~\n!") != 10 || f.LineHeight() != 8 {
		t.Errorf("text covers %v, is %v wide and has lines %v high", got, f.Width("A~\n!"), f.LineHeight())
	}
}

func TestJLBCentresWithoutRounding(t *testing.T) {
	f := load(t, table())
	s := screen.New()
	s.SetFilter(screen.Linear)
	f.Draw(s, "A", 20, 0, font.Center)
	half := screen.New()
	half.SetFilter(screen.Linear)
	img, err := png.Decode(bytes.NewReader(sheet(t, 160)))
	if err != nil {
		t.Fatal(err)
	}
	half.Draw(screen.NewTexture(img).Quad(6, 20, 5, 8), 17.5, 0)
	if !same(s.Image(), half.Image()) {
		t.Error("a glyph 5 wide, centred on 20, does not start at 17.5")
	}
}

func TestJLBShowsWhatItLacksAsOneBox(t *testing.T) {
	f := load(t, table(0, 0, 0, 0))
	want := plain(f, "汉")
	if box := ink(want); box.Empty() || want.RGBAAt(box.Min.X, box.Min.Y) != (color.RGBA{255, 255, 255, 255}) {
		t.Fatal("a missing glyph is not drawn in white")
	}
	for _, text := range []string{"A", "é", "\x01", "\x7F", "\xFF"} {
		if !same(plain(f, text), want) {
			t.Errorf("%q is not a box", text)
		}
	}
}

func TestJLBGlyphMayOverhangTheSheet(t *testing.T) {
	f := load(t, table(93, 0, 5, 0))
	if got := ink(plain(f, "A")); got.Dx() != 3 || f.Width("A") != 5 {
		t.Errorf("A covers %v and is %v wide, want 3 pixels of ink in 5", got, f.Width("A"))
	}
}

func TestBrokenJLBNamesThePlaceAndCause(t *testing.T) {
	good := sheet(t, 160)
	for _, c := range []struct {
		fsys       fs.FS
		lineHeight int
		want       string
	}{
		{files(nil, good), 8, "f.dat: file is 0 bytes long, but a JLB table is 2048"},
		{files(table()[:2047], good), 8, "f.dat: file is 2047 bytes long"},
		{files(append(table(), 0), good), 8, "f.dat: file is larger than the limit of 2 KiB"},
		{files(table(-1, 0, 5, 0), good), 8, "f.dat: offset 264: glyph 'A' (x -1, width 5)"},
		{files(table(96, 0, 5, 0), good), 8, "(x 96, width 5) does not fit f.png, which is 96 pixels wide"},
		{files(table(0, 0, -5, 0), good), 8, "width -5"},
		{files(table(0, 32767, 32767, 7), good), 8, "width 65541"},
		{files(table(), good[:60]), 8, "f.png"},
		{files(table(), sheet(t, 15)), 8, "f.png: sheet is 15 pixels high"},
		{files(table(), good), 0, "line height 0 is not from 1 to 10"},
		{files(table(), good), 11, "line height 11 is not from 1 to 10"},
	} {
		if _, err := font.LoadJLB(c.fsys, "f", c.lineHeight); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error = %v, want one with %q", err, c.want)
		}
	}
}

func TestMissingJLBFileIsNamed(t *testing.T) {
	for _, name := range []string{"f.dat", "f.png"} {
		fsys := files(table(), sheet(t, 160))
		delete(fsys, name)
		if _, err := font.LoadJLB(fsys, "f", 8); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), name) {
			t.Errorf("without %s: error = %v", name, err)
		}
	}
}

func FuzzLoadJLB(f *testing.F) {
	png := sheet(f, 160)
	f.Add(table(), 8, "Hello\n世界\xFF")
	f.Add(table(95, 0, 96, 0), 1, "A\t\x00")
	f.Add(table()[:9], -1, "")
	f.Fuzz(func(t *testing.T, dat []byte, lineHeight int, text string) {
		loaded, err := font.LoadJLB(files(dat, png), "f", lineHeight)
		if err != nil {
			if !strings.Contains(err.Error(), "f.dat") && !strings.Contains(err.Error(), "f.png") {
				t.Fatalf("error %q names no file", err)
			}
			return
		}
		if got := ink(plain(loaded, text)); float64(got.Max.X) > loaded.Width(text) {
			t.Fatalf("%q covers %v, but measures %v", text, got, loaded.Width(text))
		}
	})
}

func TestSecondJLBTypefaceIsTheLowerHalf(t *testing.T) {
	f, err := font.LoadJLBSecond(files(table(), sheet(t, 160)), "f", 8)
	if err != nil {
		t.Fatal(err)
	}
	// A is in row 8+2, column 1.
	if c := plain(f, "A").RGBAAt(0, 0); c.R != 6 || c.G != 100 {
		t.Errorf("A starts at the sheet's (%d,%d), want (6,100)", c.R, c.G)
	}
}

func TestJLBWhoseInkIsLowInItsRowsNeedsScaling(t *testing.T) {
	// Rows are 16 high, and only the lower half of A has ink.
	img := image.NewNRGBA(image.Rect(0, 0, 96, 256))
	draw.Draw(img, image.Rect(6, 40, 10, 48), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	fsys := files(table(), file.Bytes())
	if _, err := font.LoadJLB(fsys, "f", 8); err == nil || !strings.Contains(err.Error(), "f.png: the top 8 pixels of its rows of 16 are blank: to scale a row to the line height, use LoadJLBScaled") {
		t.Errorf("cropped: got %v", err)
	}
	f, err := font.LoadJLBScaled(fsys, "f", 8)
	if got := ink(plain(f, "A")); err != nil || got != image.Rect(0, 4, 2, 8) || f.Width("AA") != 5 || f.LineHeight() != 8 {
		t.Errorf("scaled: A covers %v, and AA is %v wide (%v)", got, f.Width("AA"), err)
	}
}
