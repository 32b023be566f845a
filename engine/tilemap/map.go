// Package tilemap loads the orthogonal maps of the Tiled editor, draws them
// through a camera, stops boxes at their solid tiles, and finds paths round them.
//
// Positions are in pixels from the map's top left corner, and columns and rows
// count from 0. An infinite map keeps the positions that Tiled shows, which may be
// negative. Drawing, updating and the queries do not allocate.
package tilemap

import (
	"iter"
	"math"
	"time"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Map is a stack of layers on a grid. Get one from [Load]. It is not safe for
// concurrent use while it is being changed.
type Map struct {
	Class      string
	Background screen.Color // for the game to clear the screen with; zero if not set
	Properties Properties
	Layers     []*Layer // from back to front; groups hold further layers

	columns, rows    span
	cell             geom.Vec // the size of one
	leftward, upward bool     // the order in which cells are drawn
	parallaxOrigin   geom.Vec
	all              []*Layer // with those inside groups
	tilesets         []*tileset
	tiles            []*Tile `gopsp:"shallow"` // what a packed cell's index means; the first is nil
	animated         []*Tile `gopsp:"shallow"`
	elapsed          time.Duration
}

// Size returns the width and height of m in cells.
func (m *Map) Size() (columns, rows int) { return m.columns.len(), m.rows.len() }

// CellSize returns the width and height of a cell of the grid, in pixels.
func (m *Map) CellSize() geom.Vec { return m.cell }

// Bounds returns the rectangle that the grid covers. The grid of an infinite map is the
// smallest that holds the tiles in its file.
func (m *Map) Bounds() geom.Rect {
	return geom.Rect{Min: m.corner(m.columns.first, m.rows.first), Max: m.corner(m.columns.end, m.rows.end)}
}

// corner returns the top left corner of a cell of the grid.
func (m *Map) corner(column, row int) geom.Vec {
	return times(geom.V(float64(column), float64(row)), m.cell)
}

// locate returns the column and row of the grid that hold p. They may be outside the map.
func (m *Map) locate(p geom.Vec) (column, row int) {
	return floor(p.X / m.cell.X), floor(p.Y / m.cell.Y)
}

// View returns the screenful of m that has center in its middle, moved as little
// as keeps it on the map and on whole pixels. A map smaller than the screen is centred.
//
// View rounds halves up, as [Map.Draw] does for tile objects, but the screen rounds the halves of a
// sprite's position down. So draw a sprite at math.Floor(x+0.5) - view.Min.X, and likewise for y, or
// it jitters while it is followed. With package camera, which takes the place of View, there is no need.
func (m *Map) View(center geom.Vec) geom.Rect {
	start := func(center, view, whole float64) float64 {
		if whole < view {
			return nearest(float64((whole - view) / 2))
		}
		return nearest(geom.Clamp(center-float64(view/2), 0, whole-view))
	}
	bounds := m.Bounds()
	center, size := center.Sub(bounds.Min), bounds.Size()
	x, y := start(center.X, screen.Width, size.X), start(center.Y, screen.Height, size.Y)
	return geom.XYWH(x, y, screen.Width, screen.Height).Translate(bounds.Min)
}

// nearest rounds halves up on both sides of zero, so that scrolling is even.
func nearest(x float64) float64 { return math.Floor(x + 0.5) }

func nearestPixel(p geom.Vec) geom.Vec { return geom.V(nearest(p.X), nearest(p.Y)) }

// Layer returns the rearmost layer with the given name, in a group or not, or nil.
func (m *Map) Layer(name string) *Layer {
	for _, l := range m.all {
		if l.Name == name {
			return l
		}
	}
	return nil
}

// Objects yields the objects of every layer, from back to front.
func (m *Map) Objects() iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		for _, l := range m.all {
			for _, o := range l.Objects {
				if !yield(o) {
					return
				}
			}
		}
	}
}

// Object returns the rearmost object with the given name, or nil.
func (m *Map) Object(name string) *Object {
	for o := range m.Objects() {
		if o.Name == name {
			return o
		}
	}
	return nil
}

// Tile returns the tile that has the given ID in the named tileset, or nil.
func (m *Map) Tile(tileset string, id int) *Tile {
	for _, set := range m.tilesets {
		if t := set.tiles[id]; t != nil && set.name == tileset {
			return t
		}
	}
	return nil
}

// Update advances the animated tiles by dt seconds. It ignores a dt that is not
// positive, and takes one of over an hour as an hour.
func (m *Map) Update(dt float64) {
	if dt > 0 {
		m.elapsed += time.Duration(math.Round(min(dt, 3600) * float64(time.Second)))
		for _, t := range m.animated {
			t.animate(m.elapsed)
		}
	}
}
