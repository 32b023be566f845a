package screen

import (
	"image"
	"image/color"
)

// smoothChroma returns a decoded JPEG in RGB. Most keep their colour at half size,
// which package image would enlarge into blocks. Like browsers, and the decoder in
// JGE, it takes three parts of the nearest sample and one of the next instead.
func smoothChroma(m *image.YCbCr) image.Image {
	var halfX, halfY bool
	switch m.SubsampleRatio {
	case image.YCbCrSubsampleRatio420:
		halfX, halfY = true, true
	case image.YCbCrSubsampleRatio422:
		halfX = true
	case image.YCbCrSubsampleRatio440:
		halfY = true
	default:
		return m
	}
	// beyond returns a pixel of the next nearest sample.
	beyond := func(half bool, i, size int) int {
		if !half {
			return i
		}
		return max(0, min(i-1+2*(i&1), size-1))
	}
	rgb := image.NewNRGBA(m.Rect)
	for y := range m.Rect.Max.Y {
		farY := beyond(halfY, y, m.Rect.Max.Y)
		for x := range m.Rect.Max.X {
			farX := beyond(halfX, x, m.Rect.Max.X)
			near, across, down, far := m.COffset(x, y), m.COffset(farX, y), m.COffset(x, farY), m.COffset(farX, farY)
			mix := func(c []uint8) int {
				return 9*int(c[near]) + 3*int(c[across]) + 3*int(c[down]) + int(c[far]) - 16*128
			}
			rgb.SetNRGBA(x, y, jfifColor(m.Y[m.YOffset(x, y)], mix(m.Cb), mix(m.Cr)))
		}
	}
	return rgb
}

// jfifColor converts a luma, and chromas in signed sixteenths, rounding only once.
func jfifColor(y uint8, cb, cr int) color.NRGBA {
	channel := func(chroma int) uint8 { return uint8(max(0, min(int(y)+(chroma+1<<19)>>20, 255))) }
	return color.NRGBA{R: channel(91881 * cr), G: channel(-22554*cb - 46802*cr), B: channel(116130 * cb), A: 255}
}
