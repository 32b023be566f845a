package raster

// A Stretch often only moves or mirrors its texels: a flashed or a flipped quad does, and so does
// scenery that the filter scrolls by parts of a pixel. Such texels lie in rows, and need not be
// looked for one by one.

// paintMoved draws a Stretch whose texels lie in rows, and reports whether c is one.
func (r *renderer) paintMoved(c *Command, m *Mapping) bool {
	const one = 1 << FracBits
	mirrored := m.U.DX == -one && c.Sampling&Linear == 0
	if m.U.DX != one && !mirrored || m.V.DY != one || m.U.DY != 0 || m.V.DX != 0 {
		return false
	}
	u, v := c.sixteenths(m.U.Start), c.sixteenths(m.V.Start)
	w, h := c.Box.Size()
	across, down := c.Source.Size()
	left, right := inside(u, w, across)
	top, bottom := inside(v, h, down)
	t, x := c.Texture, int(u>>4)+left // the leftmost texel
	if mirrored {
		left, right = inside(int64(across-1)<<4-u, w, across)
		x = int(u>>4) - (right - 1)
	}
	first := t.offset(c.Source) + (int(v>>4)+top)*t.Width + x
	for ; mirrored && first < overrun && top < bottom; top++ {
		first += t.Width // the kernel reads to the left of a row, which must not be before the texture
	}

	inner := Box{c.Box.X0 + int16(left), c.Box.Y0 + int16(top), c.Box.X0 + int16(right), c.Box.Y0 + int16(bottom)}
	if inner != c.Box {
		if right-left < minMovedWidth || inner.Empty() {
			return false
		}
		r.paintTexture(c, r.spansAround(inner, c.Box), m, nil) // which clamps or wraps their texels
	}
	j := &r.job
	switch j.moved.U, j.moved.V = uint16(u&15), uint16(v&15); {
	case mirrored:
		j.source = fromRowsMirrored
	case (u|v)&15 != 0:
		j.source = fromRowsMoved
	default:
		j.source = fromRows
	}
	j.src, j.srcStride, j.shades = t.Pix[first:], int32(t.Width), false
	j.origin.X, j.origin.Y = int32(inner.X0), int32(inner.Y0)
	r.blendSpans(c, r.boxSpans(inner), c.Color, t.Opaque)
	return true
}

// sixteenths returns where c samples for a value of its mapping, in sixteenths of a texel from the
// centre of the first.
func (c *Command) sixteenths(position int64) int64 {
	if c.Sampling&Linear == 0 {
		return position >> FracBits << 4
	}
	return position>>(FracBits-4) - 8
}

// inside takes a row of n pixels that sample a row of texels, one texel apart, beginning at start
// sixteenths. It returns the pixels from <= i < to that sample between the centres of the first
// and the last texel, and so need no clamping.
func inside(start int64, n, texels int) (from, to int) {
	clamp := func(i int64) int { return int(min(max(i, 0), int64(n))) }
	return clamp(-(start >> 4)), clamp((int64(texels-1)<<4-start)>>4 + 1)
}

// Below this width, drawing the edges of a moved picture separately costs more than it gains.
const minMovedWidth = 32

// spansAround returns the pixels of outer that are not in inner, valid until the next spans are made.
func (r *renderer) spansAround(inner, outer Box) []Span {
	r.spans = r.spans[:0]
	left, right := int32(outer.X0), int32(outer.X1)
	for y := int32(outer.Y0); y < int32(outer.Y1); y++ {
		if y < int32(inner.Y0) || y >= int32(inner.Y1) {
			r.spans = appendSpan(r.spans, outer, left, right, y)
		} else {
			r.spans = appendSpan(r.spans, outer, left, int32(inner.X0), y)
			r.spans = appendSpan(r.spans, outer, int32(inner.X1), right, y)
		}
	}
	return r.spans
}
