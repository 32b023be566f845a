package screen

import (
	"math"

	"github.com/gopsp/gopsp/internal/raster"
)

// A Quad is a rectangle of a texture, and how to draw it. Get one from
// [Texture.Quad]; the zero Quad draws nothing.
//
// A Quad is a value, and each method returns a changed copy. Tints, scales and
// angles compose. Whatever the order of the calls, drawing applies the hot spot,
// then the scale, then the rotation. Texels outside the rectangle are never
// read, so neighbours in an atlas do not bleed.
type Quad struct {
	texture        *raster.Image
	source         raster.Box
	hotX, hotY     float32
	scaleX, scaleY float32
	turns          float32 // from -0.5 to 0.5; radians could not hold a right angle exactly
	tint           raster.Pixel
}

// Size returns the width and height of q in texels, before any scale or rotation.
func (q Quad) Size() (w, h int) { return q.source.Size() }

// WithHotSpot sets the point that [Screen.Draw] places, and that q scales and
// turns about. It is in texels from q's top left corner, and at first (0, 0).
func (q Quad) WithHotSpot(x, y float64) Quad {
	q.hotX, q.hotY = narrow(x), narrow(y)
	return q
}

// Tinted multiplies q's colours and alpha by c. [White] changes nothing.
func (q Quad) Tinted(c Color) Quad {
	q.tint = raster.Modulate(q.tint, c.pixel())
	return q
}

// Scaled multiplies q's width by x and its height by y. A negative factor
// mirrors q about its hot spot.
func (q Quad) Scaled(x, y float64) Quad {
	q.scaleX, q.scaleY = narrow(float64(q.scaleX)*x), narrow(float64(q.scaleY)*y)
	return q
}

// Rotated turns q about its hot spot, clockwise on the screen.
func (q Quad) Rotated(radians float64) Quad {
	q.turns = wrap(float64(q.turns + wrap(radians/(2*math.Pi))))
	return q
}

// wrap takes the whole turns out of an angle.
func wrap(turns float64) float32 { return float32(turns - math.RoundToEven(turns)) }

// narrow converts v to a float32, or to NaN, which draws nothing, if it does not
// fit: Go leaves that conversion to the machine.
func narrow(v float64) float32 {
	if math.Abs(v) > math.MaxFloat32 {
		return float32(math.NaN())
	}
	return float32(v)
}
