package casing

import (
	"image"
	"math"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/geom"
)

// A colour is 0xRRGGBB.
type colour uint32

// mix returns the colour that is t/256 of the way from c to d.
func (c colour) mix(d colour, t int) colour {
	a, b := colour(256-t), colour(t)
	return (c&0xff00ff*a+d&0xff00ff*b+0x800080)>>8&0xff00ff | (c&0xff00*a+d&0xff00*b+0x8000)>>8&0xff00
}

// An ink shades from one colour at the top of a layer to another at the bottom.
type ink struct {
	top, bottom colour
	opacity     int // out of 256
}

func flat(c colour) ink              { return ink{c, c, 256} }
func shaded(top, bottom colour) ink  { return ink{top, bottom, 256} }
func tint(c colour, opacity int) ink { return ink{c, c, opacity} }

// A layer is one coat of ink, through a shape or the mask of some text.
type layer struct {
	condition
	bounds image.Rectangle
	ink    ink
	mask   *image.Alpha

	shape shape
	drop  float64 // how far the shape is moved down
	grow  float64 // how far its edge is moved out
	blur  float64 // how far the edge fades each way: half a pixel for a sharp one
}

// A condition says when and where a layer shows.
type condition struct {
	ifHeld, unlessHeld buttons.Button
	followsNub         bool
}

// paint draws the part of the layer that lies in clip.
func (l *layer) paint(dst *image.RGBA, clip image.Rectangle) {
	r := l.bounds.Intersect(clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c := l.ink.top.mix(l.ink.bottom, (y-l.bounds.Min.Y)*256/l.bounds.Dy())
		row := dst.Pix[dst.PixOffset(r.Min.X, y):][:4*r.Dx()]
		if l.mask == nil {
			l.paintRow(row, image.Pt(r.Min.X, y), c)
			continue
		}
		for x, a := range l.mask.Pix[l.mask.PixOffset(r.Min.X, y):][:r.Dx()] {
			blend(row[4*x:][:4], c, int(a)*l.ink.opacity/255)
		}
	}
}

// paintRow paints a row of pixels that begins at start. It measures the distance to the shape only
// where the cover may change: if a pixel is n pixels from the band in which the edge fades, the
// next n are on the same side of that band.
func (l *layer) paintRow(row []byte, start image.Point, c colour) {
	p := vec(start).Add(geom.V(0.5, 0.5-l.drop))
	for len(row) > 0 {
		d, run := l.shape.distance(p)
		d -= l.grow
		n := min(max(1, int(run), int(math.Abs(d)-l.blur)), len(row)/4)
		switch {
		case d <= -l.blur:
			blend(row[:4*n], c, l.ink.opacity)
		case d < l.blur:
			cover := int((l.blur - d) / l.blur * 128)
			if l.blur > 1 {
				cover = cover * cover * (768 - 2*cover) >> 16 // eases in and out
			}
			blend(row[:4*n], c, cover*l.ink.opacity>>8)
		}
		row = row[4*n:]
		p.X += float64(n)
	}
}

// blend moves pixels t/256 of the way to an opaque c.
func blend(pixels []byte, c colour, t int) {
	if t == 256 {
		pixels[0], pixels[1], pixels[2], pixels[3] = byte(c>>16), byte(c>>8), byte(c), 0xff
		for n := 4; n < len(pixels); n *= 2 {
			copy(pixels[n:], pixels[:n])
		}
		return
	}
	for p := pixels; len(p) >= 4; p = p[4:] {
		m := (colour(p[0])<<16 | colour(p[1])<<8 | colour(p[2])).mix(c, t)
		p[0], p[1], p[2], p[3] = byte(m>>16), byte(m>>8), byte(m), byte(colour(p[3]).mix(0xff, t))
	}
}
