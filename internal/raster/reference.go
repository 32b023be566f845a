package raster

// This file draws one pixel at a time, in the obvious way. It defines the bytes
// that the fast renderer must give.

func (r *renderer) paintBoxReference(c *Command) {
	oneToOne := Mapping{U: Axis{DX: 1 << FracBits}, V: Axis{DY: 1 << FracBits}}
	r.paintReference(c, r.boxSpans(c.Box), &oneToOne, nil)
}

func (r *renderer) paintReference(c *Command, spans []Span, m *Mapping, shading *Shading) {
	blend := r.blend(c)
	for _, s := range spans {
		row := r.target.Row(int(s.Y))
		for x := s.X0; x < s.X1; x++ {
			p := c.Color
			if shading != nil {
				p = shading.color(c.Box, x, s.Y)
			}
			if c.Texture != nil {
				p = Modulate(c.sample(m.U.at(c.Box, x, s.Y), m.V.at(c.Box, x, s.Y)), p)
			}
			if c.Kind != Clear {
				p = blend.apply(flashed(p, blend.Flash), row[x])
			}
			row[x] = p
		}
	}
}

func (r *renderer) paintFaceReference(c *Command, f *face, spans []Span) {
	blend := r.blend(c)
	for _, s := range spans {
		for x := s.X0; x < s.X1; x++ {
			i := int(s.Y)*r.target.Width + int(x)
			at := func(p *plane) float64 { return p.along(p.row(s.Y), float64(x)) }
			depth := max(at(&f.depth), f.farthest)
			if float32(depth) < r.depths[i] {
				continue
			}
			p := f.color
			if f.shaded {
				p = 0
				for ch := range f.shade {
					p |= shadeLevel(at(&f.shade[ch]), 1/depth) << (8 * ch)
				}
			}
			if f.opaque {
				p |= AlphaMask
			}
			if c.Texture != nil {
				p = Modulate(c.sampleRepeating(whole(at(&f.u), 1/depth), whole(at(&f.v), 1/depth)), p)
			}
			if p.channel(alpha) != 0 {
				r.depths[i] = float32(depth)
			}
			r.target.Pix[i] = blend.apply(p, r.target.Pix[i])
		}
	}
}

// sampleRepeating returns the colour at (u, v), in sixteenths of a texel, of a
// plane that is tiled with c's texture.
func (c *Command) sampleRepeating(u, v int32) Pixel {
	w, h := c.Texture.Width, c.Texture.Height
	texel := func(x, y int32) Pixel { return c.Texture.Row((int(y)%h + h) % h)[(int(x)%w+w)%w] }
	if c.Sampling&Linear == 0 {
		return texel(u>>4, v>>4)
	}
	u, v = u-8, v-8
	x, y := u>>4, v>>4
	return bilinear(texel(x, y), texel(x+1, y), texel(x, y+1), texel(x+1, y+1), int(u&15), int(v&15))
}

// color returns the colour of the pixel (x, y) of the target.
func (s *Shading) color(b Box, x, y int32) (p Pixel) {
	for i := range s {
		p |= level(s[i].at(b, x, y)) << (8 * i)
	}
	return p
}

// level turns a value of a Shading into a channel.
func level(v int64) Pixel { return Pixel(min(max(v>>FracBits, 0), 255)) }

// sample returns the colour of c's source at (u, v).
func (c *Command) sample(u, v int64) Pixel {
	if c.Sampling&Linear == 0 {
		return c.texel(int(u>>FracBits), int(v>>FracBits))
	}
	// In sixteenths of a texel, from the centre of the first.
	ku, kv := int(u>>(FracBits-4))-8, int(v>>(FracBits-4))-8
	x, y := ku>>4, kv>>4
	return bilinear(c.texel(x, y), c.texel(x+1, y), c.texel(x, y+1), c.texel(x+1, y+1), ku&15, kv&15)
}

// texel returns the texel of c's source that is nearest to (x, y), or that repeats there.
func (c *Command) texel(x, y int) Pixel {
	w, h := c.Source.Size()
	if c.Sampling&Wrap != 0 {
		x, y = (x%w+w)%w, (y%h+h)%h
	}
	x = int(c.Source.X0) + min(max(x, 0), w-1)
	y = int(c.Source.Y0) + min(max(y, 0), h-1)
	return c.Texture.Pix[y*c.Texture.Width+x]
}
