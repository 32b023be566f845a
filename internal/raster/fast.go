package raster

// This file picks the kernel for each command, and makes jobs of the commands that are boxes.

// texelKernel returns the kernel that blends straight texels with a tint.
func (r *renderer) texelKernel(blend blendID, tint Pixel, opaqueTexels bool) kernel {
	switch {
	case blend == blendOver && tint == White && opaqueTexels:
		return blitSet
	case blend == blendOver && tint.Opaque() && opaqueTexels:
		return tintSet
	case blend == blendOver && !r.solid:
		return tintLayer
	case !r.solid:
		return anyLayer
	case blend >= blendOther:
		return anyBlend
	case blend == blendAdd:
		return tintAdd
	case tint == White:
		return plainOver
	default:
		return tintOver
	}
}

// colorKernel returns the kernel that blends a colour. Unless the result is a fill, it must be
// given white texels, which it tints with the colour.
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
	if k.takesAnyBlend() {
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
	case k == anyBlend && plain && t.Opaque && r.blend(first) == Multiply():
		k = blitMultiply
	case k.takesAnyBlend():
		r.paintRows(first, r.boxSpans(first.Box), t.Pix[t.offset(first.Source):], t.Width)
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
		c := &commands[n]
		if c.Texture != t || c.Kind != Blit || c.blend != blend {
			break
		}
		if (c.Color == White) != plain || t.Opaque && c.Color.Opaque() != first.Color.Opaque() { // it has another kernel
			break
		}
	}
	r.job.sparse = t.sparse
	r.runBlocks(k, texels, t.Width, commands[:n])
	return n
}
