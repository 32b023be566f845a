package tilemap

import (
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Kind says what a layer holds.
type Kind uint8

// The kinds of layer.
const (
	TileLayer Kind = iota
	ObjectLayer
	ImageLayer
	GroupLayer
)

// A Layer is one sheet of a map. A game may change how it looks, and whether it is
// solid, at any time. Those settings of a group combine with its members' own.
type Layer struct {
	Name, Class string
	Kind        Kind
	Properties  Properties

	Visible  bool
	Opacity  float64      // from 0 to 1
	Tint     screen.Color // White changes nothing
	Offset   geom.Vec
	Parallax geom.Vec // how fast it scrolls: 1 with the map, 0 not at all

	// Solid makes solid those of the layer's tiles that have no "solid" property.
	// It starts as the layer's own property of that name.
	Solid bool

	// SolidShapes makes a tile that has [Tile.Shapes] solid in those shapes, and nowhere else in its
	// cell, even if the layer is not Solid. It starts as the layer's bool property "solidShapes".
	SolidShapes bool

	Objects []*Object // of an ObjectLayer, from back to front
	Layers  []*Layer  // of a GroupLayer, from back to front

	m      *Map
	parent *Layer

	cells []packedCell // row by row
	reach geom.Rect    // covers any tile that was set, from its cell's top left corner

	shapesReach geom.Rect // the same for the tiles' shapes

	image            screen.Quad
	repeatX, repeatY bool
}

// A Flip is a set of mirrorings. The diagonal one is applied first.
type Flip uint8

// The mirrorings. FlipDiagonal|FlipX is a quarter turn clockwise.
const (
	FlipDiagonal Flip = 1 << iota // swaps x and y
	FlipY                         // swaps top and bottom
	FlipX                         // swaps left and right
)

// A Cell is a tile and the way round that it lies. The zero Cell is empty.
type Cell struct {
	Tile *Tile
	Flip Flip
}

// A packedCell is an index into Map.tiles, below a Flip in the top three bits.
type packedCell uint32

const flipShift = 29

func (m *Map) unpack(p packedCell) Cell {
	return Cell{m.tiles[p&(1<<flipShift-1)], Flip(p >> flipShift)}
}

func (l *Layer) has(column, row int) bool {
	return l.cells != nil && l.m.columns.has(column) && l.m.rows.has(row)
}

// index returns where a layer keeps a cell that is on the map.
func (m *Map) index(column, row int) int {
	return (row-m.rows.first)*(m.columns.end-m.columns.first) + column - m.columns.first
}

// At returns a cell of a tile layer. Outside the map, and in other kinds of layer,
// cells are empty.
func (l *Layer) At(column, row int) Cell {
	if !l.has(column, row) {
		return Cell{}
	}
	return l.m.unpack(l.cells[l.m.index(column, row)])
}

// Set changes a cell of a tile layer. Outside the map, and in other kinds of layer,
// it does nothing. It panics if the tile is not one of this map's.
func (l *Layer) Set(column, row int, c Cell) {
	if !l.has(column, row) {
		return
	}
	var p packedCell
	if t := c.Tile; t != nil {
		if t.set == nil || t.set.m != l.m {
			panic("tilemap: Set with a tile of another map")
		}
		p = t.index | packedCell(c.Flip)<<flipShift
		l.reach = l.reach.Union(c.onGrid())
		if len(t.boxes) > 0 {
			l.shapesReach = l.shapesReach.Union(c.placeBox(t.allBoxes))
		}
	}
	l.cells[l.m.index(column, row)] = p
}

// Locate returns the column and row of l that hold p. They may be outside the map.
func (l *Layer) Locate(p geom.Vec) (column, row int) { return l.m.locate(p.Sub(l.origin())) }

// origin returns the sum of the offsets of l and the groups around it.
func (l *Layer) origin() (sum geom.Vec) {
	for ; l != nil; l = l.parent {
		sum = sum.Add(l.Offset)
	}
	return sum
}
