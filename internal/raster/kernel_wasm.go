//go:build !purego

package raster

import "unsafe"

// Go's WebAssembly has no vectors, and pays several times what other machines do for
// a call, a bounds check or a turn of a loop. So these kernels take a group of pixels
// a turn, two to a word, through helpers that are small enough to be inlined.

// A pair is two pixels, the left one in the low half.
type pair = uint64

// A group is eight pixels in a row.
type group [groupPixels / 2]pair

const (
	groupPixels = 8

	pairOnes  = 0x00000001_00000001
	pairBytes = 0xFF * pairOnes
	pairAlpha = pairBytes << alpha
)

// groups returns the whole groups at the start of row.
func groups(row []Pixel) []group {
	return unsafe.Slice((*group)(unsafe.Pointer(unsafe.SliceData(row))), len(row)/groupPixels)
}

func (g *group) transparent() bool { return (g[0]|g[1]|g[2]|g[3])&pairAlpha == 0 }

func (g *group) opaque() bool { return g[0]&g[1]&g[2]&g[3]&pairAlpha == pairAlpha }

func runKernel(k kernel, dst []Pixel, dstStride int, src []Pixel, srcStride, w, h int, color Pixel) {
	if k == fillSet || k == fillAdd || k == blitSet || w < groupPixels {
		runPortable(k, dst, dstStride, src, srcStride, w, h, color)
		return
	}
	for y := range h {
		switch d, s := groups(dst[y*dstStride:][:w]), groups(src[y*srcStride:][:w]); k {
		case fillOver:
			fillGroups(d, color)
		case blitOver, blitAdd:
			blitGroups(d, s, k == blitAdd)
		default:
			tintGroups(d, s, color, k == tintAdd)
		}
	}
	if rest := w % groupPixels; rest > 0 {
		runPortable(k, dst[w-rest:], dstStride, src[w-rest:], srcStride, rest, h, color)
	}
}

func fillGroups(dst []group, color Pixel) {
	c, f := pair(color)*pairOnes, uint64(^color>>alpha)
	for i := range dst {
		d := &dst[i]
		d[0] = c + scale(d[0]&laneBytes, f) + scale(d[0]>>8&laneBytes, f)<<8
		d[1] = c + scale(d[1]&laneBytes, f) + scale(d[1]>>8&laneBytes, f)<<8
		d[2] = c + scale(d[2]&laneBytes, f) + scale(d[2]>>8&laneBytes, f)<<8
		d[3] = c + scale(d[3]&laneBytes, f) + scale(d[3]>>8&laneBytes, f)<<8
	}
}

func blitGroups(dst, src []group, additive bool) {
	for i := range src[:len(dst)] {
		switch d, s := &dst[i], &src[i]; {
		case s.transparent():
		case additive:
			d[0], d[1], d[2], d[3] = addPairs(s[0], d[0]), addPairs(s[1], d[1]), addPairs(s[2], d[2]), addPairs(s[3], d[3])
		case s.opaque():
			d[0], d[1], d[2], d[3] = s[0], s[1], s[2], s[3]
		default:
			for j, p := range s {
				if p != 0 {
					d[j] = p + fade(d[j], ^p) + fade(d[j]>>32, ^p>>32)<<32
				}
			}
		}
	}
}

func tintGroups(dst, src []group, tint Pixel, additive bool) {
	r, g, b := uint64(tint.channel(red)+1), uint64(tint.channel(green)+1), uint64(tint.channel(blue)+1)
	a := uint64(tint.channel(alpha) + 1)
	covers := tint.Opaque() && !additive
	for i := range src[:len(dst)] {
		switch d, s := &dst[i], &src[i]; {
		case covers && s.opaque():
			d[0] = tintColors(s[0], r, g, b) | pairAlpha
			d[1] = tintColors(s[1], r, g, b) | pairAlpha
			d[2] = tintColors(s[2], r, g, b) | pairAlpha
			d[3] = tintColors(s[3], r, g, b) | pairAlpha
		case !s.transparent():
			for j := range s {
				p := tintColors(s[j], r, g, b) | s[j]&pairAlpha>>8*a&pairAlpha
				switch {
				case p&pairAlpha == 0:
				case additive:
					d[j] = addPairs(fade(p, p)+fade(p>>32, p>>32)<<32, d[j])
				case p&pairAlpha == pairAlpha:
					d[j] = p
				default:
					q, left, right := d[j], p>>alpha&0xFF, p>>(32+alpha)
					low := scale(spread(Pixel(p)), left) + scale(spread(Pixel(q)), 255-left)
					high := scale(spread(Pixel(p>>32)), right) + scale(spread(Pixel(q>>32)), 255-right)
					d[j] = pair(gather(low)) | pair(gather(high))<<32 | pairAlpha
				}
			}
		}
	}
}

// tintColors is Modulate on a pair, given one more than each of the tint's colours.
// It leaves alpha at 0.
func tintColors(p pair, r, g, b uint64) pair {
	return (p&pairBytes*r&(pairBytes<<8) | p&(pairBytes<<8)*g&(pairBytes<<16) | p&(pairBytes<<16)*b&(pairBytes<<24)) >> 8
}

// fade scales the left pixel of p by the alpha of the left pixel of by.
func fade(p, by pair) pair { return pair(gather(scale(spread(Pixel(p)), by>>alpha&0xFF))) }

// addPairs is add on a pair.
func addPairs(p, q pair) pair {
	const top = 0x80808080 * pairOnes
	low := p&^top + q&^top
	carries := (p&q | (p|q)&low) & top
	return low | (p|q)&top | carries>>7*0xFF
}
