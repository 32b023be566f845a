package screen

import (
	"image/color"

	"github.com/gopsp/gopsp/internal/raster"
)

// A Color is 0xAARRGGBB with straight, not premultiplied, alpha. The zero Color
// is transparent. It is a [color.Color].
type Color uint32

// Opaque black and white.
const (
	Black Color = 0xFF000000
	White Color = 0xFFFFFFFF
)

// RGB returns an opaque colour.
func RGB(r, g, b uint8) Color { return ARGB(255, r, g, b) }

// ARGB returns a colour with an alpha, from 0 (transparent) to 255 (opaque).
func ARGB(a, r, g, b uint8) Color {
	return Color(a)<<24 | Color(r)<<16 | Color(g)<<8 | Color(b)
}

// RGBA returns c's channels premultiplied and in 16 bits, as [color.Color] asks.
func (c Color) RGBA() (r, g, b, a uint32) {
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: uint8(c >> 24)}.RGBA()
}

// Mix returns the colour that lies t of the way from c to d, alpha included. It
// keeps t between 0 and 1.
func (c Color) Mix(d Color, t float64) Color {
	const pair = 0x00FF00FF // two channels are mixed at once
	k := share(t)
	redBlue := c&pair*(256-k) + d&pair*k
	alphaGreen := c>>8&pair*(256-k) + d>>8&pair*k
	return redBlue>>8&pair | alphaGreen&^pair
}

// Faded returns c with its alpha multiplied by opacity, which runs from 0 to 1.
func (c Color) Faded(opacity float64) Color { return c>>24*share(opacity)>>8<<24 | c&0xFFFFFF }

// share returns t in 256ths, from 0 to 256. A NaN gives 0.
func share(t float64) Color {
	if t >= 1 {
		return 256
	}
	if t > 0 {
		return Color(t * 256)
	}
	return 0
}

// toColor converts c. Straight colours are not premultiplied on the way, which
// would lose the faint ones.
func toColor(c color.Color) Color {
	switch c := c.(type) {
	case Color:
		return c
	case color.NRGBA:
		return ARGB(c.A, c.R, c.G, c.B)
	case color.NRGBA64:
		return ARGB(uint8(c.A>>8), uint8(c.R>>8), uint8(c.G>>8), uint8(c.B>>8))
	}
	return unpremultiply(c.RGBA())
}

// unpremultiply converts the results of a [color.Color]'s RGBA method.
func unpremultiply(r, g, b, a uint32) Color {
	if a == 0 {
		return 0
	}
	straight := func(v uint32) uint8 { return uint8(min(v, a) * 0xFFFF / a >> 8) }
	return ARGB(uint8(a>>8), straight(r), straight(g), straight(b))
}

func (c Color) pixel() raster.Pixel { return raster.Pixel(swapRedBlue(uint32(c))) }

func pixelColor(p raster.Pixel) Color { return Color(swapRedBlue(uint32(p))) }

func swapRedBlue(v uint32) uint32 { return v&0xFF00FF00 | v>>16&0xFF | v&0xFF<<16 }
