package raster

import "math"

// roundedSpans returns the pixels of box whose centres are less than a radius from a
// rectangle, which may be a point. The vertices are its top left and bottom right
// corners, and the radius as an X. With no radius they are those that a Fill has.
func (r *renderer) roundedSpans(box Box, v []Vertex) []Span {
	low, high, radius := v[0], v[1], int64(v[2].X)
	r.spans = r.spans[:0]
	for y := int32(box.Y0); y < int32(box.Y1); y++ {
		centre := y*SubPixels + SubPixels/2
		if dy := int64(max(low.Y-centre, centre-high.Y, 0)); dy < radius {
			half := int32(math.Sqrt(float64(radius*radius - dy*dy - 1))) // exact, being under 2^52
			r.spans = appendSpan(r.spans, box, FirstPixel(low.X-half), FirstPixel(high.X+half+1), y)
		} else if radius == 0 && low.Y <= centre && centre < high.Y {
			r.spans = appendSpan(r.spans, box, FirstPixel(low.X), FirstPixel(high.X), y)
		}
	}
	return r.spans
}

// borderSpans returns the pixels of c's box that are in a convex shape and next to a
// pixel that is not: above, below or to a side.
func (r *renderer) borderSpans(c *Command, vertices []Vertex) []Span {
	// The shape's spans go one pixel beyond the box, so that clipping makes no border.
	// A box cannot grow past MaxSide, but no target needs it to.
	b := c.Box
	around := Box{b.X0 - 1, b.Y0 - 1, min(b.X1, MaxSide-1) + 1, min(b.Y1, MaxSide-1) + 1}
	var rows []Span
	if c.Kind == RoundedBorder {
		rows = r.roundedSpans(around, vertices)
	} else {
		rows = r.convexSpans(around, vertices)
	}
	r.border = r.border[:0]
	for i, s := range rows {
		if s.Y < int32(b.Y0) || s.Y >= int32(b.Y1) {
			continue
		}
		if i > 0 && i < len(rows)-1 && rows[i+1].Y-rows[i-1].Y == 2 {
			inner0, inner1 := max(s.X0+1, rows[i-1].X0, rows[i+1].X0), min(s.X1-1, rows[i-1].X1, rows[i+1].X1)
			if inner0 < inner1 {
				r.border = appendSpan(r.border, b, s.X0, inner0, s.Y)
				s.X0 = inner1
			}
		}
		r.border = appendSpan(r.border, b, s.X0, s.X1, s.Y)
	}
	return r.border
}
