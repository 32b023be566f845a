package screen

import "github.com/gopsp/gopsp/internal/raster"

// A Blend says how an incoming colour, the source, mixes with the one in the
// picture, the destination. Red, green and blue of each are scaled by a factor,
// joined by Op and clamped. The zero Blend is ordinary alpha blending, and a
// value that is none of the constants counts as zero.
//
// On an offscreen, the blend applies as far as the destination is opaque; for
// the rest the source is laid down as it is. So alpha builds up as with
// ordinary blending, and only [Screen.Clear] and [Screen.Set] lower it.
type Blend struct {
	Op             Op
	Src, Dst       Factor // zero means FactorAlpha for Src, FactorInvAlpha for Dst
	FixSrc, FixDst Color  // for FactorFixed; their alpha is ignored

	multiply bool // set by Multiply, since the PSP's factors cannot express that blend
}

// An Op joins the source and the destination of a [Blend].
type Op uint8

// The PSP's blend operations. The last three ignore the factors.
const (
	OpAdd             Op = iota // source + destination
	OpSubtract                  // source - destination
	OpReverseSubtract           // destination - source
	OpMin                       // the lesser
	OpMax                       // the greater
	OpAbsDiff                   // the greater - the lesser
)

// A Factor scales the source or the destination of a [Blend].
type Factor uint8

// The PSP's blend factors. Alpha is always the source's.
const (
	FactorOther          Factor = iota + 1 // the other side's colour
	FactorInvOther                         // 1 - the other side's colour
	FactorAlpha                            // alpha
	FactorInvAlpha                         // 1 - alpha
	FactorDoubleAlpha                      // 2 * alpha, which may exceed 1
	FactorInvDoubleAlpha                   // 1 - 2 * alpha, but at least 0
	FactorFixed                            // FixSrc or FixDst: White is 1, Black is 0
)

// Additive returns the blend for light and fire: it adds the source, scaled by
// its alpha, to the picture.
func Additive() Blend { return additive }

// additive never changes. It is quicker to copy than to build.
var additive = Blend{Src: FactorAlpha, Dst: FactorFixed, FixDst: White}

// Multiply returns the blend for shade and for maps of light: it multiplies the picture by the
// source. White changes nothing and black gives black. A translucent source darkens less, and a
// transparent one not at all. The fields of this blend have no effect.
func Multiply() Blend { return Blend{multiply: true} }

// resolve fills in b's defaults. Package raster numbers ops and factors alike.
func (b Blend) resolve() raster.Blend {
	if b.multiply {
		return raster.Multiply()
	}
	r := raster.Over()
	r.FixSrc, r.FixDst = b.FixSrc.pixel(), b.FixDst.pixel()
	if b.Op <= OpAbsDiff {
		r.Op = raster.Op(b.Op)
	}
	if b.Src.known() {
		r.Src = raster.Factor(b.Src)
	}
	if b.Dst.known() {
		r.Dst = raster.Factor(b.Dst)
	}
	return r
}

func (f Factor) known() bool { return FactorOther <= f && f <= FactorFixed }
