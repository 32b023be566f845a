package form

import (
	"image"
	"image/color"
)

// What the game prints as it waits for a key, and once the real keyboard types.
const (
	Ready  = `Circle is "X"`
	Typing = `Circle is ""`
)

// Settled is printed ten frames after the start, a pause, or the last change of the buttons.
const Settled = "settled"

// Places on the screen: the game's rows, and those of HOME where it has no Memory stick item.
var (
	Name           = image.Pt(240, 116)
	FullScreen     = image.Pt(240, 136)
	Quit           = image.Pt(240, 156)
	HomeScreenshot = image.Pt(240, 128)
)

// Dave is the places to click for Shift, D, a, v, e and Done.
var Dave = []image.Point{{316, 212}, {95, 116}, {45, 116}, {109, 229}, {109, 129}, {270, 232}}

// HasSign reports whether part of a picture has some words in the colour of the handheld's signs.
func HasSign(picture image.Image, part image.Rectangle) bool {
	found := 0
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if color.RGBAModel.Convert(picture.At(x, y)) == (color.RGBA{R: 0xFF, G: 0xCC, B: 0x55, A: 0xFF}) {
				found++
			}
		}
	}
	return found > 200
}
