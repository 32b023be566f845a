package geom

// A Rect is an upright rectangle from its top left corner, Min, to its bottom
// right one, Max. It holds its left and top edges but not the other two, so
// rectangles that only touch do not overlap. The zero Rect is empty.
type Rect struct{ Min, Max Vec }

// XYWH returns the rectangle between (x, y) and (x+w, y+h). A negative size
// reaches left or up.
func XYWH(x, y, w, h float64) Rect { return Enclose(Vec{x, y}, Vec{x, y}.Add(Vec{w, h})) }

// Around returns the square that reaches radius from its center to each side.
func Around(center Vec, radius float64) Rect { return Rect{center, center}.Inset(-radius) }

// Enclose returns the smallest rectangle that has every point inside it or on
// one of its four edges. With no points, it returns the zero Rect.
func Enclose(points ...Vec) Rect {
	if len(points) == 0 {
		return Rect{}
	}
	r := Rect{points[0], points[0]}
	for _, p := range points[1:] {
		r = Rect{least(r.Min, p), greatest(r.Max, p)}
	}
	return r
}

// Size returns the width and height of r.
func (r Rect) Size() Vec { return r.Max.Sub(r.Min) }

// Center returns the middle of r.
func (r Rect) Center() Vec { return r.Min.Add(r.Max).Scale(0.5) }

// Empty reports whether r contains no point.
func (r Rect) Empty() bool { return !r.Contains(r.Min) }

// Contains reports whether p is inside r, or on its left or top edge.
func (r Rect) Contains(p Vec) bool {
	return r.Min.X <= p.X && p.X < r.Max.X && r.Min.Y <= p.Y && p.Y < r.Max.Y
}

// Overlaps reports whether r and s have a point in common.
func (r Rect) Overlaps(s Rect) bool { return !r.Intersect(s).Empty() }

// Intersect returns what r and s have in common or, if nothing, the zero Rect.
func (r Rect) Intersect(s Rect) Rect {
	r = Rect{greatest(r.Min, s.Min), least(r.Max, s.Max)}
	if r.Empty() {
		return Rect{}
	}
	return r
}

// Union returns the smallest rectangle that covers r and s. An empty one adds
// nothing, wherever it is.
func (r Rect) Union(s Rect) Rect {
	switch {
	case r.Empty():
		return s
	case s.Empty():
		return r
	}
	return Rect{least(r.Min, s.Min), greatest(r.Max, s.Max)}
}

// Translate returns r moved by v.
func (r Rect) Translate(v Vec) Rect { return Rect{r.Min.Add(v), r.Max.Add(v)} }

// Inset returns r with each side moved inwards by d, or outwards if d is
// negative. Sides that would cross stop at the center.
func (r Rect) Inset(d float64) Rect {
	center, step := r.Center(), Vec{d, d}
	return Rect{least(r.Min.Add(step), center), greatest(r.Max.Sub(step), center)}
}

func least(v, w Vec) Vec    { return Vec{min(v.X, w.X), min(v.Y, w.Y)} }
func greatest(v, w Vec) Vec { return Vec{max(v.X, w.X), max(v.Y, w.Y)} }
