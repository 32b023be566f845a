package capture

import (
	"image"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/casing"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// MaxZoom is the greatest zoom of a still.
const MaxZoom = 16

// A Look is how the screen is shown.
type Look struct {
	Zoom   int  // from 1 to MaxZoom
	Framed bool // in the casing
}

func (l Look) size() image.Point {
	if l.Framed {
		return image.Pt(casing.Width, casing.Height).Mul(l.Zoom)
	}
	return image.Pt(screen.Width, screen.Height).Mul(l.Zoom)
}

// Still returns a picture of the screen in this look, with the controls of in lit. Around a
// casing it is transparent.
func (l Look) Still(picture *image.RGBA, in buttons.State) *image.RGBA {
	if l.Framed {
		return inCasing(casing.Unlabeled(l.Zoom, false), picture, in)
	}
	still := image.NewRGBA(image.Rectangle{Max: l.size()})
	enlarge(still, still.Rect, picture)
	return still
}

// inCasing draws the casing with picture on its screen. The result belongs to the casing.
func inCasing(c *casing.Casing, picture *image.RGBA, in buttons.State) *image.RGBA {
	lit := casing.Controls{Buttons: in.Buttons()}
	lit.NubX, lit.NubY = in.Nub()
	drawn := c.Draw(lit)
	enlarge(drawn.Picture, drawn.Screen, picture)
	return drawn.Picture
}

// enlarge draws src into a place of dst that is a whole number of times the size of src.
func enlarge(dst *image.RGBA, place image.Rectangle, src *image.RGBA) {
	zoom := place.Dx() / src.Rect.Dx()
	row := func(y int) []byte { return dst.Pix[dst.PixOffset(place.Min.X, place.Min.Y+y):][:4*place.Dx()] }
	for y := range src.Rect.Dy() {
		from, first := src.Pix[y*src.Stride:], row(y*zoom)
		for x := range src.Rect.Dx() {
			for i := x * zoom; i < (x+1)*zoom; i++ {
				*(*[4]byte)(first[4*i:]) = [4]byte(from[4*x:])
			}
		}
		for i := 1; i < zoom; i++ {
			copy(row(y*zoom+i), first)
		}
	}
}

// A lens makes the pictures of a film. Enlarging a bare screen is left to the encoder, which
// does that more quickly than it would read large pictures.
type lens struct {
	size     image.Point    // of its pictures
	zoomLeft int            // how many times the encoder is to enlarge them
	casing   *casing.Casing // nil if there is none
	screen   *image.RGBA
}

func newLens(l Look) *lens {
	bare := image.NewRGBA(image.Rect(0, 0, screen.Width, screen.Height))
	if l.Framed {
		return &lens{size: l.size(), zoomLeft: 1, casing: casing.Unlabeled(l.Zoom, true), screen: bare}
	}
	return &lens{size: bare.Rect.Max, zoomLeft: l.Zoom, screen: bare}
}

// picture returns the picture of a frame. It is valid until the next call.
func (l *lens) picture(f *frame) *image.RGBA {
	f.screen.CopyTo(l.screen)
	if l.casing == nil {
		return l.screen
	}
	return inCasing(l.casing, l.screen, f.input)
}
