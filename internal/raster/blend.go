package raster

// An Op joins the incoming colour and the target's.
type Op uint8

// The operations, in the PSP's order.
const (
	OpAdd Op = iota
	OpSubtract
	OpReverseSubtract
	OpMin
	OpMax
	OpAbsDiff
)

// A Factor scales one side of a blend.
type Factor uint8

// The factors. There is none numbered zero.
const (
	FactorOther Factor = iota + 1
	FactorInvOther
	FactorAlpha
	FactorInvAlpha
	FactorDoubleAlpha
	FactorInvDoubleAlpha
	FactorFixed

	// FactorFilter is not the PSP's. It is the other side's colour as far as the source is
	// opaque, and for the rest white: what a sheet of tinted glass lets through.
	FactorFilter
)

// A Blend is the state of the PSP's blending unit.
type Blend struct {
	FixSrc, FixDst Pixel
	Flash          Pixel // is first laid over the incoming colours; the PSP has no such thing
	Op             Op
	Src, Dst       Factor
}

// Over returns ordinary alpha blending.
func Over() Blend { return Blend{Src: FactorAlpha, Dst: FactorInvAlpha} }

// Overlay returns top laid over bottom with ordinary blending. Either may be translucent.
func Overlay(bottom, top Pixel) Pixel {
	b := Over()
	return b.apply(top, bottom)
}

// Multiply returns the blend that darkens the target by the incoming colours.
func Multiply() Blend { return Blend{Src: FactorFixed, Dst: FactorFilter} }

// id tells whether b, but for its flash, is ordinary, additive or another blend.
func (b *Blend) id() blendID {
	switch {
	case b.Op != OpAdd || b.Src != FactorAlpha:
		return blendOther
	case b.Dst == FactorInvAlpha:
		return blendOver
	case b.Dst == FactorFixed && b.FixDst|AlphaMask == White:
		return blendAdd
	default:
		return blendOther
	}
}

// apply returns what a pixel that holds dst becomes when src is drawn on it.
func (b *Blend) apply(src, dst Pixel) Pixel {
	mixed := AlphaMask
	a := src.channel(alpha)
	for ch := red; ch <= blue; ch += 8 {
		s, d := src.channel(ch), dst.channel(ch)
		srcTerm := term(s, b.Src.value(d, a, b.FixSrc.channel(ch)))
		dstTerm := term(d, b.Dst.value(s, a, b.FixDst.channel(ch)))
		var c int
		switch b.Op {
		case OpAdd:
			c = min(srcTerm+dstTerm, 255)
		case OpSubtract:
			c = min(max(srcTerm-dstTerm, 0), 255)
		case OpReverseSubtract:
			c = min(max(dstTerm-srcTerm, 0), 255)
		case OpMin:
			c = min(s, d)
		case OpMax:
			c = max(s, d)
		case OpAbsDiff:
			c = max(s-d, d-s)
		}
		mixed |= Pixel(c) << ch
	}
	return composite(src, dst, mixed)
}

// value returns f for one channel, given the other side's channel, the incoming
// alpha and this side's constant.
func (f Factor) value(other, a, fixed int) int {
	switch f {
	case FactorOther:
		return other
	case FactorInvOther:
		return 255 - other
	case FactorAlpha:
		return a
	case FactorInvAlpha:
		return 255 - a
	case FactorDoubleAlpha:
		return 2 * a
	case FactorInvDoubleAlpha:
		return max(255-2*a, 0)
	case FactorFilter:
		return term(other, a) + 255 - a
	default:
		return fixed
	}
}
