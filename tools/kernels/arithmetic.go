package main

import "math"

// This file is raster's arithmetic.go for vectors. Channels are multiplied in words: red and blue
// in one vector, and green and alpha in another, which takes no unpacking.

// A product has a channel in the high byte of each word, and a fraction in the low one.
type product [2]vector

// A factor has a channel c in each word, ready to be multiplied.
//
// The PSP scales c by f as (2c+1)(2f+1) >> 10. On x86 the word is (2c+1) << 7, which is c above a
// byte of 0x80, so that the high half of two such words multiplied is their product. Other
// machines have no such multiplication, and there the word is c.
type factor [2]vector

func (p *program) alphas() vector { return p.constant32(0xFF000000) }

// widen returns the even and the odd bytes of pixels as words.
func (p *program) widen(pixels vector) [2]vector {
	return [2]vector{p.apply(and, pixels, p.constant16(0xFF)), p.shift(right16, pixels, 8)}
}

// both applies o to the two vectors of a and of b.
func (p *program) both(o *op, a, b [2]vector) [2]vector {
	return [2]vector{p.apply(o, a[0], b[0]), p.apply(o, a[1], b[1])}
}

func (p *program) shiftBoth(o *op, a [2]vector, bits int) [2]vector {
	return [2]vector{p.shift(o, a[0], bits), p.shift(o, a[1], bits)}
}

func twice(v vector) [2]vector { return [2]vector{v, v} }

// factor returns the channels of pixels.
func (p *program) factor(pixels vector) factor {
	if !p.isX86() {
		return p.widen(pixels)
	}
	half := p.constant16(0x80)
	return factor{p.apply(or, p.shift(left16, pixels, 8), half), p.joinBytes(half, pixels)}
}

// toFactor returns the channels of a product as a factor, to be multiplied again.
func (p *program) toFactor(r product) factor {
	if !p.isX86() {
		return p.shiftBoth(right16, r, 8)
	}
	half := p.constant16(0x80)
	return factor{p.joinBytes(half, r[0]), p.joinBytes(half, r[1])}
}

// pack makes pixels of a product.
func (p *program) pack(r product) vector {
	switch p.machine {
	case neon:
		return p.apply(highBytes, r[0], r[1])
	case simd128:
		return p.apply(or, p.shift(right16, r[0], 8), p.apply(and, r[1], p.constant16(0xFF00)))
	default:
		return p.joinBytes(p.shift(right16, r[0], 8), r[1])
	}
}

// channelBits returns the bits of a factor's word that hold its channel.
func (m machine) channelBits() uint16 {
	if m.isX86() {
		return 0xFF00
	}
	return 0x00FF
}

// inverse returns 255 less each channel.
func (p *program) inverse(f factor) factor {
	return p.both(xor, f, twice(p.constant16(p.channelBits())))
}

// alpha returns each pixel's alpha in all its channels.
func (p *program) alpha(f factor) factor { return twice(p.swizzle(f[1], 2, 3, 2, 3)) }

// inverseAlpha is the inverse of the alpha of the factor of pixels, in fewer steps.
func (p *program) inverseAlpha(pixels vector) factor {
	if p.isX86() {
		return twice(p.apply(xor, p.swizzle(pixels, none, 3, none, 3), p.constant16(0xFF80)))
	}
	return p.inverse(twice(p.swizzle(pixels, 3, none, 3, none)))
}

// opaque sets each pixel's alpha to 255.
func (p *program) opaque(f factor) factor {
	return factor{f[0], p.apply(or, f[1], p.constant32(uint32(p.channelBits())<<16))}
}

// term scales c by f.
func (p *program) term(c, f factor) product {
	if p.isX86() {
		return p.both(mulHigh16, c, f)
	}
	// (2c+1)(2f+1) >> 10 is (cf + (c+f)/2) >> 8. If f is 0, the second part is too small to matter.
	halfSum := p.both(mean16, c, p.both(subClamped16, f, twice(p.constant16(1))))
	return p.both(add16, p.both(mul16, c, f), halfSum)
}

// doubledTerm scales c by twice f. The result has nine bits, so it is in whole words.
func (p *program) doubledTerm(c, f factor) [2]vector {
	if p.isX86() {
		// A low byte of 0x40 makes the word (4f+1) << 6.
		return p.shiftBoth(right16, p.both(mulHigh16, c, p.both(xor, f, twice(p.constant16(0x80^0x40)))), 7)
	}
	// (2c+1)(4f+1) >> 10 is (cf + (c+2f)/4) >> 7.
	quarterSum := p.shiftBoth(right16, p.both(add16, c, p.both(add16, f, f)), 2)
	return p.shiftBoth(right16, p.both(add16, p.both(mul16, c, f), quarterSum), 7)
}

// modulate tints texels.
func (p *program) modulate(texels, tint vector) product {
	return p.both(mul16, p.widen(texels), p.both(add16, p.widen(tint), twice(p.constant16(1))))
}

// flashed lays the colour of flash over that of pixels, and keeps their alpha.
func (p *program) flashed(pixels, flash vector) vector {
	amount := p.factor(p.swizzle(flash, 3, 3, 3, none))
	return p.apply(add8, p.pack(p.term(p.factor(flash), amount)), p.pack(p.term(p.factor(pixels), p.inverse(amount))))
}

// packWords makes pixels of signed words, each clamped to 0..255.
func (p *program) packWords(w [2]vector) vector {
	return p.shuffle(p.apply(narrow16, w[0], w[1]), 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15)
}

// packChannels makes pixels of a vector of signed numbers for each channel, each clamped to 0..255.
func (p *program) packChannels(c [4]vector) vector {
	planes := p.apply(narrow16, p.apply(narrow32, c[0], c[1]), p.apply(narrow32, c[2], c[3]))
	return p.shuffle(planes, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15)
}

// mulAdd returns ab + c in floats, which must all be exact, since only x86 rounds once.
func (p *program) mulAdd(a, b, c vector) vector {
	if p.isX86() {
		return p.apply(mulAddFloat, a, b, c)
	}
	return p.apply(addFloat, p.apply(mulFloat, a, b), c)
}

// wholePart converts floats from 0 to 256 to integers, rounding down.
func (p *program) wholePart(floats vector) vector {
	if p.machine != simd128 {
		return p.apply(truncate, floats)
	}
	// WebAssembly's own conversion is slow on x86. Adding 2^23 leaves a whole number in the low bits.
	large := p.constant32(math.Float32bits(1 << 23))
	return p.apply(xor, p.apply(addFloat, p.apply(floor, floats), large), large)
}

// composite is what remains when src is drawn on dst, given what they mix to.
//
// It divides in float32, which is exact here. Each numerator is a whole number under 2^24. A
// quotient is under 256 and at least 1/65025 short of the next whole number, and that is more than
// the distance between two floats of its size.
func (p *program) composite(src, dst, mixed vector) vector {
	srcAlpha, dstAlpha, full := p.shift(right32, src, 24), p.shift(right32, dst, 24), p.constant32(255)
	covered := p.apply(mul16, dstAlpha, full)
	bare := p.apply(mul16, p.apply(xor, dstAlpha, full), srcAlpha)
	total := p.apply(add32, covered, bare)

	float := func(v vector) vector { return p.apply(toFloat, v) }
	var channels [4]vector
	for ch := range byte(3) {
		level := func(pixels vector) vector { return float(p.swizzle(pixels, ch, none, none, none)) }
		sum := p.mulAdd(level(src), float(bare), float(p.shift(right32, total, 1)))
		sum = p.mulAdd(level(mixed), float(covered), sum)
		channels[ch] = p.wholePart(p.apply(divFloat, sum, float(total)))
	}
	// (total+127)/255 is 257(total+128) >> 16.
	rounded := p.apply(add32, total, p.constant32(128))
	if p.isX86() {
		channels[3] = p.apply(mulHigh16, rounded, p.constant32(257))
	} else {
		channels[3] = p.shift(right32, p.apply(add32, rounded, p.shift(right32, rounded, 8)), 8)
	}
	return p.choose(p.greater(total, p.constant(0)), p.packChannels(channels), dst)
}
