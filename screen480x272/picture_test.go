package screen_test

import (
	"bytes"
	"image"
	"strings"
	"testing"

	screen "github.com/gopsp/gopsp/screen480x272"
)

func at(s *screen.Screen, x, y int) screen.Color { return s.At(x, y).(screen.Color) }

func wantPixel(t *testing.T, s *screen.Screen, x, y int, want screen.Color) {
	t.Helper()
	if got := at(s, x, y); got != want {
		t.Errorf("pixel (%d,%d) = %08X, want %08X", x, y, got, want)
	}
}

func samePicture(a, b *screen.Screen) bool { return bytes.Equal(a.Image().Pix, b.Image().Pix) }

// whole returns a quad of all of img.
func whole(img image.Image) screen.Quad {
	t := screen.NewTexture(img)
	w, h := t.Size()
	return t.Quad(0, 0, w, h)
}

// texels returns a texture w wide, given row after row.
func texels(w int, colors ...screen.Color) *screen.Texture {
	s := screen.NewOffscreen(w, len(colors)/w)
	for i, c := range colors {
		s.Set(i%w, i/w, c)
	}
	return screen.NewTexture(s)
}

// letter returns a colour that sketch shows as c.
func letter(c byte) screen.Color { return screen.RGB(0, 0, c) }

// letters returns the quad "abc def" from the middle of an atlas of '!'.
func letters() screen.Quad {
	var colors []screen.Color
	for _, c := range []byte("!!!!!" + "!abc!" + "!def!" + "!!!!!") {
		colors = append(colors, letter(c))
	}
	return texels(5, colors...).Quad(1, 1, 3, 2)
}

// sketch spells out the rows of s, with a dot for a transparent pixel.
func sketch(s *screen.Screen) string {
	rows := make([]string, s.Bounds().Dy())
	for y := range rows {
		for x := range s.Bounds().Dx() {
			c := at(s, x, y)
			if c == 0 {
				c = '.'
			}
			rows[y] += string(rune(c & 0xFF))
		}
	}
	return strings.Join(rows, " ")
}
