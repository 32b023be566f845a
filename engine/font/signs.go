package font

import (
	"image"
	"slices"
)

// buttonSign returns the glyph for the sign of a face button, or nil for any
// other character. The signs are drawn here because bitmapfont's differ in size:
// even in its wide faces, × is half as wide as the rest.
func buttonSign(r rune) *glyph {
	const size, cellWidth = 9, 12
	art := [size]string{
		"....#.... ...###... #.......# #########",
		"....#.... .##...##. .#.....#. #.......#",
		"...#.#... .#.....#. ..#...#.. #.......#",
		"...#.#... #.......# ...#.#... #.......#",
		"..#...#.. #.......# ....#.... #.......#",
		"..#...#.. #.......# ...#.#... #.......#",
		".#.....#. .#.....#. ..#...#.. #.......#",
		".#.....#. .##...##. .#.....#. #.......#",
		"######### ...###... #.......# #########",
	}
	i := slices.Index([]rune("△○×□"), r)
	if i < 0 {
		return nil
	}
	// A sign stands on the baseline and is as tall as a capital.
	sign := image.Rect(1, defaultAscent-size, 1+size, defaultAscent)
	return stencil(cellWidth, defaultLineHeight, func(p image.Point) bool {
		return p.In(sign) && art[p.Y-sign.Min.Y][i*(size+1)+p.X-sign.Min.X] == '#'
	})
}
