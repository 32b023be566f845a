//go:build generate

package main

import "math"

// A shape gives the distance from its edge, which is negative inside it.
type shape func(x, y float64) float64

func disc(cx, cy, r float64) shape { return rod(cx, cy, cx, cy, r) }

// rod is a line with a radius.
func rod(x0, y0, x1, y1, r float64) shape {
	dx, dy := x1-x0, y1-y0
	return func(x, y float64) float64 {
		t := unit(((x-x0)*dx + (y-y0)*dy) / (dx*dx + dy*dy + 1e-9))
		return math.Hypot(x-x0-t*dx, y-y0-t*dy) - r
	}
}

// polygon takes the x and y of each corner.
func polygon(xy ...float64) shape {
	return func(x, y float64) float64 {
		d, sign := math.Inf(1), 1.0
		for i := 0; i < len(xy); i += 2 {
			x0, y0, x1, y1 := xy[i], xy[i+1], xy[(i+2)%len(xy)], xy[(i+3)%len(xy)]
			d = min(d, rod(x0, y0, x1, y1, 0)(x, y))
			if (y0 > y) != (y1 > y) && x < x0+(y-y0)/(y1-y0)*(x1-x0) {
				sign = -sign
			}
		}
		return d * sign
	}
}

// hull is a polygon given by its lower half.
func hull(xy ...float64) shape {
	for i := len(xy) - 2; i >= 0; i -= 2 {
		xy = append(xy, xy[i], -xy[i+1])
	}
	return polygon(xy...)
}

// pair is s and its mirror image above the middle.
func pair(s shape) shape { return func(x, y float64) float64 { return s(x, math.Abs(y)) } }

// hoop is the edge of s, with a radius.
func hoop(s shape, r float64) shape {
	return func(x, y float64) float64 { return math.Abs(s(x, y)) - r }
}

// spokes is n copies of s around the middle, turned by an angle.
func spokes(s shape, n int, angle float64) shape {
	return func(x, y float64) float64 {
		sin, cos := math.Sincos(math.Remainder(math.Atan2(y, x)-angle, 2*math.Pi/float64(n)))
		return s(cos*math.Hypot(x, y), sin*math.Hypot(x, y))
	}
}

// A part is a piece of a machine: a plate whose edges are rounded over a distance
// of bevel or, if that is lamp, a light.
type part struct {
	shape shape
	color int
	bevel float64
}

const lamp = 0

// machine stacks parts, the first at the bottom. Each shades those under it.
func machine(parts ...part) shader {
	return func(x, y float64) (c rgba) {
		for _, p := range parts {
			d := p.shape(x, y)
			switch {
			case p.bevel == lamp && d < 0:
				c = hex(p.color).mix(hex(0xFFFFFF), -d/2.4)
			case p.bevel == lamp:
				c = hex(p.color).times(0.65 * bell(d+0.6, 2.2)).over(c)
			case d < 0:
				c = p.metal(x, y, d)
			case d < 0.6:
				c = hex(0x070914).times(0.75).over(c)
			case d < 5:
				c = c.lit(1 - 0.45*smooth(2.5, -1, p.shape(x+0.6, y-1.4)))
			}
		}
		return c
	}
}

// metal lights a point of p that is d from its edge: a warm sun from the upper
// right, and the blue of the nebula from the other side.
func (p part) metal(x, y, d float64) rgba {
	const e = 0.3
	slope := 0.92 * unit(1+d/p.bevel)
	nx := slope * (p.shape(x+e, y) - p.shape(x-e, y)) / (2 * e)
	ny := slope * (p.shape(x, y+e) - p.shape(x, y-e)) / (2 * e)
	nz := math.Sqrt(unit(1 - nx*nx - ny*ny))
	grain := 0.85 + 0.3*clouds(x/9, y/3, 2, 1)
	return hex(p.color).lit(grain*(0.24+0.95*sunlight(nx, ny, nz))).
		add(hex(0xFFF2DC), 0.6*math.Pow(unit(0.24*nx-0.42*ny+0.875*nz), 36)).
		add(hex(0x3C78E6), 0.4*unit(0.8*ny-0.5*nx-0.25))
}

// sunlight returns how squarely a surface with the given normal faces the sun.
func sunlight(nx, ny, nz float64) float64 { return unit(0.42*nx - 0.66*ny + 0.62*nz) }
