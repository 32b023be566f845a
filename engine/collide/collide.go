// Package collide reports whether boxes and circles touch.
//
// Every shape includes its edge, so shapes that only touch collide, as in JGE.
// Where they should not, as for tiles that lie side by side, use
// [geom.Rect.Overlaps].
//
// A box is a [geom.Rect]. One with no width or height is a line or a point, and
// so is a circle of radius 0: they collide like any other shape. A box whose Max
// is left of or above its Min, a circle with a negative radius and any shape
// with a NaN collide with nothing.
package collide

import (
	"math"

	"github.com/gopsp/gopsp/geom"
)

// A Circle is all the points that are at most Radius from Center.
type Circle struct {
	Center geom.Vec
	Radius float64
}

// Boxes reports whether two boxes touch or overlap.
func Boxes(a, b geom.Rect) bool {
	return max(a.Min.X, b.Min.X) <= min(a.Max.X, b.Max.X) &&
		max(a.Min.Y, b.Min.Y) <= min(a.Max.Y, b.Max.Y)
}

// Circles reports whether two circles touch or overlap.
func Circles(a, b Circle) bool {
	apart, reach := a.Center.Sub(b.Center), a.Radius+b.Radius
	if apart.Dot(apart) > reach*reach {
		return false // most pairs are far apart, and need no other check
	}
	return a.Radius >= 0 && b.Radius >= 0 && within(apart, reach)
}

// BoxCircle reports whether a box and a circle touch or overlap.
func BoxCircle(b geom.Rect, c Circle) bool {
	return b.Min.X <= b.Max.X && b.Min.Y <= b.Max.Y && c.Radius >= 0 &&
		within(c.Center.Sub(c.Center.Clamp(b)), c.Radius)
}

// within reports whether v is no longer than reach. It compares squares, which
// are exact for whole pixels, unless they overflow.
func within(v geom.Vec, reach float64) bool {
	if square := reach * reach; square <= math.MaxFloat64 {
		return v.Dot(v) <= square
	}
	return v.Len() <= reach && !math.IsNaN(v.X) && !math.IsNaN(v.Y) // a length with an infinity in it hides a NaN
}
