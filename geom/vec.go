package geom

// Vec is a point or a direction. On the screen, X grows to the right and Y
// grows downwards.
type Vec struct{ X, Y float64 }

// V returns the vector (x, y).
func V(x, y float64) Vec { return Vec{x, y} }
