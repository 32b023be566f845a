package raster

// renderReference draws one pixel at a time, in the obvious way. It defines the
// bytes that any faster renderer must give.
func renderReference(dst *Image, commands []Command, mappings []Mapping) {
	for i := range commands {
		switch c := &commands[i]; c.Kind {
		case Clear, Fill:
			c.fill(dst)
		case Blit:
			c.texture(dst, Mapping{U: Axis{DX: 1 << FracBits}, V: Axis{DY: 1 << FracBits}})
		case Stretch, Rotate:
			c.texture(dst, mappings[0])
			mappings = mappings[1:]
		}
	}
}

// row returns the pixels of dst in row y of c's box.
func (c *Command) row(dst *Image, y int) []Pixel {
	return dst.Row(int(c.Box.Y0) + y)[c.Box.X0:c.Box.X1]
}

func (c *Command) fill(dst *Image) {
	_, h := c.Box.Size()
	for y := range h {
		row := c.row(dst, y)
		for x, p := range row {
			if c.Kind == Clear {
				row[x] = c.Color
			} else {
				row[x] = c.Blend.apply(c.Color, p)
			}
		}
	}
}

func (c *Command) texture(dst *Image, m Mapping) {
	w, h := c.Box.Size()
	texelsWide, texelsHigh := c.Source.Size()
	for y := range h {
		from, to := 0, w
		if c.Kind == Rotate {
			from, to = m.U.span(y, texelsWide, from, to)
			from, to = m.V.span(y, texelsHigh, from, to)
		}
		row := c.row(dst, y)
		for x := from; x < to; x++ {
			texel := c.sample(m.U.at(x, y), m.V.at(x, y))
			row[x] = c.Blend.apply(Modulate(texel, c.Color), row[x])
		}
	}
}

// sample returns the colour of c's source at (u, v).
func (c *Command) sample(u, v int64) Pixel {
	if !c.Linear {
		return c.texel(int(u>>FracBits), int(v>>FracBits))
	}
	// In sixteenths of a texel, from the centre of the first.
	ku, kv := int(u>>(FracBits-4))-8, int(v>>(FracBits-4))-8
	x, y := ku>>4, kv>>4
	return bilinear(c.texel(x, y), c.texel(x+1, y), c.texel(x, y+1), c.texel(x+1, y+1), ku&15, kv&15)
}

// texel returns the texel of c's source that is nearest to (x, y).
func (c *Command) texel(x, y int) Pixel {
	w, h := c.Source.Size()
	x = int(c.Source.X0) + min(max(x, 0), w-1)
	y = int(c.Source.Y0) + min(max(y, 0), h-1)
	return c.Texture.Pix[y*c.Texture.Width+x]
}
