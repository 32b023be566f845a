package screen

import (
	"math"
	"slices"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/raster"
)

// This file turns positions into the integers of a command. Products are wrapped
// in float64 so that no machine fuses them with an addition, and every value is
// known to be in range before it becomes an integer.

const (
	// guard is how far from the origin a vertex can be, in pixels.
	guard = raster.MaxCoordinate / raster.SubPixels

	// nudge keeps a position that should be on the grid, but for the rounding of
	// floats, from dropping a whole step.
	nudge = 1.0 / (1 << 20)
)

// steps rounds a position down to the PSP's grid, and counts it in 1/16 pixels.
func steps(v float64) float64 { return math.Floor(float64(v*raster.SubPixels) + nudge) }

// wideSteps is steps as an integer. For a v that is far beyond the guard, or NaN, the result is
// only some place beyond the guard.
func wideSteps(v float64) int64 { return (nudges(v) + 1) >> 20 }

// nudges returns v in nudges, of which a step has 2^20. Adding a large constant leaves that number
// in the low bits of the sum, which is faster than rounding v and converting it.
func nudges(v float64) int64 {
	const large, largeBits = 3 << 27, 0x41B8 << 48
	return int64(math.Float64bits(v+large) - largeBits)
}

// gridSteps is wideSteps for a vertex, and reports whether v is within the guard.
func gridSteps(v float64) (int32, bool) {
	n := nudges(v)
	return int32((n + 1) >> 20), uint64(n+guard<<24) <= 2*guard<<24
}

// snap rounds a position down to the grid.
func snap(v float64) float64 { return float64(steps(v) / raster.SubPixels) }

// covered returns the pixels from <= i < to, out of low <= i < high, whose centres
// lie between the edges a and b, the greater one excluded. There are none for NaN.
func covered(a, b float64, low, high int16) (from, to int16) {
	if a > b {
		a, b = b, a
	}
	if !(a < float64(high) && b > float64(low)) {
		return 0, 0
	}
	from, to = low, high
	if a > float64(low) {
		n, _ := gridSteps(a)
		from = int16(raster.FirstPixel(n))
	}
	if b < float64(high) {
		n, _ := gridSteps(b)
		to = int16(raster.FirstPixel(n))
	}
	return from, to
}

// cover returns the pixels of the clip in the rectangle with the given opposite corners.
func (s *Screen) cover(x0, y0, x1, y1 float64) (b raster.Box) {
	left, okLeft := gridSteps(x0)
	top, okTop := gridSteps(y0)
	right, okRight := gridSteps(x1)
	bottom, okBottom := gridSteps(y1)
	if okLeft && okTop && okRight && okBottom {
		// Within the guard, integers do it with no branch that depends on the place.
		return s.clipped(raster.FirstPixel(min(left, right)), raster.FirstPixel(min(top, bottom)),
			raster.FirstPixel(max(left, right)), raster.FirstPixel(max(top, bottom)))
	}
	b.X0, b.X1 = covered(x0, x1, s.clip.X0, s.clip.X1)
	b.Y0, b.Y1 = covered(y0, y1, s.clip.Y0, s.clip.Y1)
	return b
}

// outline returns the vertices of a polygon under m, and the box of the clip's pixels that it
// may cover. What lies beyond the guard is cut off. The vertices are nil if, and only if, a
// number is not finite; they last until the next call.
func (s *Screen) outline(m *matrix, polygon ...geom.Vec) ([]raster.Vertex, raster.Box) {
	points, far := s.points[0][:0], false
	for _, p := range polygon {
		x, y := m.apply(p.X, p.Y)
		if reach := math.Abs(x) + math.Abs(y); !(reach < maxReach) {
			return nil, raster.Box{}
		} else if reach > guard {
			far = true
		}
		points = append(points, geom.Vec{X: x, Y: y})
	}
	if far {
		for range 4 {
			points, s.points[1] = cutAndTurn(s.points[1][:0], points), points
		}
	}
	s.points[0], s.vertices = points, slices.Grow(s.vertices[:0], 1)

	x0, y0, x1, y1 := int32(raster.MaxCoordinate), int32(raster.MaxCoordinate), int32(0), int32(0)
	for _, p := range points {
		x, _ := gridSteps(p.X)
		y, _ := gridSteps(p.Y)
		x0, y0, x1, y1 = min(x0, x), min(y0, y), max(x1, x), max(y1, y)
		s.vertices = append(s.vertices, raster.Vertex{X: x, Y: y})
	}
	return s.vertices, s.clipped(raster.FirstPixel(x0), raster.FirstPixel(y0), raster.FirstPixel(x1), raster.FirstPixel(y1))
}

// clipped returns the pixels of the clip with x0 <= x < x1 and y0 <= y < y1.
func (s *Screen) clipped(x0, y0, x1, y1 int32) raster.Box {
	x0, y0 = max(x0, int32(s.clip.X0)), max(y0, int32(s.clip.Y0))
	x1, y1 = min(x1, int32(s.clip.X1)), min(y1, int32(s.clip.Y1))
	if x0 >= x1 || y0 >= y1 {
		return raster.Box{}
	}
	return raster.Box{X0: int16(x0), Y0: int16(y0), X1: int16(x1), Y1: int16(y1)}
}

// maxReach is the distance past which a position counts as infinite. Below it, a
// product of two is finite.
const maxReach = 1e150

// cutAndTurn appends to out the part of a polygon with x <= guard, turned by a right
// angle. Four calls cut all four sides, and turn it back.
func cutAndTurn(out, polygon []geom.Vec) []geom.Vec {
	for i, p := range polygon {
		before := polygon[(i+len(polygon)-1)%len(polygon)]
		if (p.X > guard) != (before.X > guard) {
			in, beyond := before, p
			if in.X > guard {
				in, beyond = beyond, in
			}
			share := (guard - in.X) / (beyond.X - in.X)
			y := in.Y + float64(share*(beyond.Y-in.Y))
			out = append(out, geom.Vec{X: -min(max(y, min(in.Y, beyond.Y)), max(in.Y, beyond.Y)), Y: guard})
		}
		if p.X <= guard {
			out = append(out, geom.Vec{X: -p.Y, Y: p.X})
		}
	}
	return out
}

// fixed converts a value that fits to the fixed point of a [raster.Axis]. It rounds up because
// sampling rounds down: a pixel centred on the start of a texel must not fall short of it.
func fixed(v float64) int64 { return int64(math.Ceil(v * (1 << raster.FracBits))) }

// axis returns the axis with a start and steps, and reports whether they fit.
func axis(start, dx, dy float64) (raster.Axis, bool) {
	const limit = 1 << (62 - raster.FracBits)
	if !(math.Abs(start) < limit && math.Abs(dx) < limit && math.Abs(dy) < limit) {
		return raster.Axis{}, false
	}
	return raster.Axis{Start: fixed(start), DX: fixed(dx), DY: fixed(dy)}, true
}
