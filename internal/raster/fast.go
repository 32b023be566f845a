package raster

// This file turns commands into jobs.

// texelKernel returns the kernel that blends straight texels with a tint.
func (r *renderer) texelKernel(blend blendID, tint Pixel, opaqueTexels bool) kernel {
	switch {
	case blend == blendOver && tint == White && opaqueTexels:
		return blitSet
	case blend == blendOver && !r.solid:
		return tintLayer
	case blend >= blendOther || !r.solid:
		return anyBlend
	case blend == blendAdd:
		return tintAdd
	case tint == White:
		return plainOver
	default:
		return tintOver
	}
}

// colorKernel returns the kernel that blends a colour. If it is no fill, it needs white texels.
func (r *renderer) colorKernel(blend blendID, opaque bool) kernel {
	switch {
	case blend == blendOver && opaque:
		return fillSet
	case blend == blendOver && r.solid:
		return fillOver
	case blend == blendAdd && r.solid:
		return fillAdd
	default:
		return r.texelKernel(blend, 0, false)
	}
}

func (k kernel) fills() bool { return k < blitSet }

// paintBoxes draws the first of commands, which is a Clear, a Fill or a Blit, and
// any after it that can go with it. It returns how many it drew.
func (r *renderer) paintBoxes(commands []Command) int {
	switch c := &commands[0]; {
	case r.reference:
		r.paintBoxReference(c)
	case c.Kind == Clear && c.Texture != nil:
		r.runBlocks(blitSet, c.Texture.Pix, c.Texture.Width, commands[:1])
		r.solid = c.Texture.Opaque
	case c.Kind == Clear:
		r.runBlocks(fillSet, r.whites, 0, commands[:1])
		r.solid = c.Color.Opaque()
	case c.Kind == Fill:
		return r.paintFills(commands)
	default:
		return r.paintBlits(commands)
	}
	return 1
}

func (r *renderer) runBlocks(k kernel, src []Pixel, srcStride int, run []Command) {
	j := &r.job
	j.kernel, j.src, j.srcStride, j.commands, j.last = k, src, int32(srcStride), run, &run[len(run)-1]
	units[0].blocks(j)
}

func (r *renderer) paintFills(commands []Command) int {
	first := &commands[0]
	k := r.colorKernel(first.blend, first.Color.Opaque())
	if k == anyBlend {
		r.paintColor(first, r.boxSpans(first.Box))
		return 1
	}
	n := 1
	for ; n < len(commands); n++ {
		if c := &commands[n]; c.Kind != Fill || r.colorKernel(c.blend, c.Color.Opaque()) != k {
			break
		}
	}
	r.job.sparse = false
	r.runBlocks(k, r.whites, 0, commands[:n])
	return n
}

func (r *renderer) paintBlits(commands []Command) int {
	first := &commands[0]
	t, blend, plain := first.Texture, first.blend, first.Color == White
	k, texels := r.texelKernel(blend, first.Color, t.Opaque), t.Pix
	switch premultiplied := plain && t.premultiplied != nil; {
	case k == anyBlend && plain && t.Opaque && r.solid && r.blend(first).isMultiply():
		k = blitMultiply
	case k == anyBlend:
		r.paintRows(first, r.boxSpans(first.Box), t.Pix[t.offset(first.Source):], t.Width, k, first.Color)
		return 1
	case k == plainOver && premultiplied:
		k, texels = blitOver, t.premultiplied
	case k == tintAdd && premultiplied:
		k, texels = blitAdd, t.premultiplied
	case k == tintOver && t.mask:
		k = maskOver
	case k == tintAdd && t.mask:
		k = maskAdd
	case k == tintLayer && premultiplied:
		k, texels, r.job.straight = blitLayer, t.premultiplied, t.Pix
	}
	n := 1
	for ; n < len(commands); n++ {
		if c := &commands[n]; c.Texture != t || c.Kind != Blit || c.blend != blend || (c.Color == White) != plain {
			break
		}
	}
	r.job.sparse = t.sparse
	r.runBlocks(k, texels, t.Width, commands[:n])
	return n
}

// asBlit makes a Blit of a Stretch that goes texel for pixel, as a flashed quad does. It reports
// whether c is one.
func (c *Command) asBlit(m *Mapping) bool {
	const one, sixteenth = 1 << FracBits, FracBits - 4
	if m.U.DX != one || m.V.DY != one || m.U.DY != 0 || m.V.DX != 0 {
		return false
	}
	if centred := m.U.Start>>sixteenth&15 == 8 && m.V.Start>>sixteenth&15 == 8; c.Sampling&Linear != 0 && !centred {
		return false
	}
	w, h := c.Box.Size()
	across, down := c.Source.Size()
	x, y := m.U.Start>>FracBits, m.V.Start>>FracBits
	if x < 0 || y < 0 || x > int64(across-w) || y > int64(down-h) {
		return false
	}
	left, top := c.Source.X0+int16(x), c.Source.Y0+int16(y)
	c.Kind, c.Source = Blit, Box{left, top, left + int16(w), top + int16(h)}
	return true
}

func (r *renderer) paintFast(c *Command, spans []Span, m *Mapping, shading *Shading) {
	switch {
	case c.Texture == nil && shading == nil:
		r.paintColor(c, spans)
	case c.Texture == nil:
		r.paintShading(c, spans, shading)
	default:
		r.paintTexture(c, spans, m, shading)
	}
}

func (r *renderer) paintColor(c *Command, spans []Span) {
	if k := r.colorKernel(c.blend, c.Color.Opaque()); k.fills() {
		r.row[0] = c.Color
		r.paintRows(c, spans, r.row, 0, k, White)
	} else {
		r.paintRows(c, spans, r.whites, 0, k, c.Color)
	}
}

func (r *renderer) paintShading(c *Command, spans []Span, s *Shading) {
	a := &s[3]
	opaque := a.DX == 0 && a.DY == 0 && level(a.Start) == 255
	// Colour that varies only from row to row is one plain colour for each span.
	if k := r.colorKernel(c.blend, opaque); k.fills() && s[0].DX|s[1].DX|s[2].DX|s[3].DX == 0 {
		r.spanColors = r.spanColors[:0]
		for _, span := range spans {
			r.spanColors = append(r.spanColors, s.color(c.Box, span.X0, span.Y))
		}
		r.paintRows(c, spans, r.spanColors, 1, k, White)
		return
	}
	r.job.source, r.job.shades = fromShading, false
	r.job.setShading(c.Box, s)
	r.paintBatches(c, spans, r.texelKernel(c.blend, White, opaque), White)
}

func (r *renderer) paintTexture(c *Command, spans []Span, m *Mapping, shading *Shading) {
	j, t, tint := &r.job, c.Texture, c.Color
	if j.shades = shading != nil; j.shades {
		j.setShading(c.Box, shading)
		tint = White
	}
	k := r.texelKernel(c.blend, tint, t.Opaque && !j.shades)
	if c.Sampling&Wrap != 0 { // which the units cannot do
		j.source, j.colors, j.srcStride, j.batch = fromRows, r.row, 0, 1
		for i, s := range spans {
			sampleWrapped(r.row[:s.X1-s.X0], c, m, s)
			r.runSpans(c, spans[i:i+1], k, tint)
		}
		return
	}
	shift, bias := 0, int64(0)
	if j.source = fromNearest; c.Sampling&Linear != 0 {
		j.source, shift, bias = fromLinear, 4, 8<<FracBits
	}
	convert := func(a *Axis) Axis { return Axis{a.at(c.Box, 0, 0)<<shift - bias, a.DX << shift, a.DY << shift} }
	w, h := c.Source.Size()
	j.mapping, j.uMax, j.vMax = Mapping{convert(&m.U), convert(&m.V)}, int32(w-1)<<shift, int32(h-1)<<shift
	j.src, j.srcStride = t.Pix[t.offset(c.Source):], int32(t.Width)
	r.paintBatches(c, spans, k, tint)
}

func (j *job) setShading(b Box, s *Shading) {
	for i := range s {
		j.shading[i] = Axis{s[i].at(b, 0, 0), s[i].DX, s[i].DY}
	}
}

// paintRows blends texels into spans. Those of each span are stride after the last one's.
func (r *renderer) paintRows(c *Command, spans []Span, texels []Pixel, stride int, k kernel, tint Pixel) {
	j := &r.job
	j.source, j.shades, j.colors, j.srcStride, j.batch = fromRows, false, texels, int32(stride), len(spans)
	r.runSpans(c, spans, k, tint)
}

// paintBatches blends the texels of the job's source into spans.
func (r *renderer) paintBatches(c *Command, spans []Span, k kernel, tint Pixel) {
	w, _ := c.Box.Size()
	j := &r.job
	j.colors, j.weights, j.batch = r.row, r.weights, len(r.row)/(w+overrun)
	r.runSpans(c, spans, k, tint)
}

func (r *renderer) runSpans(c *Command, spans []Span, k kernel, tint Pixel) {
	j := &r.job
	j.kernel, j.spans, j.color = k, spans, tint
	if k == anyBlend {
		j.blend, j.tints, j.solid = r.blend(c), tint != White, r.solid
	}
	units[0].spans(j)
}
