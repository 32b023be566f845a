package font

import (
	"image"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A coverage finds how much of each pixel lies inside an outline. It does the
// job of golang.org/x/image/vector in integers alone: that package flattens
// curves, and fills large shapes, in floating point that differs between
// machines.
//
// Each row of pixels is crossed by 64 scan lines, one for each step of a 26.6
// coordinate. Where an edge crosses one, all to its right is covered or, for an
// edge that runs the other way, uncovered.
type coverage struct {
	origin fixed.Point26_6
	stride int
	// cells holds at first how much more each pixel is covered than the one to
	// its left, in 256ths of a pixel of scan line, and in the end the coverage.
	cells []int32
	pen   fixed.Point26_6
	crisp bool // a pixel is covered wholly if its crispPoint is, and else not at all
}

const (
	fullCoverage = 64 * 256

	// crispPoint is where a crisp pixel is sampled, in 64ths across and down. It is a little off the
	// centre, because the edges of many pixel fonts run through the centre, and rounding would put
	// some of them on one side and some on the other.
	crispPoint = 34
)

// fill returns the coverage of an outline that lies within bounds.
func fill(outline sfnt.Segments, bounds image.Rectangle, crisp bool) *coverage {
	c := &coverage{origin: fixed.P(bounds.Min.X, bounds.Min.Y), stride: bounds.Dx() + 2, crisp: crisp}
	c.cells = make([]int32, c.stride*bounds.Dy())
	var start fixed.Point26_6
	for _, s := range outline {
		p, q, r := s.Args[0].Sub(c.origin), s.Args[1].Sub(c.origin), s.Args[2].Sub(c.origin)
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			c.lineTo(start)
			c.pen, start = p, p
		case sfnt.SegmentOpLineTo:
			c.lineTo(p)
		case sfnt.SegmentOpQuadTo:
			c.curve(c.pen, p, q)
		case sfnt.SegmentOpCubeTo:
			c.curve(c.pen, p, q, r)
		}
	}
	c.lineTo(start)
	// Outlines are closed, so the sum is back at zero by the end of each row.
	for i := 1; i < len(c.cells); i++ {
		c.cells[i] += c.cells[i-1]
	}
	return c
}

// alpha returns the coverage of a pixel, counted from the corner of the bounds.
func (c *coverage) alpha(p image.Point) uint8 {
	v := c.cells[p.Y*c.stride+p.X]
	return uint8((min(max(v, -v), fullCoverage)*0xFF + fullCoverage/2) / fullCoverage)
}

func (c *coverage) lineTo(to fixed.Point26_6) {
	from, sign := c.pen, int32(1)
	c.pen = to
	if from.Y > to.Y {
		from, to, sign = to, from, -1
	}
	dx, dy := int64(to.X-from.X), int64(to.Y-from.Y)
	for i := range dy {
		x := 4*int64(from.X) + 2*dx*(2*i+1)/dy // in 256ths, half a step down
		y := int(from.Y) + int(i)
		cell, part := y/64*c.stride+int(x/256), int32(x%256)
		switch {
		case !c.crisp:
			c.cells[cell] += sign * (256 - part)
			c.cells[cell+1] += sign * part
		case y%64 != crispPoint:
		case part <= 4*crispPoint:
			c.cells[cell] += sign * fullCoverage
		default:
			c.cells[cell+1] += sign * fullCoverage
		}
	}
}

// curve follows a Bézier curve of three or four control points, by de
// Casteljau's construction with the divisions left to the end.
func (c *coverage) curve(points ...fixed.Point26_6) {
	const steps = 16
	for t := int64(1); t <= steps; t++ {
		var x, y [4]int64
		for i, p := range points {
			x[i], y[i] = int64(p.X), int64(p.Y)
		}
		divisor := int64(1)
		for n := len(points) - 1; n > 0; n-- {
			for i := range n {
				x[i], y[i] = x[i]*(steps-t)+x[i+1]*t, y[i]*(steps-t)+y[i+1]*t
			}
			divisor *= steps
		}
		c.lineTo(fixed.Point26_6{
			X: fixed.Int26_6((x[0] + divisor/2) / divisor),
			Y: fixed.Int26_6((y[0] + divisor/2) / divisor),
		})
	}
}
