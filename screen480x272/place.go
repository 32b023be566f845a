package screen

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/raster"
)

// This file turns a caller's floats into the integers of a command. Products
// are wrapped in float64 so that no machine fuses them with an addition, and
// every value is known to be in range before it becomes an integer.

// oneTexel is 1 in the fixed point of a raster.Axis.
const oneTexel = 1 << raster.FracBits

// maxSprite is the size past which a sprite counts as infinite and is not drawn.
// Below it, a distance times a number of texels is finite.
const maxSprite = 1e300

// snap rounds a position down to the PSP's grid of 1/16 pixel.
func snap(v float64) float64 { return float64(math.Floor(v*16) / 16) }

// covered returns the pixels from <= i < to, out of size, whose centres lie
// between the edges a and b, the greater one excluded. There are none for NaN.
func covered(a, b float64, size int) (from, to int16) {
	if a > b {
		a, b = b, a
	}
	if !(a < float64(size) && b > 0) {
		return 0, 0
	}
	return int16(math.Ceil(max(a, 0) - 0.5)), int16(math.Ceil(min(b, float64(size)) - 0.5))
}

// cover returns the pixels of s in the rectangle with the given opposite corners.
func (s *Screen) cover(x0, y0, x1, y1 float64) (b raster.Box) {
	b.X0, b.X1 = covered(x0, x1, s.list.Target.Width)
	b.Y0, b.Y1 = covered(y0, y1, s.list.Target.Height)
	return b
}

// edges returns where q's sides are from its hot spot, scaled but not rotated.
// Where q is mirrored, left is greater than right or top than bottom.
func (q *Quad) edges() (left, top, right, bottom float64) {
	w, h := q.source.Size()
	hotX, hotY := float64(q.hotX), float64(q.hotY)
	scaleX, scaleY := float64(q.scaleX), float64(q.scaleY)
	return float64(-hotX * scaleX), float64(-hotY * scaleY),
		float64((float64(w) - hotX) * scaleX), float64((float64(h) - hotY) * scaleY)
}

// drawSprite completes c as a PSP sprite: the corners are snapped, and the texels
// are spread evenly from the first, at (x0, y0), to the last, at (x1, y1). If it
// is sideways, the texture's rows run along the screen's columns.
func (s *Screen) drawSprite(c *raster.Command, x0, y0, x1, y1 float64, sideways bool) {
	x0, y0, x1, y1 = snap(x0), snap(y0), snap(x1), snap(y1)
	c.Box = s.cover(x0, y0, x1, y1)
	wide, high := x1-x0, y1-y0
	if c.Box.Empty() || !(math.Abs(wide)+math.Abs(high) < maxSprite) {
		return
	}
	dx, dy := float64(c.Box.X0)+0.5-x0, float64(c.Box.Y0)+0.5-y0
	texelsWide, texelsHigh := c.Source.Size()
	w, h := float64(texelsWide), float64(texelsHigh)

	c.Kind = raster.Stretch
	switch {
	case sideways:
		s.list.AddMapped(c, raster.Mapping{
			U: raster.Axis{Start: fixed(dy * w / high), DY: fixed(w / high)},
			V: raster.Axis{Start: fixed(dx * h / wide), DX: fixed(h / wide)},
		})
	// The bilinear filter changes nothing where pixels and texels line up.
	case wide == w && high == h && (!c.Linear || x0 == math.Floor(x0) && y0 == math.Floor(y0)):
		c.Kind, c.Linear = raster.Blit, false
		c.Source.X0 += int16(dx)
		c.Source.Y0 += int16(dy)
		c.Source.X1 = c.Source.X0 + (c.Box.X1 - c.Box.X0)
		c.Source.Y1 = c.Source.Y0 + (c.Box.Y1 - c.Box.Y0)
		s.list.Add(c)
	default:
		s.list.AddMapped(c, raster.Mapping{
			U: raster.Axis{Start: fixed(dx * w / wide), DX: fixed(w / wide)},
			V: raster.Axis{Start: fixed(dy * h / high), DY: fixed(h / high)},
		})
	}
}

// drawRotated completes c as a walk over q's bounding box, which undoes the
// rotation and the scale to find each pixel's texel.
func (s *Screen) drawRotated(c *raster.Command, q *Quad, x, y float64) {
	x, y = snap(x), snap(y)
	sin, cos := geom.Sincos(float64(q.turns) * (2 * math.Pi))
	left, top, right, bottom := q.edges()
	x0, x1 := extent(left, right, cos, top, bottom, -sin)
	y0, y1 := extent(left, right, sin, top, bottom, cos)
	// The margin leaves it to the mapping to settle pixels on an edge.
	c.Box = s.cover(x+x0-1, y+y0-1, x+x1+1, y+y1+1)
	if c.Box.Empty() {
		return
	}
	dx, dy := float64(c.Box.X0)+0.5-x, float64(c.Box.Y0)+0.5-y
	u, okU := rotatedAxis(c.Box, dx, dy, cos, sin, q.scaleX, q.hotX)
	v, okV := rotatedAxis(c.Box, dx, dy, -sin, cos, q.scaleY, q.hotY)
	if okU && okV {
		c.Kind = raster.Rotate
		s.list.AddMapped(c, raster.Mapping{U: u, V: v})
	}
}

// extent returns the range of a*i + b*j, for a from a0 to a1 and b from b0 to b1.
func extent(a0, a1, i, b0, b1, j float64) (low, high float64) {
	a0, a1, b0, b1 = float64(a0*i), float64(a1*i), float64(b0*j), float64(b1*j)
	return min(a0, a1) + min(b0, b1), max(a0, a1) + max(b0, b1)
}

// rotatedAxis returns the texture axis that points along (dirX, dirY) on the
// screen, for a box whose first pixel is (dx, dy) from the hot spot. It reports
// false if the quad is not finite, or so thin that the axis would overflow.
func rotatedAxis(box raster.Box, dx, dy, dirX, dirY float64, scale, hot float32) (raster.Axis, bool) {
	start := float64(hot) + float64((float64(dx*dirX)+float64(dy*dirY))/float64(scale))
	stepX, stepY := dirX/float64(scale), dirY/float64(scale)
	w, h := box.Size()
	reach := math.Abs(start) + math.Abs(stepX*float64(w)) + math.Abs(stepY*float64(h))
	if math.IsNaN(reach) || reach >= 1<<(62-raster.FracBits) {
		return raster.Axis{}, false
	}
	return raster.Axis{Start: fixed(start), DX: fixed(stepX), DY: fixed(stepY)}, true
}

// fixed converts texels to fixed point. It rounds up because sampling rounds
// down: a pixel centred on the start of a texel must not fall short of it.
func fixed(texels float64) int64 { return int64(math.Ceil(texels * oneTexel)) }
