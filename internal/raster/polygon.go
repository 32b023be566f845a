package raster

import (
	"cmp"
	"slices"
)

// A side is an edge of a polygon, and whether it runs down (1) or up (-1).
type side struct {
	edge
	winding int
}

// polygonSpans returns the pixels of box about whose centres a polygon winds, with
// the same rule for its sides as convexSpans.
func (r *renderer) polygonSpans(box Box, polygon []Vertex) []Span {
	sides := r.sides[:0]
	from := polygon[len(polygon)-1]
	for _, to := range polygon {
		if e := newEdge(box, from, to); e.top < e.bottom {
			sides = append(sides, side{e, cmp.Compare(to.Y, from.Y)})
		}
		from = to
	}
	slices.SortFunc(sides, func(a, b side) int { return cmp.Compare(a.top, b.top) })
	r.sides, r.spans = sides, r.spans[:0]

	// The sides before first have ended, and those from last on have not begun.
	first, last := 0, 0
	for y := int32(box.Y0); y < int32(box.Y1); y++ {
		for last < len(sides) && sides[last].top == y {
			last++
		}
		for i := first; i < last; i++ {
			if sides[i].bottom == y {
				sides[i], sides[first] = sides[first], sides[i]
				first++
			}
		}
		crossing := sides[first:last]
		slices.SortFunc(crossing, func(a, b side) int { return cmp.Compare(a.x, b.x) })
		winding, start := 0, int32(0)
		for i := range crossing {
			s := &crossing[i]
			if winding == 0 {
				start = int32(s.x)
			}
			if winding += s.winding; winding == 0 {
				r.spans = appendSpan(r.spans, box, start, int32(s.x), y)
			}
			s.x, s.rest = s.next(s.x, s.rest)
		}
	}
	return r.spans
}

// appendSpan adds what box has of the pixels x0 <= x < x1 in row y.
func appendSpan(spans []Span, box Box, x0, x1, y int32) []Span {
	if x0, x1 = max(x0, int32(box.X0)), min(x1, int32(box.X1)); x0 < x1 {
		return append(spans, Span{x0, x1, y})
	}
	return spans
}
