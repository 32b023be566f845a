// Package raster is the display list behind a screen, and the renderers that
// turn it into pixels with the PSP's arithmetic.
//
// It knows only integers, but for the unfused floats that put a face in
// perspective. Callers resolve positions and clip them to the target before they
// note a command, so every renderer sees the same numbers. Geometry becomes rows
// of pixels in one place; what differs is who paints the rows.
// The reference does it a pixel at a time and defines the result. The fast
// renderer picks a kernel, in assembly or portable Go, that gives the same bytes.
package raster

import (
	"github.com/gopsp/gopsp/internal/seen"
	"github.com/gopsp/gopsp/internal/snapshot"
)

// MaxSide is the greatest width and height that a [Box] can hold.
const MaxSide = 1<<15 - 1

// A Pixel is 0xAABBGGRR with straight alpha: the bytes R, G, B, A in the memory
// of a little-endian machine.
type Pixel uint32

// AlphaMask is a pixel's alpha bits, and so also opaque black. White is the tint
// that changes nothing.
const (
	AlphaMask Pixel = 0xFF000000
	White     Pixel = 0xFFFFFFFF
)

// The shift of each channel in a Pixel.
const (
	red, green, blue, alpha = 0, 8, 16, 24
)

func (p Pixel) channel(shift int) int { return int(p >> shift & 0xFF) }

// Opaque reports whether p's alpha is 255.
func (p Pixel) Opaque() bool { return p >= AlphaMask }

// An Image is the pixels of a texture or a target. Make one with [NewImage].
type Image struct {
	Pix           []Pixel // row after row
	Width, Height int
	Opaque        bool // every alpha is 255, and stays so
}

// overrun is how many pixels a vector kernel may touch past the end of a row. It
// writes back what it finds there.
const overrun = 16

// NewImage returns a transparent image. Its memory goes on past Pix, for kernels
// that overrun and for a bilinear filter that reads the row below with no weight.
func NewImage(w, h int) Image {
	return Image{Pix: make([]Pixel, w*h, w*(h+1)+overrun), Width: w, Height: h}
}

// Bounds returns the box of all m's pixels.
func (m *Image) Bounds() Box { return Box{X1: int16(m.Width), Y1: int16(m.Height)} }

// Row returns the pixels of row y.
func (m *Image) Row(y int) []Pixel { return m.Pix[y*m.Width:][:m.Width] }

// bytes returns the memory that m's pixels take.
func (m *Image) bytes() int { return 4 * cap(m.Pix) }

// offset returns the index in Pix of b's top left pixel.
func (m *Image) offset(b Box) int { return int(b.Y0)*m.Width + int(b.X0) }

// A Texture is an image that never changes.
type Texture struct {
	Image

	Texts *seen.Sheet // what can be read on it; nil if nothing

	// The source's share of a blend is the same each time that a texel is drawn
	// untinted, so it is worked out once. It is nil for a translucent still.
	premultiplied []Pixel

	recipe *recipe // if not nil, the texture is a still that has no Pix

	// sparse is whether so much of the texture is wholly transparent or opaque that a kernel
	// gains by looking for such texels.
	sparse bool

	mask bool // every texel that shows is white, as in a font, so a tint alone gives its colour

	id   textureID
	leaf snapshot.Leaf
}

// NewTexture takes over the pixels of m.
func NewTexture(m Image) Texture {
	all, shown := AlphaMask, White // the bits of every pixel, and of every one that shows
	for _, p := range m.Pix {
		if all &= p; p>>alpha != 0 {
			shown &= p
		}
	}
	t := Texture{Image: m, premultiplied: m.Pix, leaf: snapshot.Leaf{Bytes: m.bytes()}}
	t.id, t.mask = new(byte), shown|AlphaMask == White
	if t.Opaque = all.Opaque(); !t.Opaque {
		t.premultiplied = NewImage(m.Width, m.Height).Pix
		plain := 0
		for i, p := range m.Pix {
			t.premultiplied[i] = premultiply(p)
			if p.Opaque() || p>>alpha == 0 {
				plain++
			}
		}
		t.sparse = plain > len(m.Pix)/2
		t.leaf.Bytes *= 2
	}
	return t
}

// newPlainTexture is NewTexture without the passes that premultiply the pixels and look for short
// cuts. It is for pixels that are too short-lived to repay those.
func newPlainTexture(m Image) Texture {
	return Texture{Image: m, leaf: snapshot.Leaf{Bytes: m.bytes()}}
}

// setOpaque says whether the pixels of a plain texture are known to be opaque.
func (t *Texture) setOpaque(opaque bool) {
	// A translucent layer is mostly empty, as a rule.
	if t.Opaque, t.sparse, t.premultiplied = opaque, !opaque, nil; opaque {
		t.premultiplied = t.Pix
	}
}

// A Box holds the pixels with X0 <= x < X1 and Y0 <= y < Y1.
type Box struct{ X0, Y0, X1, Y1 int16 }

// Empty reports whether b holds no pixel.
func (b Box) Empty() bool { return b.X0 >= b.X1 || b.Y0 >= b.Y1 }

// Size returns b's width and height.
func (b Box) Size() (w, h int) { return int(b.X1 - b.X0), int(b.Y1 - b.Y0) }
