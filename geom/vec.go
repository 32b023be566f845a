package geom

import "math"

// Vec is a point or a direction. On the screen, X grows to the right and Y
// grows downwards.
type Vec struct{ X, Y float64 }

// V returns the vector (x, y).
func V(x, y float64) Vec { return Vec{x, y} }

// Polar returns the vector of a length that points at an angle. Angle 0 is to
// the right, and π/2 is down.
func Polar(length, radians float64) Vec {
	sin, cos := Sincos(radians)
	return Vec{cos, sin}.Scale(length)
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{add(v.X, w.X), add(v.Y, w.Y)} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{sub(v.X, w.X), sub(v.Y, w.Y)} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{mul(v.X, k), mul(v.Y, k)} }

// Neg returns the opposite of v.
func (v Vec) Neg() Vec { return Vec{}.Sub(v) }

// Perp returns v turned a quarter turn clockwise.
func (v Vec) Perp() Vec { return Vec{sub(0, v.Y), v.X} }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) float64 { return mul(v.X, w.X) + mul(v.Y, w.Y) }

// Cross returns the cross product of v and w. It is positive if the shorter turn
// from v to w is clockwise on the screen.
func (v Vec) Cross(w Vec) float64 { return mul(v.X, w.Y) - mul(v.Y, w.X) }

// Len returns the length of v.
func (v Vec) Len() float64 { return Hypot(v.X, v.Y) }

// Dist returns the distance between v and w.
func (v Vec) Dist(w Vec) float64 { return v.Sub(w).Len() }

// Normalize returns the vector of length 1 in v's direction. The zero vector
// stays zero.
func (v Vec) Normalize() Vec {
	longer := max(math.Abs(v.X), math.Abs(v.Y))
	if longer == 0 {
		return Vec{}
	}
	// The length of v itself may overflow, or be too small to be precise.
	v = Vec{v.X / longer, v.Y / longer}
	length := v.Len()
	return Vec{v.X / length, v.Y / length}
}

// ClampLen returns v, shortened to limit if it is longer. A negative limit
// counts as 0.
func (v Vec) ClampLen(limit float64) Vec {
	if v.Len() <= limit {
		return v
	}
	return v.Normalize().Scale(max(limit, 0))
}

// Clamp returns the point nearest to v that is in r or on any of its edges.
func (v Vec) Clamp(r Rect) Vec {
	return Vec{Clamp(v.X, r.Min.X, r.Max.X), Clamp(v.Y, r.Min.Y, r.Max.Y)}
}

// Angle returns the direction of v, above -π and up to π, as [Polar] takes it.
// That of the zero vector is 0.
func (v Vec) Angle() float64 {
	// Adding 0 turns a negative zero, which Atan2 tells apart, into 0.
	return Atan2(add(v.Y, 0), add(v.X, 0))
}

// AngleTo returns the shorter turn from v's direction to w's, or 0 if either is
// the zero vector.
func (v Vec) AngleTo(w Vec) float64 { return Vec{v.Dot(w), v.Cross(w)}.Angle() }

// Rotate returns v turned about the origin, clockwise on the screen. Quarter
// turns are exact.
func (v Vec) Rotate(radians float64) Vec {
	sin, cos := Sincos(radians)
	return v.Scale(cos).Add(v.Perp().Scale(sin))
}

// Lerp returns the point a fraction t of the way from v to w. See [Lerp].
func (v Vec) Lerp(w Vec, t float64) Vec { return Vec{Lerp(v.X, w.X, t), Lerp(v.Y, w.Y, t)} }
