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

// paintBoxes draws the first of commands, which is a Clear, a Fill or a Blit, and
// any after it that can go with it. It returns how many it drew.
func (r *renderer) paintBoxes(commands []Command) int {
	switch c := &commands[0]; {
	case r.reference:
		r.paintBoxReference(c)
	case c.Kind == Clear && c.Texture != nil:
		r.runBlocks(blitSet, c.Texture.Pix, c.Texture.Width, false, commands[:1])
		r.solid = c.Texture.Opaque
	case c.Kind == Clear:
		r.runBlocks(fillSet, r.row, 0, false, commands[:1])
		r.solid = c.Color.Opaque()
	case !r.hasKernel(c):
		r.paintBoxByRows(c)
	case c.Kind == Fill:
		return r.paintFills(commands)
	default:
		return r.paintBlits(commands)
	}
	return 1
}

// runBlocks applies k to the box of each command, with its colour and its part of src.
func (r *renderer) runBlocks(k kernel, src []Pixel, srcStride int, sparse bool, run []Command) {
	if runBatch(k, r.target, src, srcStride, sparse, run) {
		return
	}
	for i := range run {
		c := &run[i]
		w, h := c.Box.Size()
		first := int(c.Source.Y0)*srcStride + int(c.Source.X0)
		runKernel(k, r.target.Pix[r.target.offset(c.Box):], r.target.Width, src[first:], srcStride, w, h, c.Color)
	}
}

func (r *renderer) paintFills(commands []Command) (n int) {
	first, _ := fillKernel(commands[0].blend, commands[0].Color)
	for ; n < len(commands) && commands[n].Kind == Fill && commands[n].blend == commands[0].blend; n++ {
		k, color := fillKernel(commands[n].blend, commands[n].Color)
		if k != first {
			break
		}
		commands[n].Color = color // the command is used up
	}
	r.runBlocks(first, r.row, 0, false, commands[:n])
	return n
}

func (r *renderer) paintBlits(commands []Command) int {
	t, blend, plain := commands[0].Texture, commands[0].blend, commands[0].Color == White
	n := 1
	for ; n < len(commands); n++ {
		if c := &commands[n]; c.Texture != t || c.Kind != Blit || c.blend != blend || (c.Color == White) != plain {
			break
		}
	}
	k, texels := blitOver+kernel(blend), t.premultiplied
	if !plain || texels == nil {
		k, texels = tintOver+kernel(blend), t.Pix
	} else if t.Opaque && blend == blendOver {
		k = blitSet
	}
	r.runBlocks(k, texels, t.Width, t.sparse, commands[:n])
	return n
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
	clamped := c.Sampling&Wrap == 0 // as the vector kernels need
	if shading == nil && c.Texture != nil && clamped && r.hasKernel(c) {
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
		if c.Texture != nil && (!clamped || !runMapped(blitSet, r.row, 0, spans[i:i+1], c, m)) {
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
	blend := r.blend(c)
	ordinary, multiplies := blend.isOver(), blend.isMultiply()
	for i, p := range src[:len(dst)] {
		if tint != White {
			p = Modulate(p, tint)
		}
		if blend.Flash != 0 {
			p = flashed(p, blend.Flash)
		}
		switch d := dst[i]; {
		case multiplies && (p & d).Opaque():
			dst[i] = multiply(p, d)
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
