//go:build generate

package main

import (
	"bytes"
	"image"
	"log"
	"math"
	"strings"
)

// A canvas is a picture in inks. Beyond its edges it is blank.
type canvas struct {
	w, h int
	inks []ink
}

func newCanvas(w, h int) *canvas { return &canvas{w, h, bytes.Repeat([]ink{blank}, w*h)} }

func (c *canvas) bounds() image.Rectangle { return image.Rect(0, 0, c.w, c.h) }

func xywh(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

func (c *canvas) at(x, y int) ink {
	if x < 0 || y < 0 || x >= c.w || y >= c.h {
		return blank
	}
	return c.inks[y*c.w+x]
}

func (c *canvas) opaque(x, y int) bool { return c.at(x, y) != blank && c.at(x, y) != shadow }

// set paints a pixel. Blank leaves it as it is, and shadow darkens what is there.
func (c *canvas) set(x, y int, v ink) {
	if v == blank || x < 0 || y < 0 || x >= c.w || y >= c.h {
		return
	}
	if v == shadow && c.opaque(x, y) {
		v = darker(c.at(x, y))
	}
	c.inks[y*c.w+x] = v
}

// fill paints each pixel of r with the ink that f gives it.
func (c *canvas) fill(r image.Rectangle, f func(x, y int) ink) *canvas {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			c.set(x, y, f(x, y))
		}
	}
	return c
}

// painted returns a new canvas whose inks f gives.
func painted(w, h int, f func(x, y int) ink) *canvas {
	return newCanvas(w, h).fill(xywh(0, 0, w, h), f)
}

func (c *canvas) put(src *canvas, left, top int) {
	c.fill(xywh(left, top, src.w, src.h), func(x, y int) ink { return src.at(x-left, y-top) })
}

func (c *canvas) doubled() *canvas {
	return painted(2*c.w, 2*c.h, func(x, y int) ink { return c.at(x/2, y/2) })
}

func (c *canvas) outlined(edge ink) *canvas {
	return painted(c.w, c.h, func(x, y int) ink {
		if !c.opaque(x, y) && (c.opaque(x-1, y) || c.opaque(x+1, y) || c.opaque(x, y-1) || c.opaque(x, y+1)) {
			return edge
		}
		return c.at(x, y)
	})
}

// ball paints the ellipse in r, lit from the upper left.
func (c *canvas) ball(r image.Rectangle, ramp string) {
	c.fill(r, func(x, y int) ink {
		u := float64(2*(x-r.Min.X)+1)/float64(r.Dx()) - 1
		v := float64(2*(y-r.Min.Y)+1)/float64(r.Dy()) - 1
		if u*u+v*v > 1 {
			return blank
		}
		return pick(ramp, 1.1-math.Hypot(u+0.3, v+0.45)*0.68)
	})
}

// leaves paints the ellipse in r as clumps of foliage, each lit on its own and the upper ones lighter.
func (c *canvas) leaves(r image.Rectangle, ramp string) {
	const clump = 9
	c.ball(r.Inset(2), ramp[:2])
	// The clumps follow a sunflower's spiral inwards, so that those in the middle lie on top.
	count := r.Dx() * r.Dy() / 30
	for i := range count {
		radius, angle := min(1, 1.15*math.Sqrt(float64(count-1-i)/float64(count))), 2.4*float64(i+r.Dy())
		u, v := radius*math.Cos(angle), radius*math.Sin(angle)
		x, y := (1+u)/2*float64(r.Dx()-clump), (1+v)/2*float64(r.Dy()-clump+1)
		level := 0.55 - 0.2*u - 0.45*v
		first := max(0, min(int(level*float64(len(ramp)-2)), len(ramp)-3))
		c.ball(xywh(r.Min.X+int(x+0.5), r.Min.Y+int(y+0.5), clump, clump-1), ramp[first:first+2]+ramp[first+1:first+3])
	}
}

// taper paints a trapezium whose top is narrower than r by inset on each side. The
// function gets each pixel's place in r, and how far across its row it is, from 0 to 1.
func (c *canvas) taper(r image.Rectangle, inset int, f func(x, y int, across float64) ink) {
	c.fill(r, func(x, y int) ink {
		x, y = x-r.Min.X, y-r.Min.Y
		margin := (inset*(r.Dy()-1-y) + r.Dy()/2) / max(r.Dy()-1, 1)
		if x < margin || x >= r.Dx()-margin {
			return blank
		}
		return f(x, y, (float64(x-margin)+0.5)/float64(r.Dx()-2*margin))
	})
}

// atlas lays out pictures of one size in rows.
func atlas(pictures []*canvas, columns int) *canvas {
	w, h := pictures[0].w, pictures[0].h
	all := newCanvas(columns*w, (len(pictures)+columns-1)/columns*h)
	for i, p := range pictures {
		all.put(p, i%columns*w, i/columns*h)
	}
	return all
}

func (c *canvas) paletted() *image.Paletted {
	m := image.NewPaletted(c.bounds(), palette)
	for i, v := range c.inks {
		index := strings.IndexByte(paletteInks, v)
		if index < 0 {
			log.Fatalf("%q is not an ink of the palette", v)
		}
		m.Pix[i] = uint8(index)
	}
	return m
}
