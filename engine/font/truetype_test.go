package font_test

import (
	"hash/crc32"
	"image"
	"math"
	"slices"
	"testing"
	"testing/fstest"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"

	"github.com/gopsp/gopsp/engine/font"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func trueType(data []byte, size float64) (font.Font, error) {
	return font.LoadTrueType(fstest.MapFS{"f.ttf": {Data: data}}, "f.ttf", size)
}

func goRegular(t *testing.T, size float64) font.Font {
	t.Helper()
	f, err := trueType(goregular.TTF, size)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestTrueTypeIsPlacedAndKerned(t *testing.T) {
	tables := tinyTables(square, square)
	for name, file := range map[string][]byte{
		"font":       pack(nil, tables),
		"collection": pack(slices.Concat([]byte("ttcf"), words(1, 0, 0, 1, 0, 16)), tables),
	} {
		f, err := trueType(file, 32) // two pixels a unit
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := [3]float64{f.Width("AB"), f.Width("BA"), f.LineHeight()}; got != [3]float64{38, 40, 32} {
			t.Errorf("%s: the widths of AB and BA and the line height are %v", name, got)
		}
		want := screen.NewOffscreen(96, 48)
		want.FillRect(0, 8, 16, 16, screen.White)
		want.FillRect(18, 8, 16, 16, screen.White)
		if !same(plain(f, "AB"), want.Image()) {
			t.Errorf("%s: AB is not two squares on the baseline", name)
		}
	}
}

// cffFile returns an OpenType font with PostScript outlines, whose A is a rectangle
// of 8 by 4 units with its top edge bowed out by a cubic curve.
func cffFile() []byte {
	const zero, moveTo, lineTo, curveTo, end = 139, 21, 5, 8, 14
	a := []byte{zero, zero, moveTo, zero + 8, zero, zero, zero + 4, lineTo, zero, zero + 8, zero - 8, zero, zero, zero - 8, curveTo, end}
	tables := tinyTables(square)
	delete(tables, "glyf")
	delete(tables, "loca")
	tables["maxp"] = words(0, 0x5000, 2)
	tables["CFF "] = slices.Concat(
		[]byte{1, 0, 4, 1},
		[]byte{0, 1, 1, 1, 2, 'f'},           // the name
		[]byte{0, 1, 1, 1, 3, zero + 21, 17}, // where the outlines are
		words(0, 0),                          // no strings or subroutines
		[]byte{0, 2, 1, 1, 2, byte(2 + len(a)), end}, a,
	)
	file := pack(nil, tables)
	copy(file, "OTTO")
	return file
}

func TestPostScriptOutlineCoversItsArea(t *testing.T) {
	f, err := trueType(cffFile(), 32)
	if err != nil {
		t.Fatal(err)
	}
	img, area := plain(f, "A"), 0
	for i := 3; i < len(img.Pix); i += 4 {
		area += int(img.Pix[i])
	}
	// A cubic with handles of h, square to a chord of w, encloses 0.6*w*h.
	const want = 16*8 + 0.6*16*16
	if got := float64(area) / 255; math.Abs(got-want) > 1.5 || ink(img) != image.Rect(0, 4, 16, 24) {
		t.Errorf("A covers %v pixels in %v, want %v", got, ink(img), want)
	}
}

func specimen(f font.Font) *image.RGBA {
	s := screen.NewOffscreen(900, 300)
	f.Draw(s, "@gß&Wé%8", 0, 0, font.Left)
	return s.Image()
}

func TestTrueTypeIsCloseToTheLibrarysRasterizer(t *testing.T) {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	for _, size := range []float64{9, 16.5, 60} {
		face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72, Hinting: xfont.HintingNone})
		if err != nil {
			t.Fatal(err)
		}
		got, want, worst := specimen(goRegular(t, size)), specimen(font.FromFace(face)), 0
		for i := range got.Pix {
			d := int(got.Pix[i]) - int(want.Pix[i])
			worst = max(worst, d, -d)
		}
		// The library follows curves less closely, to within a fifth of a pixel.
		if worst > 255/5 {
			t.Errorf("size %v: a pixel is off by %d", size, worst)
		}
	}
}

// The sums pin pictures that the tests above show to be right, so that
// scripts/cross-test.sh can compare machines.
func TestTrueTypePixelsAreTheSameEverywhere(t *testing.T) {
	for size, want := range map[float64]uint32{11.5: 0xc74197b2, 32: 0x0feb2846, 256: 0x6aad8b03} {
		if got := crc32.ChecksumIEEE(specimen(goRegular(t, size)).Pix); got != want {
			t.Errorf("size %v: checksum = %#x, want %#x", size, got, want)
		}
	}
}
