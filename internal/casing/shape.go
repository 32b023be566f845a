package casing

import (
	"image"
	"math"

	"github.com/gopsp/gopsp/geom"
)

// A shape is a part of the plane, in pixels.
type shape interface {
	// distance returns how far p is from the edge, negated if p is inside. The result
	// may be less than the true distance, but it never changes faster than p moves. It
	// stays the same for at least run pixels to the right of p.
	distance(p geom.Vec) (d, run float64)

	bounds() image.Rectangle
}

// A box is a rectangle with rounded corners.
type box struct {
	centre, half geom.Vec
	top, bottom  float64 // the corners' radii
}

func disc(centre geom.Vec, radius float64) box { return pill(centre, radius, radius) }

func pill(centre geom.Vec, halfWidth, halfHeight float64) box {
	return box{centre, geom.V(halfWidth, halfHeight), halfHeight, halfHeight}
}

// between returns the box with two opposite corners.
func between(a, b geom.Vec, top, bottom float64) box {
	return box{a.Add(b).Scale(0.5), b.Sub(a).Scale(0.5), top, bottom}
}

func (b box) distance(p geom.Vec) (d, run float64) {
	r := b.top
	if p.Y > b.centre.Y {
		r = b.bottom
	}
	x, y := math.Abs(p.X-b.centre.X)-b.half.X+r, math.Abs(p.Y-b.centre.Y)-b.half.Y+r
	switch {
	case x > 0 && y > 0:
		return length(geom.V(x, y)) - r, 0
	case x > y:
		return x - r, 0
	}
	return y - r, b.centre.X + b.half.X - r + min(y, 0) - p.X
}

func (b box) bounds() image.Rectangle {
	return image.Rectangle{Min: pixel(b.centre.Sub(b.half)), Max: pixel(b.centre.Add(b.half))}.Inset(-1)
}

// A stroke is a straight line with round ends.
type stroke struct {
	from, to geom.Vec
	radius   float64
}

// path returns strokes that join the points.
func path(radius float64, points ...geom.Vec) union {
	var u union
	for i, p := range points[1:] {
		u = append(u, stroke{points[i], p, radius})
	}
	return u
}

func (s stroke) distance(p geom.Vec) (d, run float64) {
	p, along := p.Sub(s.from), s.to.Sub(s.from)
	return length(p.Sub(along.Scale(geom.Clamp(p.Dot(along)/along.Dot(along), 0, 1)))) - s.radius, 0
}

func (s stroke) bounds() image.Rectangle {
	return disc(s.from, s.radius).bounds().Union(disc(s.to, s.radius).bounds())
}

// A union is all of several shapes.
type union []shape

func (u union) distance(p geom.Vec) (d, run float64) {
	d, run = u[0].distance(p)
	for _, s := range u[1:] {
		far, farRun := s.distance(p)
		if far < d {
			d, run, far, farRun = far, farRun, d, run
		}
		if run > farRun && run > far-d { // the further shape may catch up
			run = max(farRun, far-d)
		}
	}
	return d, run
}

func (u union) bounds() image.Rectangle {
	var r image.Rectangle
	for _, s := range u {
		r = r.Union(s.bounds())
	}
	return r
}

// An outline is a line along the edge of a shape.
type outline struct {
	of     shape
	radius float64
}

func (o outline) distance(p geom.Vec) (d, run float64) {
	d, run = o.of.distance(p)
	return math.Abs(d) - o.radius, run
}

func (o outline) bounds() image.Rectangle { return o.of.bounds().Inset(-int(o.radius) - 1) }

// length is quicker than [geom.Vec.Len], which guards against overflow.
func length(v geom.Vec) float64 { return math.Sqrt(v.Dot(v)) }

// pixel rounds v to whole pixels.
func pixel(v geom.Vec) image.Point {
	return image.Pt(geom.Int(math.Round(v.X)), geom.Int(math.Round(v.Y)))
}

func vec(p image.Point) geom.Vec { return geom.V(float64(p.X), float64(p.Y)) }
