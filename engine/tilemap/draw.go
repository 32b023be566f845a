package tilemap

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Draw draws the visible layers of m, and scrolls them itself: the view is the part of the
// map to show, and its top left corner lands on the screen's origin. It is for a game with no
// camera, which subtracts view.Min from its own sprites. A game that has applied a camera to
// the screen calls [Map.DrawInPlace] instead, or the map would scroll twice.
//
// Only the cells in view are visited, so the size of the map does not matter. Each
// layer lands on whole pixels. The screen's transform, clip, blend and filter apply;
// tiles at the edge of view are drawn whole.
func (m *Map) Draw(s *screen.Screen, view geom.Rect) {
	for _, l := range m.Layers {
		l.Draw(s, view)
	}
}

// Draw draws l alone as [Map.Draw] would, so that a game can put its own things
// between layers.
func (l *Layer) Draw(s *screen.Screen, view geom.Rect) { l.draw(s, view, false) }

// DrawInPlace draws the visible layers of m at their positions on the map, and leaves scrolling
// and zoom to the screen's transform. It is for a game that uses package camera: call it after the
// camera's Apply, with the camera's View. The view only says which cells to leave out, and how far
// layers with parallax lag behind. A game with no camera calls [Map.Draw] instead.
func (m *Map) DrawInPlace(s *screen.Screen, view geom.Rect) {
	for _, l := range m.Layers {
		l.DrawInPlace(s, view)
	}
}

// DrawInPlace draws l alone as [Map.DrawInPlace] would, so that a game with a camera can put its
// own things between layers.
func (l *Layer) DrawInPlace(s *screen.Screen, view geom.Rect) { l.draw(s, view, true) }

// DrawObject draws one tile object as [Layer.DrawInPlace] would, but with no parallax, so that a
// game can draw objects and its own sprites in the order of their y. The object need not be one of
// l's: it takes l's offset, tint and opacity in any case. One that is hidden or has no tile draws nothing.
func (l *Layer) DrawObject(s *screen.Screen, o *Object) {
	if tint, _ := l.look(); tint>>24 != 0 && o.Visible && o.Tile != nil {
		o.draw(s, o.Position.Add(nearestPixel(l.origin())), tint)
	}
}

// draw is DrawInPlace if inPlace is true, and else Draw.
func (l *Layer) draw(s *screen.Screen, view geom.Rect, inPlace bool) {
	tint, parallax := l.look()
	if tint>>24 == 0 || view.Empty() {
		return
	}
	if l.Kind == GroupLayer {
		for _, member := range l.Layers {
			member.draw(s, view, inPlace)
		}
		return
	}
	// As in Tiled, layers line up when the middle of the view is on the parallax origin.
	lag := times(geom.V(1, 1).Sub(parallax), view.Center().Sub(l.m.parallaxOrigin))
	// The layer is drawn with the corner of local at the screen's origin. To draw it in place, the
	// origin is first moved to where that corner is on the map.
	var local geom.Rect // the view, from the layer's own origin
	if inPlace {
		shift := nearestPixel(l.origin().Add(lag))
		local = view.Translate(shift.Neg())
		local.Min = geom.V(math.Floor(local.Min.X), math.Floor(local.Min.Y))
		s.Push()
		defer s.Pop()
		s.Translate(local.Min.X+shift.X, local.Min.Y+shift.Y)
	} else {
		corner := nearestPixel(view.Min.Sub(l.origin()).Sub(lag))
		local = geom.Rect{Min: corner, Max: corner.Add(view.Size())}
	}

	switch l.Kind {
	case TileLayer:
		l.drawCells(s, local, tint)
	case ObjectLayer:
		l.drawObjects(s, local, tint, inPlace)
	case ImageLayer:
		l.drawImage(s, local, tint)
	}
}

// look combines the settings of l and the groups around it. What is hidden gets
// a transparent tint.
func (l *Layer) look() (tint screen.Color, parallax geom.Vec) {
	channels := [4]float64{255, 255, 255, 255} // blue, green, red, alpha
	parallax = geom.V(1, 1)
	for ; l != nil; l = l.parent {
		if !l.Visible {
			return 0, parallax
		}
		for i := range channels {
			channels[i] *= float64(uint8(l.Tint>>(8*i))) / 255
		}
		channels[3] *= geom.Clamp(l.Opacity, 0, 1)
		parallax = times(parallax, l.Parallax)
	}
	for i, c := range channels {
		tint |= screen.Color(geom.Int(math.Round(c))) << (8 * i)
	}
	return tint, parallax
}

func (l *Layer) drawCells(s *screen.Screen, view geom.Rect, tint screen.Color) {
	m := l.m
	if l.reach.Empty() {
		return
	}
	columns, rows := m.reaching(view, l.reach)

	// Neighbours are often alike, so the last quad is kept.
	var (
		last   packedCell
		quad   screen.Quad
		center geom.Vec
	)
	for j := range rows.len() {
		row := rows.at(j, m.upward)
		for i := range columns.len() {
			column := columns.at(i, m.leftward)
			p := l.cells[m.index(column, row)]
			if p == 0 {
				continue
			}
			if p != last {
				quad, center = m.unpack(p).inLayer()
				last, quad = p, quad.Tinted(tint)
			}
			at := m.corner(column, row).Sub(view.Min).Add(center)
			s.Draw(quad, at.X, at.Y)
		}
	}
}

// inLayer returns c's picture as a tile layer draws it, and where the middle of the picture goes,
// from the top left corner of the cell.
func (c Cell) inLayer() (q screen.Quad, center geom.Vec) {
	t := c.Tile
	if isPlain := c.Flip == 0 && t.shown == t && !t.set.gridSized; !isPlain {
		return c.quad(t.gridSize()), c.onGrid().Center()
	}
	half := sizeOf(t.picture).Scale(0.5)
	return t.picture.WithHotSpot(half.X, half.Y), t.set.offset.Add(geom.V(half.X, t.set.m.cell.Y-half.Y))
}

// quad returns c's picture at the given size, with the hot spot in the middle.
func (c Cell) quad(size geom.Vec) screen.Quad {
	q := c.Tile.Quad()
	own := sizeOf(q)
	q = q.WithHotSpot(own.X/2, own.Y/2)
	if size != own {
		scale := c.Tile.scaleTo(size)
		q = q.Scaled(scale.X, scale.Y)
	}
	x, y := c.Flip&FlipX != 0, c.Flip&FlipY != 0
	if c.Flip&FlipDiagonal != 0 {
		q, x, y = q.Rotated(math.Pi/2), y, !x
	}
	if x {
		q = q.FlippedX()
	}
	if y {
		q = q.FlippedY()
	}
	return q
}

func (l *Layer) drawObjects(s *screen.Screen, view geom.Rect, tint screen.Color, inPlace bool) {
	for _, o := range l.Objects {
		if !o.Visible || o.Tile == nil || !o.Bounds().Inset(-1).Overlaps(view) {
			continue
		}
		at := o.Position.Sub(view.Min)
		// Tiled puts a plain copy of a tile on whole pixels. In place, the screen rounds it as it
		// does any sprite, so that a camera can keep in step with it.
		if !inPlace && o.Rotation == 0 && o.Size == sizeOf(o.Tile.Quad()) {
			corner := o.box().Min
			at = nearestPixel(at.Add(corner)).Sub(corner)
		}
		o.draw(s, at, tint)
	}
}

// draw draws a tile object as if its Position were at.
func (o *Object) draw(s *screen.Screen, at geom.Vec, tint screen.Color) {
	at = at.Add(o.turn(o.box().Center()))
	alpha := screen.Color(geom.Int(math.Round(float64(tint>>24) * (1 - geom.Clamp(o.Transparency, 0, 1)))))
	s.Draw(o.quad(o.Size).Rotated(o.Rotation).Tinted(alpha<<24|tint&^screen.Black), at.X, at.Y)
}

func (l *Layer) drawImage(s *screen.Screen, view geom.Rect, tint screen.Color) {
	size := sizeOf(l.image)
	if size.X == 0 {
		return
	}
	// copies returns where on the screen the first copy starts, and how many there are.
	copies := func(from, to, step float64, repeat bool) (first float64, n int) {
		if !repeat {
			return -from, 1
		}
		if first = -math.Mod(from, step); first > 0 {
			first -= step
		}
		return first, ceil((to - from - first) / step)
	}
	x, columns := copies(view.Min.X, view.Max.X, size.X, l.repeatX)
	y, rows := copies(view.Min.Y, view.Max.Y, size.Y, l.repeatY)
	q := l.image.Tinted(tint)
	for j := range rows {
		for i := range columns {
			s.Draw(q, x+float64(float64(i)*size.X), y+float64(float64(j)*size.Y))
		}
	}
}
