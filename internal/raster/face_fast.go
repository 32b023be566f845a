package raster

// paintFaceFast paints each run of pixels that passes the depth test in one go.
func (r *renderer) paintFaceFast(c *Command, f *face, spans []Span) {
	replaces := f.opaque && c.blend == blendOver
	for _, s := range spans {
		depths, row := r.depths[int(s.Y)*r.target.Width:][:s.X1], f.depth.row(s.Y)
		for x := s.X0; x < s.X1; x++ {
			run := Span{X0: x, Y: s.Y}
			for ; x < s.X1; x++ {
				d := float32(f.depthAt(row, float64(x)))
				if d < depths[x] {
					break
				}
				if f.opaque {
					depths[x] = d
				}
			}
			switch run.X1 = x; {
			case run.X0 == run.X1:
			case replaces:
				f.colorRun(r.pixels(run), c, run)
			default:
				r.blendFaceRun(c, f, run, depths)
			}
		}
	}
}

func (r *renderer) blendFaceRun(c *Command, f *face, s Span, depths []float32) {
	colors := r.row[:s.X1-s.X0]
	f.colorRun(colors, c, s)
	if !f.opaque {
		row := f.depth.row(s.Y)
		for i, p := range colors {
			if x := int(s.X0) + i; p>>alpha != 0 {
				depths[x] = float32(f.depthAt(row, float64(x)))
			}
		}
	}
	r.paintRow(c, s)
}

func (r *renderer) pixels(s Span) []Pixel { return r.target.Row(int(s.Y))[s.X0:s.X1] }

// colorRun puts the colours of a span in out.
func (f *face) colorRun(out []Pixel, c *Command, s Span) {
	switch {
	case c.Texture == nil && !f.shaded:
		fill(out, f.color)
		return
	case c.Texture == nil:
	case c.Sampling&Linear != 0:
		f.linearRun(out, c.Texture, s)
	default:
		f.nearestRun(out, c.Texture, s)
	}
	if f.shaded {
		f.shadeRun(out, c.Texture != nil, s)
	} else if f.color != White {
		for i, p := range out {
			out[i] = Modulate(p, f.color)
		}
	}
}

// repeat returns i modulo n, and seldom has to divide.
func repeat(i, n int32) int32 {
	if n&(n-1) == 0 {
		return i & (n - 1)
	}
	if uint32(i) >= uint32(n) {
		i %= n
		i += n & (i >> 31)
	}
	return i
}

func (f *face) nearestRun(out []Pixel, t *Texture, s Span) {
	depth, u, v, x := f.depth.row(s.Y), f.u.row(s.Y), f.v.row(s.Y), float64(s.X0)
	texels, w, h := t.Pix, int32(t.Width), int32(t.Height)
	for i := range out {
		distance := 1 / f.depthAt(depth, x)
		ku, kv := whole(f.u.along(u, x), distance), whole(f.v.along(v, x), distance)
		out[i] = texels[repeat(kv>>4, h)*w+repeat(ku>>4, w)]
		x++
	}
}

func (f *face) linearRun(out []Pixel, t *Texture, s Span) {
	depth, u, v, x := f.depth.row(s.Y), f.u.row(s.Y), f.v.row(s.Y), float64(s.X0)
	texels, w, h := t.Pix, int32(t.Width), int32(t.Height)
	for i := range out {
		distance := 1 / f.depthAt(depth, x)
		ku, kv := whole(f.u.along(u, x), distance)-8, whole(f.v.along(v, x), distance)-8
		left, above := repeat(ku>>4, w), repeat(kv>>4, h)*w
		right, below := left+1, above+w
		if right == w {
			right = 0
		}
		if int(below) == len(texels) {
			below = 0
		}
		fu, fv := uint64(ku&15), uint64(kv&15)
		out[i] = lerp(lerpLanes(texels[above+left], texels[above+right], fu), lerpLanes(texels[below+left], texels[below+right], fu), fv)
		x++
	}
}

// shadeRun puts the shades of a span in out, or tints the texels that are there.
func (f *face) shadeRun(out []Pixel, textured bool, s Span) {
	sh := &f.shade
	depth, x := f.depth.row(s.Y), float64(s.X0)
	r, g, b, a := sh[0].row(s.Y), sh[1].row(s.Y), sh[2].row(s.Y), sh[3].row(s.Y)
	for i := range out {
		distance := 1 / f.depthAt(depth, x)
		p := shadeLevel(sh[0].along(r, x), distance) |
			shadeLevel(sh[1].along(g, x), distance)<<green |
			shadeLevel(sh[2].along(b, x), distance)<<blue | AlphaMask
		if !f.opaque {
			p = p&^AlphaMask | shadeLevel(sh[3].along(a, x), distance)<<alpha
		}
		if textured {
			p = Modulate(out[i], p)
		}
		out[i] = p
		x++
	}
}
