package raster

// The portable unit works on a pixel's four channels at once, as the 16-bit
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

func blocksPortable(j *job) {
	src := j.src
	if j.kernel == blitLayer {
		src = j.straight
	}
	for i := range j.commands {
		c := &j.commands[i]
		w, h := c.Box.Size()
		dst := j.dst[int(c.Box.Y0)*int(j.dstStride)+int(c.Box.X0):]
		texels := src[int(c.Source.Y0)*int(j.srcStride)+int(c.Source.X0):]
		for y := range h {
			if row := dst[y*int(j.dstStride):][:w]; j.kernel == fillSet && y > 0 {
				copy(row, dst)
			} else {
				j.mix(row, texels[y*int(j.srcStride):], c.Color)
			}
		}
	}
}

func spansPortable(j *job) {
	for i, s := range j.spans {
		dst := j.dst[int(s.Y)*int(j.dstStride):][s.X0:s.X1]
		if j.kernel.fills() {
			j.mix(dst, nil, j.buffer[i*int(j.srcStride)])
			continue
		}
		texels := j.buffer[:len(dst)]
		j.findTexels(texels, s)
		j.mix(dst, texels, j.color)
	}
}

// mix applies the job's kernel to a row.
func (j *job) mix(dst, texels []Pixel, color Pixel) {
	switch k := j.kernel; k {
	case fillSet:
		fill(dst, color)
	case fillOver:
		color = premultiply(color)
		for i, d := range dst {
			dst[i] = over(color, d)
		}
	case fillAdd:
		color = premultiply(color)
		for i, d := range dst {
			dst[i] = add(color, d)
		}
	case blitSet:
		copy(dst, texels)
	case blitOver, blitAdd:
		blitPortable(dst, texels, k == blitAdd)
	case tintSet, tintOver, maskOver, plainOver:
		tintPortable(dst, texels, color, false)
	case tintAdd, maskAdd:
		tintPortable(dst, texels, color, true)
	case blitMultiply:
		for i, d := range dst {
			dst[i] = multiply(texels[i], d)
		}
	case blitLayer, tintLayer:
		layerPortable(dst, texels, color)
	case anyBlend, anyLayer:
		for i, d := range dst {
			dst[i] = j.blend.apply(texels[i], d)
		}
	}
}

func fill(row []Pixel, color Pixel) {
	for i := range row {
		row[i] = color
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

func layerPortable(dst, src []Pixel, tint Pixel) {
	for i, p := range src[:len(dst)] {
		if tint != White {
			p = Modulate(p, tint)
		}
		switch d := dst[i]; {
		case p>>alpha == 0:
		case p.Opaque() || d>>alpha == 0:
			dst[i] = p
		default:
			dst[i] = composite(p, d, over(premultiply(p), d|AlphaMask))
		}
	}
}
