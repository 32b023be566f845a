package raster

import "slices"

// A renderer draws commands. It keeps its scratch memory from frame to frame.
type renderer struct {
	target    *Image  `gopsp:"-"`
	blends    []Blend `gopsp:"-"`
	reference bool

	// solid is whether every pixel of the target is opaque. Blending never lowers
	// alpha, so an offscreen is solid from an opaque Clear on.
	solid bool

	spans, border []Span   `gopsp:"-"`
	oneSpan       [1]Span  `gopsp:"-"`
	row, spare    []Pixel  `gopsp:"-"` // the buffers of a job
	whites        []Pixel  `gopsp:"-"` // a row that a tint gives any colour
	spanColors    []Pixel  `gopsp:"-"`
	job           job      `gopsp:"-"`
	sides         []side   `gopsp:"-"` // of a polygon
	marks         []uint64 `gopsp:"-"` // a bit for each pixel that lines may cross

	depths []float32 // of the nearest face at each pixel, or 0; nil until there is a face
}

func (r *renderer) render(target *Image, d *drawing) {
	r.target, r.blends = target, d.blends
	r.solid = r.solid || target.Opaque
	r.makeRoom(target.Width)
	r.job.dst, r.job.dstStride = target.Pix, int32(target.Width)
	mappings, shadings, vertices, counts := d.mappings, d.shadings, d.vertices, d.counts
	corners := d.corners
	for commands := d.commands; len(commands) > 0; {
		c := &commands[0]
		if c.Kind < Stretch {
			commands = commands[r.paintBoxes(commands):]
			continue
		}
		commands = commands[1:]
		switch c.Kind {
		case clearDepth:
			r.clearDepth()
			continue
		case Face:
			n := counts[0]
			r.paintFace(c, vertices[:n], corners[:n])
			vertices, corners, counts = vertices[n:], corners[n:], counts[1:]
			continue
		}
		var m *Mapping
		if c.Texture != nil {
			m, mappings = &mappings[0], mappings[1:]
		}
		if c.Kind == Stretch {
			if r.reference || !r.paintMoved(c, m) {
				r.paint(c, r.boxSpans(c.Box), m, nil)
			}
			continue
		}
		var shading *Shading
		if c.Kind == Shaded {
			shading, shadings = &shadings[0], shadings[1:]
		}
		r.paint(c, r.shapeSpans(c, vertices[:counts[0]]), m, shading)
		vertices, counts = vertices[counts[0]:], counts[1:]
	}
	r.job = job{} // lets go of the textures
}

// makeRoom makes the scratch rows long enough for a target.
func (r *renderer) makeRoom(width int) {
	const batchPixels = 1024 // which stay in the nearest cache
	if len(r.whites) >= width+overrun {
		return
	}
	n := max(width+overrun, batchPixels)
	r.row, r.spare, r.whites = make([]Pixel, n), make([]Pixel, n), make([]Pixel, width+overrun)
	fill(r.whites, White)
}

func (r *renderer) shapeSpans(c *Command, vertices []Vertex) []Span {
	switch c.Kind {
	case Polygon:
		return r.polygonSpans(c.Box, vertices)
	case Lines:
		return r.lineSpans(c.Box, vertices)
	case Rounded:
		return r.roundedSpans(c.Box, vertices)
	case RoundedBorder, ConvexBorder:
		return r.borderSpans(c, vertices)
	default:
		return r.convexSpans(c.Box, vertices)
	}
}

// paint blends c into spans, which lie in its box and do not overlap. It takes a
// mapping if c has a texture, and a shading if the colour varies.
func (r *renderer) paint(c *Command, spans []Span, m *Mapping, shading *Shading) {
	switch {
	case len(spans) == 0:
	case r.reference:
		r.paintReference(c, spans, m, shading)
	default:
		r.paintFast(c, spans, m, shading)
	}
}

// blend returns the blend of c.
func (r *renderer) blend(c *Command) Blend {
	switch c.blend {
	case blendOver:
		return Over()
	case blendAdd:
		return Blend{Src: FactorAlpha, Dst: FactorFixed, FixDst: White}
	}
	return r.blends[c.blend-blendOther]
}

// boxSpans returns a span for each row of b, valid until the next spans are made.
func (r *renderer) boxSpans(b Box) []Span {
	_, h := b.Size()
	r.spans = slices.Grow(r.spans[:0], h)[:h]
	for i := range r.spans {
		r.spans[i] = Span{int32(b.X0), int32(b.X1), int32(b.Y0) + int32(i)}
	}
	return r.spans
}
