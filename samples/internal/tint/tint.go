// Package tint mixes the samples' colours, with the same result on every machine.
package tint

import (
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Mix returns the colour that lies t of the way from a to b, with t kept to 0..1.
func Mix(a, b screen.Color, t float64) screen.Color {
	k := screen.Color(geom.Clamp(t, 0, 1) * 256)
	var c screen.Color
	for shift := 0; shift < 32; shift += 8 {
		c |= ((a>>shift&255)*(256-k) + (b>>shift&255)*k) >> 8 << shift
	}
	return c
}

// Faded returns c with its alpha multiplied by t.
func Faded(c screen.Color, t float64) screen.Color { return Mix(c&0xFFFFFF, c, t) }
