package picturetest_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/gopsp/gopsp/internal/picturetest"
)

// dot returns a grey picture with one pixel whose green is off by delta.
func dot(x, y, delta int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, 20, 20))
	for n := range 20 * 20 {
		img.Set(n%20, n/20, color.Gray{Y: 100})
	}
	img.Set(x, y, color.RGBA{R: 100, G: uint8(100 + delta), B: 100, A: 255})
	return img
}

func TestOutsideCountsWhatNoNeighbourExplains(t *testing.T) {
	plain := dot(0, 0, 0)
	for _, c := range []struct {
		name            string
		capture, render image.Image
		shift           image.Point
		want            int
	}{
		{"moved by one", dot(10, 10, 99), dot(11, 9, 99), image.Point{}, 0},
		{"moved by two", dot(10, 10, 99), dot(10, 12, 99), image.Point{}, 1},
		{"moved by two and shifted back", dot(10, 10, 99), dot(10, 12, 99), image.Pt(0, -1), 0},
		{"brighter by 8", dot(10, 10, 8), plain, image.Point{}, 0},
		{"brighter by 9", dot(10, 10, 9), plain, image.Point{}, 1},
		{"darker by 8", dot(10, 10, -8), plain, image.Point{}, 0},
		{"darker by 9", dot(10, 10, -9), plain, image.Point{}, 1},
		{"in the margin", dot(17, 10, 99), plain, image.Point{}, 0},
		{"just inside the margin", dot(16, 3, 99), plain, image.Point{}, 1},
	} {
		if got := picturetest.Outside(c.capture, c.render, c.shift); got != c.want {
			t.Errorf("%s: Outside = %d, want %d", c.name, got, c.want)
		}
	}
}
