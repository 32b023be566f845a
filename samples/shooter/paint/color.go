//go:build generate

package main

import "image/color"

// An rgba is a premultiplied colour, with channels from 0 to 1.
type rgba struct{ r, g, b, a float64 }

func hex(c int) rgba {
	return rgba{float64(c>>16) / 255, float64(c>>8&255) / 255, float64(c&255) / 255, 1}
}

func (c rgba) plus(d rgba) rgba           { return rgba{c.r + d.r, c.g + d.g, c.b + d.b, c.a + d.a} }
func (c rgba) times(k float64) rgba       { return rgba{c.r * k, c.g * k, c.b * k, c.a * k} }
func (c rgba) over(d rgba) rgba           { return c.plus(d.times(1 - c.a)) }
func (c rgba) mix(d rgba, t float64) rgba { return c.times(1 - unit(t)).plus(d.times(unit(t))) }

// lit scales c's brightness, and add shines light on it. Neither changes its alpha.
func (c rgba) lit(k float64) rgba { return rgba{c.r * k, c.g * k, c.b * k, c.a} }
func (c rgba) add(light rgba, k float64) rgba {
	return rgba{c.r + light.r*k, c.g + light.g*k, c.b + light.b*k, c.a}
}

func (c rgba) straight() color.NRGBA {
	if c.a < 0.5/255 {
		return color.NRGBA{}
	}
	level := func(v float64) uint8 { return uint8(unit(v)*255 + 0.5) }
	return color.NRGBA{level(c.r / c.a), level(c.g / c.a), level(c.b / c.a), level(c.a)}
}

// ramp returns the colour that lies t of the way through evenly spaced stops.
func ramp(t float64, stops ...int) rgba {
	t = unit(t) * float64(len(stops)-1)
	i := min(int(t), len(stops)-2)
	return hex(stops[i]).mix(hex(stops[i+1]), t-float64(i))
}

func unit(v float64) float64 { return min(max(v, 0), 1) }

// smooth eases from 0 to 1 as v goes from one number to another.
func smooth(from, to, v float64) float64 {
	t := unit((v - from) / (to - from))
	return t * t * (3 - 2*t)
}
