//go:build !purego

package raster

func runBatch(kernel, *Image, []Pixel, int, bool, []Command) bool { return false }

// runMapped samples c's texture into the spans of dst, and reports whether it has.
// It can only set pixels, and gains only where they are texels in order: a picture
// that is mirrored, or moved by part of a pixel.
func runMapped(k kernel, dst []Pixel, stride int, spans []Span, c *Command, m *Mapping) bool {
	const one = 1 << FracBits
	linear := c.Sampling&Linear != 0
	if k != blitSet || m.V.DX != 0 || m.U.DX != one && (linear || m.U.DX != -one) {
		return false
	}
	for _, s := range spans {
		row := dst[int(s.Y)*stride:][s.X0:s.X1]
		var from, to int
		if linear {
			from, to = slideRow(row, c, m, s)
		} else {
			from, to = stepRow(row, c, m, s)
		}
		if from > 0 {
			sampleRow(row[:from], c, m, s)
		}
		if s.X0 += int32(to); to < len(row) {
			sampleRow(row[to:], c, m, s)
		}
	}
	return true
}

// inside returns those of n pixels that lie in whole groups and, if the first shows
// texel x and the rest follow it, show one of w texels.
func inside(n, x, w int) (from, to int) {
	from = min(max(-x, 0), n)
	return from, from + max(min(n, w-x)-from, 0)/groupPixels*groupPixels
}

// stepRow is sampleRow for the nearest filter and a step of one texel left or right.
// It does the part of row that needs no clamping, and returns that part's bounds.
func stepRow(row []Pixel, c *Command, m *Mapping, s Span) (from, to int) {
	w, h := c.Source.Size()
	x, y := int(m.U.at(c.Box, s.X0, s.Y)>>FracBits), int(m.V.at(c.Box, s.X0, s.Y)>>FracBits)
	texels := c.Texture.Row(int(c.Source.Y0) + min(max(y, 0), h-1))[c.Source.X0:]
	if m.U.DX > 0 {
		if from, to = inside(len(row), x, w); from < to {
			copy(row[from:to], texels[x+from:])
		}
		return from, to
	}
	if from, to = inside(len(row), w-1-x, w); from < to {
		dst, src := groups(row[from:to]), groups(texels[x+1-to:x+1-from])
		for i := range dst {
			d, s := &dst[i], &src[len(src)-1-i]
			d[0], d[1], d[2], d[3] = swap(s[3]), swap(s[2]), swap(s[1]), swap(s[0])
		}
	}
	return from, to
}

func swap(p pair) pair { return p<<32 | p>>32 }

// slideRow is like stepRow for the bilinear filter and a step of one texel right,
// with which all pixels have the same weights.
func slideRow(row []Pixel, c *Command, m *Mapping, s Span) (from, to int) {
	w, h := c.Source.Size()
	ku := int(m.U.at(c.Box, s.X0, s.Y)>>(FracBits-4)) - 8
	kv := min(max(int(m.V.at(c.Box, s.X0, s.Y)>>(FracBits-4))-8, 0), (h-1)*16)
	if from, to = inside(len(row), ku>>4, w-1); from == to {
		return from, to
	}
	t, fu, fv := c.Texture, uint64(ku&15), uint64(kv&15)
	texels, dst := t.Pix[t.offset(c.Source)+kv>>4*t.Width+ku>>4+from:], groups(row[from:to])
	left, right := groups(texels)[:len(dst)], groups(texels[1:])[:len(dst)]
	if fv == 0 {
		for i := range dst {
			d, l, r := &dst[i], &left[i], &right[i]
			d[0], d[1], d[2], d[3] = mixPairs(l[0], r[0], fu), mixPairs(l[1], r[1], fu), mixPairs(l[2], r[2], fu), mixPairs(l[3], r[3], fu)
		}
		return from, to
	}
	lowLeft, lowRight := groups(texels[t.Width:])[:len(dst)], groups(texels[t.Width+1:])[:len(dst)]
	for i := range dst {
		d, l, r, ll, lr := &dst[i], &left[i], &right[i], &lowLeft[i], &lowRight[i]
		for j := range d {
			even := weigh(l[j], r[j], fu)*(16-fv) + weigh(ll[j], lr[j], fu)*fv
			odd := weigh(l[j]>>8, r[j]>>8, fu)*(16-fv) + weigh(ll[j]>>8, lr[j]>>8, fu)*fv
			d[j] = even>>8&laneBytes | odd&^laneBytes
		}
	}
	return from, to
}

// weigh adds f times the even channels of q to 16-f times those of p.
func weigh(p, q pair, f uint64) uint64 { return p&laneBytes*(16-f) + q&laneBytes*f }

// mixPairs goes f sixteenths of the way from p to q.
func mixPairs(p, q pair, f uint64) pair {
	return weigh(p, q, f)>>4&laneBytes | weigh(p>>8, q>>8, f)<<4&^laneBytes
}
