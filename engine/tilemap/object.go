package tilemap

import "github.com/gopsp/gopsp/geom"

// A Shape says what form an object has.
type Shape uint8

// The shapes. A tile object is a Rectangle with a Tile. More may be added, as Tiled
// adds them.
const (
	Rectangle Shape = iota
	Ellipse
	Point
	Polygon
	Polyline
	Text
	Capsule
)

// An Object is a shape or a tile that is placed freely: a start, a door, a path.
// Only tile objects are drawn. A game may move, hide and change one at any time.
type Object struct {
	ID          int // what a property of type object holds
	Name, Class string
	Properties  Properties // with those of its template and its tile
	Shape       Shape
	Visible     bool

	// Transparency is from 0, which is opaque, to 1. It is 1 minus the opacity that Tiled shows.
	Transparency float64

	// Position is the point that the object turns about, not counting its layer's
	// Offset. For a shape it is the top left corner. For a tile it is the bottom
	// left, unless the tileset has another object alignment.
	Position geom.Vec
	Size     geom.Vec
	Rotation float64 // in radians, clockwise

	Cell              // of a tile object
	Points []geom.Vec // of a Polygon or Polyline, from Position; objects of one template share them
	Text   string     // of a Text
}

// Bounds returns the smallest upright rectangle that holds o's points or, if it has
// none, its turned box. Like Position, it does not count the layer's Offset.
func (o *Object) Bounds() geom.Rect {
	points := o.Points
	if len(points) == 0 {
		b := o.box()
		if o.Rotation == 0 && !b.Empty() {
			return b.Translate(o.Position)
		}
		points = []geom.Vec{b.Min, b.Max, {X: b.Min.X, Y: b.Max.Y}, {X: b.Max.X, Y: b.Min.Y}}
	}
	first := o.turn(points[0])
	r := geom.Rect{Min: first, Max: first}
	for _, p := range points[1:] {
		r = geom.Enclose(r.Min, r.Max, o.turn(p))
	}
	return r.Translate(o.Position)
}

func (o *Object) turn(p geom.Vec) geom.Vec {
	if o.Rotation == 0 {
		return p
	}
	return p.Rotate(o.Rotation)
}

// box returns o's rectangle from Position, before it is turned.
func (o *Object) box() geom.Rect {
	r := geom.Rect{Max: o.Size}
	if t := o.Tile; t != nil {
		r = r.Translate(times(t.set.offset, t.scaleTo(o.Size)).Sub(times(t.set.anchor, o.Size)))
	}
	return r
}
