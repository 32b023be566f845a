package scene3d

import (
	"cmp"
	"image"
	"math"

	"github.com/gopsp/gopsp/geom"
)

// A Camera says from where a scene is seen. The zero Camera is JGE's: at the
// origin, looking down -z, with y up. One with a field out of range sees nothing.
type Camera struct {
	Eye    Vec // where it is
	Target Vec // what it looks at; if that is Eye, it looks down -z
	Up     Vec // roughly where the top of the picture is; zero means +y

	// FOV is the angle from the bottom of the picture to its top, in radians, and
	// is less than π. Zero means 75 degrees.
	FOV float64

	// Only what is from Near to Far in front of the eye is drawn. Zero means 0.5
	// and 1000. Near is at least 1e-9, and Far may be infinite.
	Near, Far float64

	// Viewport is the pixels that the picture fills. Zero means the whole screen.
	Viewport image.Rectangle

	// Aspect is the width of the view over its height. Zero means that of the
	// viewport, which keeps circles round.
	Aspect float64
}

// view returns the transform from the world to the space of the camera, in which
// x is right, y is up and z is the distance ahead, negated.
func (c *Camera) view() matrix {
	back := cmp.Or(c.Eye.Sub(c.Target).Normalize(), Vec{Z: 1})
	// Looking straight along Up leaves it no say, so the next that will do is taken.
	right := cmp.Or(c.Up.Cross(back), Vec{Y: 1}.Cross(back), Vec{X: 1}).Normalize()
	up := back.Cross(right)
	return matrix{
		x: Vec{right.X, up.X, back.X}, y: Vec{right.Y, up.Y, back.Y}, z: Vec{right.Z, up.Z, back.Z},
		origin: Vec{-right.Dot(c.Eye), -up.Dot(c.Eye), -back.Dot(c.Eye)},
	}
}

// A lens projects the space of a camera on to the screen.
type lens struct {
	viewport  image.Rectangle
	center    geom.Vec
	zoom      geom.Vec // pixels for a unit at a distance of 1
	near, far float64
}

// lens returns c's lens for a screen, and reports whether c is in range.
func (c *Camera) lens(bounds image.Rectangle) (lens, bool) {
	r, fov := cmp.Or(c.Viewport, bounds), cmp.Or(c.FOV, 75*math.Pi/180)
	low, high := geom.V(float64(r.Min.X), float64(r.Min.Y)), geom.V(float64(r.Max.X), float64(r.Max.Y))
	half := high.Sub(low).Scale(0.5)
	l := lens{viewport: r.Intersect(bounds), center: low.Add(half), near: cmp.Or(c.Near, 0.5), far: cmp.Or(c.Far, 1000)}
	tan := geom.Tan(fov / 2)
	l.zoom = geom.V(half.Y/tan, -half.Y/tan)
	if c.Aspect != 0 {
		l.zoom.X = half.X / tan / c.Aspect
	}
	return l, !l.viewport.Empty() && fov > 0 && fov < math.Pi && c.Aspect >= 0 &&
		l.near >= 1e-9 && l.far > l.near && l.center.Len() < guard
}

// apply takes a point in the camera's space to one whose X and Y, once divided by
// its distance Z, are pixels from the centre of the viewport.
func (l *lens) apply(p Vec) Vec { return Vec{float64(p.X * l.zoom.X), float64(p.Y * l.zoom.Y), -p.Z} }
