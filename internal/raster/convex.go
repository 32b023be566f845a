package raster

import "slices"

// FirstPixel returns the first pixel whose centre is at or after a position in
// steps of 1/SubPixels.
func FirstPixel[T int32 | int64](position T) T { return (position + SubPixels/2 - 1) >> 4 }

// An edge steps down a side of a polygon, one row at a time and with no rounding
// error, so that polygons which share the side agree about every pixel.
type edge struct {
	top, bottom int32 // it crosses the centres of the rows top <= y < bottom
	x           int64 // the first pixel of the row whose centre is on the edge or right of it

	step, rest, restStep, divisor int64
}

// newEdge returns the part of the line between a and b that is in the rows of box.
func newEdge(box Box, a, b Vertex) edge {
	if a.Y > b.Y {
		a, b = b, a
	}
	e := edge{top: max(FirstPixel(a.Y), int32(box.Y0)), bottom: min(FirstPixel(b.Y), int32(box.Y1))}
	if e.top >= e.bottom {
		return e
	}
	dx, dy := int64(b.X-a.X), int64(b.Y-a.Y)
	down := int64(e.top*SubPixels + SubPixels/2 - a.Y)
	e.divisor = dy * SubPixels
	e.x, e.rest = floorDiv(int64(a.X-SubPixels/2)*dy+down*dx+e.divisor-1, e.divisor)
	e.step, e.restStep = floorDiv(dx*SubPixels, e.divisor)
	return e
}

// next returns the values of e.x and e.rest one row down. They are passed, not
// kept in e, so that a loop holds them in registers.
func (e *edge) next(x, rest int64) (int64, int64) {
	rest += e.restStep - e.divisor
	short := rest >> 63 // -1 if the fractions have not yet made a whole pixel
	return x + e.step + 1 + short, rest + e.divisor&short
}

// floorDiv returns a/b rounded down and what remains, for b > 0.
func floorDiv(a, b int64) (quotient, rest int64) {
	quotient, rest = a/b, a%b
	negative := rest >> 63
	return quotient + negative, rest + b&negative
}

// convexSpans returns the pixels of box whose centres are inside a convex polygon,
// or on a left or top side of it. They are valid until the next spans are made.
func (r *renderer) convexSpans(box Box, polygon []Vertex) []Span {
	h := int(box.Y1) - int(box.Y0)
	rows := slices.Grow(r.spans[:0], h)[:h]
	for i := range rows {
		rows[i].X0, rows[i].X1 = MaxCoordinate, -MaxCoordinate
	}
	from := polygon[len(polygon)-1]
	for _, to := range polygon {
		if e := newEdge(box, from, to); e.top < e.bottom {
			crossed := rows[e.top-int32(box.Y0) : e.bottom-int32(box.Y0)]
			x, rest := e.x, e.rest
			for i := range crossed {
				s := &crossed[i]
				s.X0, s.X1 = min(s.X0, int32(x)), max(s.X1, int32(x))
				x, rest = e.next(x, rest)
			}
		}
		from = to
	}
	n := 0
	for i := range rows {
		x0, x1 := max(rows[i].X0, int32(box.X0)), min(rows[i].X1, int32(box.X1))
		if x0 < x1 {
			s := &rows[n]
			s.X0, s.X1, s.Y = x0, x1, int32(box.Y0)+int32(i)
			n++
		}
	}
	r.spans = rows[:n]
	return r.spans
}
