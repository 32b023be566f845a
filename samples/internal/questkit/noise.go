//go:build generate

package main

import "math"

// period is the distance in pixels at which textures repeat, so that the cells of a map share tiles.
const period = 32

// hash returns a number from 0 to 1 that depends only on its arguments.
func hash(x, y, seed int) float64 {
	h := uint32(x)*0x2f6b4a27 + uint32(y)*0x9e3779b1 + uint32(seed+1)*0x7ed55d17
	h = (h ^ h>>15) * 0x85ebca6b
	h = (h ^ h>>13) * 0xc2b2ae35
	return float64(h>>8) / (1 << 24)
}

func wrap(v, n int) int { return (v%n + n) % n }

// blend interpolates between values that lie size pixels apart.
func blend(x, y, size int, value func(i, j int) float64) float64 {
	dx, dy := wrap(x, size), wrap(y, size)
	i, j := (x-dx)/size, (y-dy)/size
	u, v := (float64(dx)+0.5)/float64(size), (float64(dy)+0.5)/float64(size)
	return (value(i, j)*(1-u)+value(i+1, j)*u)*(1-v) + (value(i, j+1)*(1-u)+value(i+1, j+1)*u)*v
}

// noise is a smooth texture from 0 to 1 whose lumps are size pixels wide.
func noise(x, y, size int) float64 {
	return blend(x, y, size, func(i, j int) float64 { return hash(wrap(i, period/size), wrap(j, period/size), size) })
}

// stone returns which of a texture's stones, each about w by h pixels, covers a point, as a number from 0 to 1.
func stone(x, y, w, h int) float64 {
	nearest, which := math.Inf(1), 0.0
	x, y = wrap(x, period), wrap(y, period)
	for j := y/h - 1; j <= y/h+1; j++ {
		for i := x/w - 1; i <= x/w+1; i++ {
			a, b := wrap(i, period/w), wrap(j, period/h)
			dx := float64(x)/float64(w) - float64(i) - 0.2 - 0.6*hash(a, b, 1)
			dy := float64(y)/float64(h) - float64(j) - 0.2 - 0.6*hash(a, b, 2)
			if d := dx*dx + dy*dy; d < nearest {
				nearest, which = d, hash(a, b, 3)
			}
		}
	}
	return which
}

// masonry is a texture of stones, in a ramp's four inks: joint, dark stone, light stone and upper edge.
func masonry(x, y, w, h int, ramp string) ink {
	switch s := stone(x, y, w, h); {
	case s != stone(x+1, y, w, h) || s != stone(x, y+1, w, h):
		return ramp[0]
	case s != stone(x, y-1, w, h):
		return ramp[3]
	default:
		return pick(ramp[1:3], s)
	}
}
