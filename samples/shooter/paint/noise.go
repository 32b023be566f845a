//go:build generate

package main

import "math"

// hash returns a number from 0 to 1 that looks random.
func hash(x, y, seed int) float64 {
	h := uint32(x)*0x9E3779B1 + uint32(y)*0x85EBCA77 + uint32(seed)*0xC2B2AE3D
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float64(h^h>>15) / (1 << 32)
}

// noiseWidth is the distance along x after which clouds repeat.
const noiseWidth = 8

// clouds is noise from 0 to 1 with detail at several scales.
func clouds(x, y float64, octaves, seed int) float64 {
	sum, weight, period := 0.5, 0.8, noiseWidth
	for o := range octaves {
		i, j := int(math.Floor(x)), int(math.Floor(y))
		u, v := x-float64(i), y-float64(j)
		corner := func(di, dj int) float64 {
			sin, cos := math.Sincos(2 * math.Pi * hash(((i+di)%period+period)%period, j+dj, seed*16+o))
			return cos*(u-float64(di)) + sin*(v-float64(dj))
		}
		s, t := smooth(0, 1, u), smooth(0, 1, v)
		sum += weight * ((corner(0, 0)*(1-s)+corner(1, 0)*s)*(1-t) + (corner(0, 1)*(1-s)+corner(1, 1)*s)*t)
		x, y, weight, period = 2*x+0.37, 2*y+0.71, weight*0.52, 2*period
	}
	return unit(sum)
}

// bell is 1 at 0, and fades over about width to each side.
func bell(v, width float64) float64 { return math.Exp(-v * v / (width * width)) }
