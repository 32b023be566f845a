package raster

// A Stretch often only moves its texels: a flashed quad is one, and so is scenery that the filter
// scrolls by parts of a pixel. Its texels lie in rows, and need not be looked for one by one.

// movedBy reports whether c only moves its texels. If so, the position of its first pixel is (u, v)
// sixteenths of a texel from the centre of the first.
func (c *Command) movedBy(m *Mapping) (u, v int64, ok bool) {
	const one = 1 << FracBits
	ok = m.U.DX == one && m.V.DY == one && m.U.DY == 0 && m.V.DX == 0
	if c.Sampling&Linear == 0 {
		return m.U.Start >> FracBits << 4, m.V.Start >> FracBits << 4, ok
	}
	return m.U.Start>>(FracBits-4) - 8, m.V.Start>>(FracBits-4) - 8, ok
}

// inside returns the pixels from <= i < to, of n, whose positions lie between the centres of the
// first and the last of so many texels.
func inside(first int64, n, texels int) (from, to int16) {
	clamp := func(i int64) int16 { return int16(min(max(i, 0), int64(n))) }
	return clamp(-(first >> 4)), clamp((int64(texels-1)<<4-first)>>4 + 1)
}

// paintMoved draws a Stretch that only moves its texels, and reports whether c is one.
func (r *renderer) paintMoved(c *Command, m *Mapping) bool {
	u, v, ok := c.movedBy(m)
	if !ok {
		return false
	}
	w, h := c.Box.Size()
	across, down := c.Source.Size()
	left, right := inside(u, w, across)
	top, bottom := inside(v, h, down)
	inner := Box{c.Box.X0 + left, c.Box.Y0 + top, c.Box.X0 + right, c.Box.Y0 + bottom}
	if right-left < minMovedWidth && inner != c.Box || inner.Empty() {
		return false
	}
	if inner != c.Box { // the texels at the edges are clamped or wrapped
		r.paintTexture(c, r.spansAround(inner, c.Box), m, nil)
	}
	j, t := &r.job, c.Texture
	j.source, j.shades = fromRows, false
	if j.moved.U, j.moved.V = uint16(u&15), uint16(v&15); (u|v)&15 != 0 {
		j.source = fromRowsMoved
	}
	j.src, j.srcStride = t.Pix[t.offset(c.Source)+(int(v>>4)+int(top))*t.Width+int(u>>4)+int(left):], int32(t.Width)
	j.origin.X, j.origin.Y = int32(inner.X0), int32(inner.Y0)
	r.blendSpans(c, r.boxSpans(inner), c.Color, t.Opaque)
	return true
}

// A picture narrower than this gains less than its edges cost.
const minMovedWidth = 32

// spansAround returns the pixels of outer that are not in inner, valid until the next spans are made.
func (r *renderer) spansAround(inner, outer Box) []Span {
	r.spans = r.spans[:0]
	add := func(x0, x1, y int16) {
		if x0 < x1 {
			r.spans = append(r.spans, Span{int32(x0), int32(x1), int32(y)})
		}
	}
	for y := outer.Y0; y < outer.Y1; y++ {
		if y < inner.Y0 || y >= inner.Y1 {
			add(outer.X0, outer.X1, y)
		} else {
			add(outer.X0, inner.X0, y)
			add(inner.X1, outer.X1, y)
		}
	}
	return r.spans
}
