package picturetest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
)

// Letters returns a PNG file whose pixels' reds are the letters from "a" on, row by row, so that a
// test can spell what is drawn from it.
func Letters(width, height int, green, blue uint8) []byte {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.Set(i%width, i/width, color.NRGBA{R: uint8('a' + i), G: green, B: blue, A: 255})
	}
	var b bytes.Buffer
	if err := png.Encode(&b, img); err != nil {
		panic(err)
	}
	return b.Bytes()
}
