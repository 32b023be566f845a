package picture

import (
	"image"
	"image/color"
)

// Shaded returns a dim grey copy of the second picture of [Compare], on which the differing
// pixels stand out by the size of their difference: a dark blue for the smallest, through
// purple, to magenta for the large ones. What is transparent in both pictures stays so.
func (d Diff) Shaded() *image.RGBA {
	out := image.NewRGBA(d.got.Bounds())
	d.each(func(p image.Point, size int) {
		if c := at(d.got, p); size > 0 || c.A > 0 {
			out.SetRGBA(p.X, p.Y, shade(c.R/12+c.G/12+c.B/12, size))
		}
	})
	return out
}

// shade returns the colour of a difference of this size on a grey, which is 63 at most.
func shade(grey uint8, size int) color.RGBA {
	if size == 0 {
		return color.RGBA{R: grey, G: grey, B: grey, A: 255}
	}
	const (
		leastBlue = 56        // so that a difference of one level can be found
		loudest   = 2 * large // the size that is pure magenta
	)
	towards := func(from, to uint8) uint8 {
		return uint8(int(from) + (int(to)-int(from))*min(size, loudest)/loudest)
	}
	return color.RGBA{R: towards(grey, 255), G: towards(grey, 0), B: towards(grey+leastBlue, 255), A: 255}
}
