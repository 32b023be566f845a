package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// A blender emits the arithmetic of one kernel.
//
// The PSP scales a channel c by a factor f as (2c+1)(2f+1) >> 10. A word with c in
// its high byte and 0x80 in its low one is (2c+1) << 7, so the high byte of the high
// half of two such words' product is just that. Red and blue (the even bytes) go in
// one vector of such words and green and alpha in another, which takes no unpacking.
type blender struct {
	kernel            kernel
	lowBytes, halves  vector
	color, inverse    vector     // of a fill
	tintEven, tintOdd operand.Op // each channel of the tint, plus one
}

func newBlender(k kernel) *blender {
	b := &blender{kernel: k}
	if k == fillOver || k == blitOver || k >= tintOver {
		b.lowBytes, b.halves = load(lowBytes), load(halves)
	}
	return b
}

// setColor emits what the kernel works out from its colour, if it has one. Keep may
// be nil, or move a vector out of the registers.
func (b *blender) setColor(color func() vector, keep func(vector) operand.Op) {
	switch {
	case b.kernel < blitSet:
		if b.color = color(); b.kernel == fillOver {
			b.inverse = inverseAlpha(b.color)
		}
	case b.kernel >= tintOver:
		tint := color()
		even, odd := op(asm.VPADDW, wordOnes, and(b.lowBytes, tint)), op(asm.VPADDW, wordOnes, op(asm.VPSRLW, operand.U8(8), tint))
		if b.tintEven, b.tintOdd = even, odd; keep != nil {
			b.tintEven, b.tintOdd = keep(even), keep(odd)
		}
	}
}

// blend returns what the pixels at dst become. Fills do not call source.
func (b *blender) blend(source func() vector, dst operand.Mem) vector {
	switch b.kernel {
	case fillSet:
		return b.color
	case fillOver:
		return op(asm.VPADDB, b.color, b.merge(b.scale(load(dst), b.inverse)))
	case fillAdd:
		return op(asm.VPADDUSB, dst, b.color)
	case blitSet:
		return source()
	case blitOver:
		s := source()
		return op(asm.VPADDB, s, b.merge(b.scale(load(dst), inverseAlpha(s))))
	case blitAdd:
		return op(asm.VPADDUSB, dst, source())
	}

	s := source()
	even := b.factor(op(asm.VPMULLW, b.tintEven, and(b.lowBytes, s)))
	odd := b.factor(op(asm.VPMULLW, b.tintOdd, op(asm.VPSRLW, operand.U8(8), s)))
	alpha := op(asm.VPSHUFB, alphaWord, odd)
	even, odd = op(asm.VPMULHUW, alpha, even), op(asm.VPMULHUW, alpha, odd)
	if b.kernel == tintAdd {
		return op(asm.VPADDUSB, dst, b.merge(even, odd))
	}
	dstEven, dstOdd := b.scale(load(dst), xor(highBytes, alpha))
	// Adding bytes keeps the fractions in the low ones from carrying.
	return or(alphas, b.merge(op(asm.VPADDB, dstEven, even), op(asm.VPADDB, dstOdd, odd)))
}

// inverseAlpha returns 255 less each pixel's alpha, as a factor in both its words.
func inverseAlpha(pixels vector) vector {
	return xor(invertHalf, op(asm.VPSHUFB, alphaToHighBytes, pixels))
}

// factor makes a factor of the high byte of each word.
func (b *blender) factor(words vector) vector { return choose(b.lowBytes, b.halves, words) }

// scale returns the channels of pixels times f, in the high bytes of words.
func (b *blender) scale(pixels, f vector) (even, odd vector) {
	even = or(b.halves, op(asm.VPSLLW, operand.U8(8), pixels))
	return op(asm.VPMULHUW, f, even), op(asm.VPMULHUW, f, b.factor(pixels))
}

// merge makes pixels of the high bytes of words.
func (b *blender) merge(even, odd vector) vector {
	return choose(b.lowBytes, op(asm.VPSRLW, operand.U8(8), even), odd)
}
