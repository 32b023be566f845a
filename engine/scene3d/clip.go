package scene3d

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/raster"
)

// guard is how far from the centre of the viewport a triangle is cut, in pixels.
// The rasterizer does the rest, so few triangles need it.
const guard = 1 << 17

// sides is a set of the planes that bound what is drawn.
type sides uint8

const (
	tooNear sides = 1 << iota
	tooFar
	tooLeft
	tooRight
	tooHigh
	tooLow
	invalid // not a plane: the point has no position
)

// outside returns the planes that p, which has been through l, is beyond.
func (l *lens) outside(p Vec) (s sides) {
	x, y, reach := math.Abs(p.X), math.Abs(p.Y), guard*p.Z
	if !(x+y+math.Abs(p.Z) < 1e100) {
		return invalid
	}
	if p.Z >= l.near && p.Z <= l.far && x <= reach && y <= reach {
		return 0
	}
	for side := tooNear; side < invalid; side <<= 1 {
		if l.margin(p, side) < 0 {
			s |= side
		}
	}
	return s
}

// margin measures how far p is inside one plane.
func (l *lens) margin(p Vec, side sides) float64 {
	reach := float64(guard * p.Z)
	switch side {
	case tooNear:
		return p.Z - l.near
	case tooFar:
		return l.far - p.Z
	case tooLeft:
		return reach + p.X
	case tooRight:
		return reach - p.X
	case tooHigh:
		return reach + p.Y
	default:
		return reach - p.Y
	}
}

// addClipped adds the part of a triangle that is inside every plane, unless the
// sign of its area is that of hidden.
func (l *lens) addClipped(pen *raster.Pen, a, b, c *point, hidden int64) {
	// Each plane adds at most a corner, but for rounding.
	const room = 3 + 6
	var one, other [room]point
	polygon, spare := append(one[:0], *a, *b, *c), other[:0]
	for side := tooNear; side < invalid; side <<= 1 {
		if polygon, spare = l.cut(spare[:0], polygon, side), polygon; len(polygon) < 3 {
			return
		}
	}
	vertices, corners := make([]raster.Vertex, 0, room), make([]raster.Corner, 0, room)
	var area int64
	for i := range polygon {
		p := &polygon[i]
		l.project(p)
		vertices, corners = append(vertices, p.at), append(corners, p.Corner)
		area += raster.Area(vertices[0], vertices[max(i-1, 0)], p.at)
	}
	if area != 0 && area*hidden <= 0 {
		pen.AddFace(vertices, corners)
	}
}

// cut appends to out the part of a polygon that is inside one plane.
func (l *lens) cut(out, polygon []point, side sides) []point {
	from := &polygon[len(polygon)-1]
	fromMargin := l.margin(from.pos, side)
	for i := range polygon {
		to := &polygon[i]
		toMargin := l.margin(to.pos, side)
		// An edge is always measured from its inner end, so that the two triangles
		// which share it get the very same point.
		if fromMargin >= 0 && toMargin < 0 {
			out = append(out, l.between(from, to, fromMargin/(fromMargin-toMargin), side))
		} else if fromMargin < 0 && toMargin >= 0 {
			out = append(out, l.between(to, from, toMargin/(toMargin-fromMargin), side))
		}
		if toMargin >= 0 {
			out = append(out, *to)
		}
		from, fromMargin = to, toMargin
	}
	return out
}

// between returns the point on a plane that is a fraction t of the way from a to b.
func (l *lens) between(a, b *point, t float64, side sides) point {
	p := point{pos: a.pos.Lerp(b.pos, t)}
	// Rounding, which is coarse on a very long edge, must not undo a cut.
	switch {
	case side == tooFar:
		p.pos.Z = l.far
	case side == tooNear || p.pos.Z < l.near:
		p.pos.Z = l.near
	}
	p.U, p.V = geom.Lerp(a.U, b.U, t), geom.Lerp(a.V, b.V, t)
	for shift := 0; shift < 32; shift += 8 {
		level := geom.Lerp(float64(a.Color>>shift&0xFF), float64(b.Color>>shift&0xFF), t)
		p.Color |= raster.Pixel(level+0.5) << shift
	}
	return p
}
