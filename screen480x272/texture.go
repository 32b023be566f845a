package screen

import (
	"fmt"
	"image"

	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/raster"
	"github.com/gopsp/gopsp/internal/seen"
)

// maxTextureSide is the greatest width and height of a texture.
const maxTextureSide = 4096

// A Texture is a picture that quads are cut from. It never changes, so any
// number of screens and goroutines may share one.
type Texture struct {
	image raster.Texture
	textureDoor
}

// textureDoor lets the engine's packages read a texture's texels. Under this name the embedded
// field is not exported.
type textureDoor = backstage.TextureDoor

// A Filter says how a texture is read when texels and pixels do not line up.
type Filter uint8

// The filters.
const (
	Nearest Filter = iota // the texel under the pixel's centre: sharp, and the default
	Linear                // a mix of the four nearest texels: smooth
)

// NewTexture returns a copy of img, whose top left corner becomes texel (0, 0).
// It panics if a side of img is over 4096.
func NewTexture(img image.Image) *Texture {
	b := img.Bounds()
	w, h := max(b.Dx(), 0), max(b.Dy(), 0)
	if err := checkTextureSize(w, h); err != nil {
		panic("screen.NewTexture: " + err.Error())
	}
	m := raster.NewImage(w, h)
	var texts *seen.Sheet
	if s, ok := img.(*Screen); ok {
		s.Flush()
		texts = s.list.Texts.Clone()
		copy(m.Pix, s.list.Target.Pix)
	} else {
		at := colorReader(img)
		for y := range h {
			row := m.Row(y)
			for x := range row {
				row[x] = at(b.Min.X+x, b.Min.Y+y).pixel()
			}
		}
	}
	return newTexture(m, texts)
}

// newTexture takes over the pixels of m.
func newTexture(m raster.Image, texts *seen.Sheet) *Texture {
	t := &Texture{image: raster.NewTexture(m)}
	t.image.Texts = texts
	t.textureDoor = backstage.NewTextureDoor(&t.image)
	return t
}

// Recolored returns a copy of t in which each texel has the colour that f gives for it, as for a
// palette swap. The colours are not premultiplied. Call it when loading, and not in every frame.
func (t *Texture) Recolored(f func(Color) Color) *Texture {
	m := raster.NewImage(t.Size())
	for i, p := range t.image.Pix {
		m.Pix[i] = f(pixelColor(p)).pixel()
	}
	return newTexture(m, t.image.Texts)
}

// colorReader returns img.At for Colors. It spares the common kinds of image an
// allocation for each pixel.
func colorReader(img image.Image) func(x, y int) Color {
	switch img := img.(type) {
	case *image.NRGBA:
		return func(x, y int) Color {
			c := img.NRGBAAt(x, y)
			return ARGB(c.A, c.R, c.G, c.B)
		}
	case *image.RGBA, *image.YCbCr, *image.Alpha:
		if img, ok := img.(image.RGBA64Image); ok {
			return func(x, y int) Color {
				c := img.RGBA64At(x, y)
				return unpremultiply(c.RGBA())
			}
		}
	}
	return func(x, y int) Color { return toColor(img.At(x, y)) }
}

func checkTextureSize(w, h int) error {
	if max(w, h) > maxTextureSide {
		return fmt.Errorf("image is %dx%d, over the limit of %d pixels a side", w, h, maxTextureSide)
	}
	return nil
}

// Size returns the width and height of t in texels.
func (t *Texture) Size() (w, h int) { return t.image.Width, t.image.Height }

// Quad returns the w by h texels whose top left corner is (x, y). The rectangle
// is first cut to the texture; if nothing is left, the result is the zero Quad.
func (t *Texture) Quad(x, y, w, h int) Quad {
	var b raster.Box
	b.X0, b.X1 = cut(x, w, t.image.Width)
	b.Y0, b.Y1 = cut(y, h, t.image.Height)
	if b.Empty() {
		return Quad{}
	}
	return newQuad(&t.image, b)
}

// cut returns the part of the n texels from start that lies between 0 and size.
func cut(start, n, size int) (from, to int16) {
	if n <= 0 || start >= size {
		return 0, 0
	}
	if start < 0 {
		start, n = 0, max(start+n, 0)
	}
	return int16(start), int16(start + min(n, size-start))
}
