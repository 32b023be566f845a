package scene3d

import (
	"math"

	"github.com/gopsp/gopsp/geom"
)

// Vec is a point or a direction in space. Like a [geom.Vec], it gives the same
// bits on every machine.
type Vec struct{ X, Y, Z float64 }

// V returns the vector (x, y, z).
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec {
	// The conversions stop a caller's product from fusing with these sums.
	return Vec{float64(v.X) + float64(w.X), float64(v.Y) + float64(w.Y), float64(v.Z) + float64(w.Z)}
}

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return v.Add(Vec{-w.X, -w.Y, -w.Z}) }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k), float64(v.Z * k)} }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) + float64(v.Z*w.Z) }

// Cross returns the cross product of v and w. That of the x and y axes is the z axis.
func (v Vec) Cross(w Vec) Vec {
	return Vec{
		float64(v.Y*w.Z) - float64(v.Z*w.Y),
		float64(v.Z*w.X) - float64(v.X*w.Z),
		float64(v.X*w.Y) - float64(v.Y*w.X),
	}
}

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Normalize returns the vector of length 1 in v's direction. The zero vector stays zero.
func (v Vec) Normalize() Vec {
	n := v.Len()
	if n == 0 {
		return Vec{}
	}
	return Vec{float64(v.X / n), float64(v.Y / n), float64(v.Z / n)}
}

// Lerp returns the point a fraction t of the way from v to w. See [geom.Lerp].
func (v Vec) Lerp(w Vec, t float64) Vec {
	return Vec{geom.Lerp(v.X, w.X, t), geom.Lerp(v.Y, w.Y, t), geom.Lerp(v.Z, w.Z, t)}
}

// A matrix is a transform, given as where it takes the three axes and the origin.
type matrix struct{ x, y, z, origin Vec }

func (m *matrix) apply(p Vec) Vec {
	return Vec{
		float64(m.x.X*p.X) + float64(m.y.X*p.Y) + float64(m.z.X*p.Z) + m.origin.X,
		float64(m.x.Y*p.X) + float64(m.y.Y*p.Y) + float64(m.z.Y*p.Z) + m.origin.Y,
		float64(m.x.Z*p.X) + float64(m.y.Z*p.Y) + float64(m.z.Z*p.Z) + m.origin.Z,
	}
}

// turn rotates two axes in their plane, the first towards the second.
func turn(a, b Vec, radians float64) (Vec, Vec) {
	sin, cos := geom.Sincos(radians)
	return a.Scale(cos).Add(b.Scale(sin)), b.Scale(cos).Sub(a.Scale(sin))
}
