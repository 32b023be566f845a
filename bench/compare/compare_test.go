package main

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAWrongPictureIsRefused(t *testing.T) {
	black := append([]byte("P6\n480 272\n255\n"), make([]byte, 3*480*272)...)
	for _, c := range []struct {
		scene         string
		pixels, level int
		want          string
	}{
		{"tiles", 480 * 272, 10, ""},
		{"tiles", 1, 11, "pixel (0, 0)"},
		{"rotated", 5000, 32, ""},
		{"rotated", 1, 33, "pixel (0, 0)"},
		{"rotated", 6000, 11, "6000 pixels"},
	} {
		dir := t.TempDir()
		for _, peer := range []string{"sdl2", "pixman"} {
			if err := os.WriteFile(filepath.Join(dir, c.scene+"-"+peer+".ppm"), black, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		got := image.NewRGBA(image.Rect(0, 0, 480, 272))
		for i := range c.pixels {
			got.Pix[4*i+2] = uint8(c.level)
		}
		err := checkPicture(got, dir, c.scene)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got error %v", c, err)
		}
	}
}

func TestTheTableComparesWithTheFasterPeer(t *testing.T) {
	var out strings.Builder
	printTable(&out, []*row{
		{name: "a", basic: true, gopsp: 10, sdl2: 20, pixman: 50},
		{name: "b", basic: true, gopsp: 10, sdl2: 90, pixman: 80},
		{name: "c", gopsp: 10, sdl2: 10, pixman: 10},
	})
	for _, want := range []string{"| 50.0 | 2.00 |", "| 80.0 | 8.00 |", "**4.00** |\n| `c` |"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, out.String())
		}
	}
}
