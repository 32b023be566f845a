// Package raster is the display list behind a screen, and the renderer that
// turns it into pixels with the PSP's arithmetic.
//
// It knows only integers. Callers resolve positions and clip them to the target
// before they note a command, so every renderer sees the same numbers.
package raster

// MaxSide is the greatest width and height that a [Box] can hold.
const MaxSide = 1<<15 - 1

// A Pixel is 0xAABBGGRR with straight alpha: the bytes R, G, B, A in the memory
// of a little-endian machine.
type Pixel uint32

// AlphaMask is a pixel's alpha bits, and so also opaque black.
const AlphaMask Pixel = 0xFF000000

// The shift of each channel in a Pixel.
const (
	red, green, blue, alpha = 0, 8, 16, 24
)

func (p Pixel) channel(shift int) int { return int(p >> shift & 0xFF) }

// Opaque reports whether p's alpha is 255.
func (p Pixel) Opaque() bool { return p >= AlphaMask }

// An Image is a texture or a target.
type Image struct {
	Pix           []Pixel // row after row, with no padding
	Width, Height int
	Opaque        bool // every alpha is 255, and stays so
}

// A Box holds the pixels with X0 <= x < X1 and Y0 <= y < Y1.
type Box struct{ X0, Y0, X1, Y1 int16 }

// Empty reports whether b holds no pixel.
func (b Box) Empty() bool { return b.X0 >= b.X1 || b.Y0 >= b.Y1 }

// Size returns b's width and height.
func (b Box) Size() (w, h int) { return int(b.X1 - b.X0), int(b.Y1 - b.Y0) }

// Bounds returns the box of all m's pixels.
func (m *Image) Bounds() Box { return Box{X1: int16(m.Width), Y1: int16(m.Height)} }

// Row returns the pixels of row y.
func (m *Image) Row(y int) []Pixel { return m.Pix[y*m.Width:][:m.Width] }
