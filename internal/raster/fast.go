package raster

// A kernel is one way of combining a block of a solid target with a colour, or
// with a block of texels. Each machine has its own runKernel for them.
type kernel uint8

const (
	fillSet  kernel = iota // the colour replaces the target
	fillOver               // the colour is premultiplied
	fillAdd                // likewise
	blitSet                // the texels replace the target
	blitOver               // the texels are premultiplied
	blitAdd                // likewise
	tintOver               // the texels are straight, and the colour tints them
	tintAdd                // likewise
)

// hasKernel reports whether a kernel can draw c.
func (r *renderer) hasKernel(c *Command) bool {
	return c.blend == blendOver && c.opaque() && (c.Texture == nil || c.Color == White) ||
		r.solid && c.blend < blendOther
}

// fillKernel returns the kernel and its colour for filling with p.
func fillKernel(blend blendID, p Pixel) (kernel, Pixel) {
	if blend == blendOver && p.Opaque() {
		return fillSet, p
	}
	return fillOver + kernel(blend), premultiply(p)
}

// paintBox draws a Clear, a Fill or a Blit.
func (r *renderer) paintBox(c *Command) {
	w, h := c.Box.Size()
	dst, stride := r.target.Pix[r.target.offset(c.Box):], r.target.Width
	switch t := c.Texture; {
	case r.reference:
		r.paintBoxReference(c)
	case c.Kind == Clear:
		runKernel(fillSet, dst, stride, dst, 0, w, h, c.Color)
		r.solid = c.Color.Opaque()
	case !r.hasKernel(c):
		r.paintBoxByRows(c)
	case t == nil:
		k, color := fillKernel(c.blend, c.Color)
		runKernel(k, dst, stride, dst, 0, w, h, color)
	case c.Color != White:
		runKernel(tintOver+kernel(c.blend), dst, stride, t.Pix[t.offset(c.Source):], t.Width, w, h, c.Color)
	case t.Opaque && c.blend == blendOver:
		runKernel(blitSet, dst, stride, t.Pix[t.offset(c.Source):], t.Width, w, h, 0)
	default:
		runKernel(blitOver+kernel(c.blend), dst, stride, t.premultiplied[t.offset(c.Source):], t.Width, w, h, 0)
	}
}

func (r *renderer) paintBoxByRows(c *Command) {
	t := c.Texture
	if t == nil {
		r.paintFast(c, r.boxSpans(c.Box), nil, nil)
		return
	}
	w, _ := c.Box.Size()
	for i, s := range r.boxSpans(c.Box) {
		r.blendRow(c, s, t.Pix[t.offset(c.Source)+i*t.Width:][:w], c.Color)
	}
}

func (r *renderer) paintFast(c *Command, spans []Span, m *Mapping, shading *Shading) {
	if shading == nil && c.Texture != nil && r.hasKernel(c) {
		k := tintOver + kernel(c.blend)
		if c.blend == blendOver && c.Color == White && c.Texture.Opaque {
			k = blitSet
		}
		if runMapped(k, r.target.Pix, r.target.Width, spans, c, m) {
			return
		}
	}
	// Colour that varies only from row to row is one plain colour for each span.
	varies := shading != nil && shading[0].DX|shading[1].DX|shading[2].DX|shading[3].DX != 0
	for i, s := range spans {
		row, color := r.row[s.X0:s.X1], c.Color
		if shading != nil {
			color = shading.color(c.Box, s.X0, s.Y)
		}
		if c.Texture != nil && !runMapped(blitSet, r.row, 0, spans[i:i+1], c, m) {
			sampleRow(row, c, m, s)
		}
		switch {
		case varies:
			shadeRow(row, c, shading, s)
			r.blendRow(c, s, row, White)
		case c.Texture != nil:
			r.blendRow(c, s, row, color)
		default:
			r.fillRow(c, s, color)
		}
	}
}

func (r *renderer) pixels(s Span) []Pixel { return r.target.Row(int(s.Y))[s.X0:s.X1] }

func (r *renderer) fillRow(c *Command, s Span, color Pixel) {
	dst := r.pixels(s)
	if r.solid && c.blend < blendOther {
		k, color := fillKernel(c.blend, color)
		runKernel(k, dst, 0, dst, 0, len(dst), 1, color)
		return
	}
	row := r.row[:len(dst)]
	runKernel(fillSet, row, 0, row, 0, len(row), 1, color)
	r.blendRow(c, s, row, White)
}

// blendRow blends tinted colours into a span, with any blend and on any target.
func (r *renderer) blendRow(c *Command, s Span, src []Pixel, tint Pixel) {
	dst := r.pixels(s)
	if r.solid && c.blend < blendOther {
		runKernel(tintOver+kernel(c.blend), dst, 0, src, 0, len(dst), 1, tint)
		return
	}
	blend, ordinary := r.blend(c), c.blend == blendOver
	for i, p := range src[:len(dst)] {
		if tint != White {
			p = Modulate(p, tint)
		}
		switch d := dst[i]; {
		case ordinary && p>>alpha == 0:
		case ordinary && (p.Opaque() || d>>alpha == 0):
			dst[i] = p
		case ordinary && d.Opaque():
			dst[i] = over(premultiply(p), d)
		default:
			dst[i] = blend.apply(p, d)
		}
	}
}
