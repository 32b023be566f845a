//go:build generate

package main

import (
	"image/color"
	"strings"
)

// An ink is a letter that stands for a colour of the palette.
type ink = byte

const (
	blank  ink = '.'
	shadow ink = '_' // translucent
	black  ink = 'k'
)

// ramps are the whole palette, each from dark to light.
var ramps = []struct {
	inks string
	rgb  []uint32
}{
	{"knvVx", []uint32{0x211829, 0x352b4d, 0x514170, 0x8268a0, 0xe08ca0}},
	{"ABCDEw", []uint32{0x4a4860, 0x6c6a82, 0x7d7a90, 0x9d99a9, 0xd2c9c2, 0xfff4dc}},
	{"defGghi", []uint32{0x1c383c, 0x285646, 0x3e7c4a, 0x589750, 0x6aa854, 0x92c25e, 0xc8de7c}},
	{"abctsS", []uint32{0x4a2c30, 0x744531, 0xa06a3e, 0xc9985c, 0xdfba7c, 0xf0d8a0}},
	{"qroyY", []uint32{0x7c2a3e, 0xb8453f, 0xe47a40, 0xf8b84e, 0xffe88a}},
	{"uUlLm", []uint32{0x263a6b, 0x30649e, 0x3c84b4, 0x68b8cc, 0xbcf0e6}},
	{"Pp", []uint32{0xd48a6c, 0xf5c098}},
}

// palette holds the colours, and paletteInks their letters in the same order.
var palette, paletteInks = func() (color.Palette, string) {
	colors, inks := color.Palette{color.NRGBA{}, color.NRGBA{0x21, 0x18, 0x29, 0x50}}, "._"
	for _, r := range ramps {
		inks += r.inks
		for _, c := range r.rgb {
			colors = append(colors, color.NRGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 255})
		}
	}
	return colors, inks
}()

// translate returns the ink of to that stands where c does in from, or else c.
func translate(c ink, from, to string) ink {
	if i := strings.IndexByte(from, c); i >= 0 {
		return to[i]
	}
	return c
}

// darker returns an ink as it looks in the shade.
func darker(c ink) ink {
	return translate(c, "nvVxABCDEwefGghibctsSroyYUlLmPp", "knvVnAABDEdeffGhabctsqroyuUlLcP")
}

// pick returns the ink that lies at level, from 0 to 1, along a ramp.
func pick(ramp string, level float64) ink {
	return ramp[max(0, min(int(level*float64(len(ramp))), len(ramp)-1))]
}
