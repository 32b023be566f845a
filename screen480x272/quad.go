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
	texture        *raster.Texture
	source         raster.Box // with its sides swapped where it is flipped
	hotX, hotY     float32
	scaleX, scaleY float32
	turns          float32 // from -0.5 to 0.5; radians could not hold a right angle exactly
	tint           raster.Pixel
}

// Size returns the width and height of q in texels, before any scale or rotation.
func (q Quad) Size() (w, h int) { return q.texels().Size() }

// texels returns q's rectangle, whatever its flips.
func (q *Quad) texels() raster.Box {
	b := q.source
	return raster.Box{X0: min(b.X0, b.X1), Y0: min(b.Y0, b.Y1), X1: max(b.X0, b.X1), Y1: max(b.Y0, b.Y1)}
}

// FlippedX mirrors q's picture left to right inside its rectangle. Unlike a negative
// scale, it leaves the rectangle and the hot spot where they are.
func (q Quad) FlippedX() Quad {
	q.source.X0, q.source.X1 = q.source.X1, q.source.X0
	return q
}

// FlippedY is [Quad.FlippedX] for top and bottom.
func (q Quad) FlippedY() Quad {
	q.source.Y0, q.source.Y1 = q.source.Y1, q.source.Y0
	return q
}

// WithHotSpot sets the point that [Screen.Draw] places, and that q scales and
// turns about. It is in texels from q's top left corner, and at first (0, 0).
func (q Quad) WithHotSpot(x, y float64) Quad {
	q.hotX, q.hotY = narrow(x), narrow(y)
	return q
}

// Tinted multiplies q's colours and alpha by c. [White] changes nothing.
func (q Quad) Tinted(c Color) Quad {
	tint := c.pixel()
	if q.tint != raster.White {
		tint = raster.Modulate(q.tint, tint)
	}
	// A new value stays in registers, where a changed copy of q would go through memory.
	return Quad{q.texture, q.source, q.hotX, q.hotY, q.scaleX, q.scaleY, q.turns, tint}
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
