package raster

// This file makes jobs of spans.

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
		r.fillSpans(k, spans, r.row, 0)
	} else {
		r.paintRows(c, spans, r.whites, 0)
	}
}

// paintRows tints and blends texels, of which the first goes to the corner of c's box.
func (r *renderer) paintRows(c *Command, spans []Span, texels []Pixel, stride int) {
	j := &r.job
	j.source, j.shades, j.src, j.srcStride = fromRows, false, texels, int32(stride)
	j.origin.X, j.origin.Y = int32(c.Box.X0), int32(c.Box.Y0)
	r.blendSpans(c, spans, c.Color, false)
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
		r.fillSpans(k, spans, r.spanColors, 1)
		return
	}
	r.job.source, r.job.shades = fromShading, false
	r.job.setShading(c.Box, s)
	r.blendSpans(c, spans, White, opaque)
}

func (r *renderer) paintTexture(c *Command, spans []Span, m *Mapping, shading *Shading) {
	j, t, tint := &r.job, c.Texture, c.Color
	if j.shades = shading != nil; j.shades {
		j.setShading(c.Box, shading)
		tint = White
	}
	opaque := t.Opaque && !j.shades
	if c.Sampling&Wrap != 0 { // the units cannot wrap, so the texels are sampled here
		j.source = fromBuffer
		for i, s := range spans {
			sampleWrapped(r.row[:s.X1-s.X0], c, m, s)
			r.blendSpans(c, spans[i:i+1], tint, opaque)
		}
		return
	}
	shift, bias := 0, int64(0)
	if j.source = fromNearest; c.Sampling&Linear != 0 {
		j.source, shift, bias = fromLinear, 4, 8<<FracBits
	}
	convert := func(a *Axis) Axis { return Axis{a.at(c.Box, 0, 0)<<shift - bias, a.DX << shift, a.DY << shift} }
	w, h := c.Source.Size()
	j.mapping.U, j.uMax = convert(&m.U), int32(w-1)<<shift
	j.mapping.V, j.vMax = convert(&m.V), int32(h-1)<<shift
	j.src, j.srcStride = t.Pix[t.offset(c.Source):], int32(t.Width)
	r.blendSpans(c, spans, tint, opaque)
}

// paintRow blends the colours at the start of r.row into a span.
func (r *renderer) paintRow(c *Command, s Span) {
	r.job.source, r.job.shades, r.oneSpan[0] = fromBuffer, false, s
	r.blendSpans(c, r.oneSpan[:], White, false)
}

func (j *job) setShading(b Box, s *Shading) {
	for i := range s {
		j.shading[i] = Axis{s[i].at(b, 0, 0), s[i].DX, s[i].DY}
	}
}

// fillSpans fills span i with colors[i*stride].
func (r *renderer) fillSpans(k kernel, spans []Span, colors []Pixel, stride int32) {
	j := &r.job
	j.kernel, j.spans, j.batch = k, spans, len(spans)
	j.source, j.buffer, j.srcStride = fromBuffer, colors, stride
	j.shades, j.tints, j.blend.Flash = false, false, 0
	units[0].spans(j)
}

// blendSpans tints the texels of the job's source, and blends them as c says.
func (r *renderer) blendSpans(c *Command, spans []Span, tint Pixel, opaqueTexels bool) {
	j, blend := &r.job, c.blend
	if j.blend = r.blend(c); j.blend.Flash != 0 {
		blend = j.blend.id() // since the flash is done in the buffer
	}
	j.kernel = r.texelKernel(blend, tint, opaqueTexels)
	j.tints = tint != White && (j.blend.Flash != 0 || j.kernel.takesAnyBlend())
	if j.color, j.tint = tint, tint; j.tints {
		j.color = White
	}
	w, _ := c.Box.Size()
	j.spans, j.buffer, j.spare, j.batch = spans, r.row, r.spare, len(r.row)/(w+overrun)
	const wide = 128 // in narrower pictures, the branches of short cuts cost more than they save
	j.sparse = w >= wide && c.Texture != nil && c.Texture.sparse
	units[0].spans(j)
}
