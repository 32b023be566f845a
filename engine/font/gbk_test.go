package font_test

import (
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/font"
)

// gbkFiles returns tables in which A and 汉, which is BA BA in GBK, have a dot at
// the top left and another at the bottom right, and the rest is blank.
func gbkFiles(size int) fstest.MapFS {
	dots := func(count, n, width, rowBytes int) *fstest.MapFile {
		bits := make([]byte, count*size*rowBytes)
		cell := bits[n*size*rowBytes:]
		cell[0] = 0x80
		cell[(size-1)*rowBytes+(width-1)/8] = 0x80 >> ((width - 1) % 8)
		return &fstest.MapFile{Data: bits}
	}
	return fstest.MapFS{
		"ASC": dots(128, 'A', size/2, (size+15)/16),
		"GBK": dots(126*191, (0xBA-0x81)*191+0xBA-0x40, size, (size+7)/8),
	}
}

func loadGBK(t *testing.T, size int) font.Font {
	t.Helper()
	f, err := font.LoadGBK(gbkFiles(size), "ASC", "GBK", size)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestGBKGlyphsComeFromTheirCells(t *testing.T) {
	for _, size := range []int{12, 16, 24, 32} {
		f := loadGBK(t, size)
		for text, want := range map[string]image.Rectangle{
			"A":       image.Rect(0, 0, size/2, size),
			"\u00A0汉": image.Rect(size/2, 0, size/2+size, size),
			"\u3000A": image.Rect(size, 0, size+size/2, size),
		} {
			if got := ink(plain(f, text)); got != want || f.Width(text) != float64(want.Max.X) {
				t.Errorf("size %d: %q covers %v and is %v wide, want %v", size, text, got, f.Width(text), want)
			}
		}
		if !same(plain(f, "B字€"), plain(f, "😀😀😀")) {
			t.Errorf("size %d: blank cells are not boxes", size)
		}
	}
}

func TestBrokenGBKNamesTheFileAndCause(t *testing.T) {
	fsys := gbkFiles(12)
	for _, c := range []struct {
		asc, gbk string
		size     int
		want     string
	}{
		{"ASC", "GBK", 16, "ASC: file is 1536 bytes long, but a table of size 16 is 2048 or 4096"},
		{"", "ASC", 12, "ASC: file is 1536 bytes long, but a table of size 12 is 577584"},
		{"ASC", "GBK12", 12, "GBK12: file does not exist"},
		{"ASC", "GBK", 0, "size 0 is not from 8 to 32"},
		{"", "", 12, "neither an ASC nor a GBK file"},
	} {
		if _, err := font.LoadGBK(fsys, c.asc, c.gbk, c.size); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error = %v, want one with %q", err, c.want)
		}
	}
}

func FuzzLoadGBK(f *testing.F) {
	fsys := gbkFiles(12)
	f.Add(fsys["ASC"].Data, 12, true, "A汉€\uE4C5\x7F")
	f.Add(make([]byte, 256*17*2), 17, false, "~汉")
	f.Fuzz(func(t *testing.T, asc []byte, size int, chinese bool, text string) {
		gbk := ""
		if chinese {
			gbk = "GBK"
		}
		loaded, err := font.LoadGBK(fstest.MapFS{"ASC": {Data: asc}, "GBK": fsys["GBK"]}, "ASC", gbk, size)
		if err != nil {
			if !strings.Contains(err.Error(), "ASC") && !strings.Contains(err.Error(), "GBK") {
				t.Fatalf("error %q names no file", err)
			}
			return
		}
		if got := ink(plain(loaded, text)); float64(got.Max.Y) > loaded.Height(text) {
			t.Fatalf("%q covers %v, but is %v high", text, got, loaded.Height(text))
		}
	})
}
