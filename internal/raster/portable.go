package raster

// The portable kernels work on a pixel's four channels at once, as the 16-bit
// lanes of a uint64.

const (
	laneOnes  = 0x0001_0001_0001_0001
	laneBytes = 0xFF * laneOnes
)

func spread(p Pixel) uint64 { return (uint64(p) | uint64(p)<<24) & laneBytes }

// gather undoes spread. The high byte of each lane must be zero.
func gather(lanes uint64) Pixel { return Pixel(lanes | lanes>>24) }

// scale is term on each lane. It uses that (2c+1)(2f+1) >> 10 is the same as
// (cf + (c+f)/2) >> 8, which fits in 16 bits.
func scale(lanes, f uint64) uint64 {
	return (lanes*f + (lanes+f*laneOnes)>>1&laneBytes) >> 8 & laneBytes
}

// premultiply returns the source's share of an ordinary blend, with p's own alpha.
func premultiply(p Pixel) Pixel { return gather(scale(spread(p|AlphaMask), uint64(p>>alpha))) }

// over blends a premultiplied pixel into an opaque one. The two shares never add
// up to more than 255.
func over(src, dst Pixel) Pixel { return src + gather(scale(spread(dst), uint64(^src>>alpha))) }

// multiply scales each channel of dst by that of src. Both are opaque.
func multiply(src, dst Pixel) Pixel {
	return AlphaMask | Pixel(term(dst.channel(red), src.channel(red))<<red|
		term(dst.channel(green), src.channel(green))<<green|term(dst.channel(blue), src.channel(blue))<<blue)
}

// add adds two pixels, stopping at 255 in each channel.
func add(src, dst Pixel) Pixel {
	sum := spread(src) + spread(dst)
	return gather((sum | sum>>8&laneOnes*0xFF) & laneBytes)
}

// runPortable is runKernel in Go.
func runPortable(k kernel, dst []Pixel, dstStride int, src []Pixel, srcStride, w, h int, color Pixel) {
	for y := range h {
		d := dst[y*dstStride:][:w]
		switch s := src[y*srcStride:][:w]; {
		case k == fillSet && y > 0:
			copy(d, dst)
		case k == blitSet:
			copy(d, s)
		case k < blitSet:
			fillPortable(k, d, color)
		case k == blitOver || k == blitAdd:
			blitPortable(d, s, k == blitAdd)
		default:
			tintPortable(d, s, color, k == tintAdd)
		}
	}
}

func fillPortable(k kernel, dst []Pixel, color Pixel) {
	switch k {
	case fillSet:
		for i := range dst {
			dst[i] = color
		}
	case fillOver:
		for i, d := range dst {
			dst[i] = over(color, d)
		}
	default:
		for i, d := range dst {
			dst[i] = add(color, d)
		}
	}
}

func blitPortable(dst, src []Pixel, additive bool) {
	for i, p := range src[:len(dst)] {
		switch {
		case p == 0:
		case additive:
			dst[i] = add(p, dst[i])
		case p.Opaque():
			dst[i] = p
		default:
			dst[i] = over(p, dst[i])
		}
	}
}

func tintPortable(dst, src []Pixel, tint Pixel, additive bool) {
	for i, p := range src[:len(dst)] {
		if p>>alpha == 0 {
			continue
		}
		if tint != White {
			p = Modulate(p, tint)
		}
		switch {
		case additive:
			dst[i] = add(premultiply(p), dst[i])
		case p.Opaque():
			dst[i] = p
		default:
			dst[i] = over(premultiply(p), dst[i])
		}
	}
}

// sampleRow puts the texels of a span in row.
func sampleRow(row []Pixel, c *Command, m *Mapping, s Span) {
	t := c.Texture
	texels, stride := t.Pix[t.offset(c.Source):cap(t.Pix)], t.Width
	w, h := c.Source.Size()
	u, v, du, dv := m.U.at(c.Box, s.X0, s.Y), m.V.at(c.Box, s.X0, s.Y), m.U.DX, m.V.DX
	if c.Sampling&Wrap != 0 {
		for i := range row {
			row[i] = c.sample(u, v)
			u, v = u+du, v+dv
		}
		return
	}
	if c.Sampling&Linear == 0 {
		for i := range row {
			x, y := min(max(int(u>>FracBits), 0), w-1), min(max(int(v>>FracBits), 0), h-1)
			row[i] = texels[y*stride+x]
			u, v = u+du, v+dv
		}
		return
	}
	for i := range row {
		// At the last texel the next one has no weight, so one clamp serves both.
		ku := min(max(int(u>>(FracBits-4))-8, 0), (w-1)*16)
		kv := min(max(int(v>>(FracBits-4))-8, 0), (h-1)*16)
		four, fu, fv := texels[kv>>4*stride+ku>>4:][:stride+2], uint64(ku&15), uint64(kv&15)
		top := spread(four[0])*(16-fu) + spread(four[1])*fu
		bottom := spread(four[stride])*(16-fu) + spread(four[stride+1])*fu
		row[i] = gather((top*(16-fv) + bottom*fv) >> 8 & laneBytes)
		u, v = u+du, v+dv
	}
}

// shadeRow puts the colours of a span in row or, if c has a texture, tints the
// texels that are there.
func shadeRow(row []Pixel, c *Command, sh *Shading, s Span) {
	r, g := sh[0].at(c.Box, s.X0, s.Y), sh[1].at(c.Box, s.X0, s.Y)
	b, a := sh[2].at(c.Box, s.X0, s.Y), sh[3].at(c.Box, s.X0, s.Y)
	for i := range row {
		p := level(r) | level(g)<<green | level(b)<<blue | level(a)<<alpha
		if c.Texture != nil {
			p = Modulate(row[i], p)
		}
		row[i] = p
		r, g, b, a = r+sh[0].DX, g+sh[1].DX, b+sh[2].DX, a+sh[3].DX
	}
}
