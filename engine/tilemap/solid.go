package tilemap

import (
	"math"

	"github.com/gopsp/gopsp/geom"
)

// slack is the overlap, in pixels, that still counts as touching. It absorbs the
// rounding of a box that rests against a wall.
const slack = 1e-6

// SolidAt reports whether p is in a solid cell of any tile layer.
//
// A cell is solid if its tile's "solid" property is true or, if the tile has no such
// property, its layer is [Layer.Solid]. It is then solid all over, whatever its
// picture. Layer offsets count, but visibility and parallax do not. Outside the map
// nothing is solid.
//
// In a layer that has [Layer.SolidShapes], a tile that has collision shapes is solid
// in those alone, unless its "solid" property is false.
func (m *Map) SolidAt(p geom.Vec) bool {
	for _, l := range m.all {
		if l.usesShapes() {
			if l.shapeAt(p) {
				return true
			}
		} else if l.solid(l.Locate(p)) {
			return true
		}
	}
	return false
}

// SolidIn reports whether r overlaps a solid cell. Touching is not overlapping.
func (m *Map) SolidIn(r geom.Rect) bool {
	if r.Empty() {
		return false
	}
	r = thickened(r)
	for _, l := range m.all {
		if l.usesShapes() {
			if l.shapeIn(r) {
				return true
			}
		} else if l.anySolid(l.under(r)) {
			return true
		}
	}
	return false
}

// Move moves box by delta, first across and then up or down, each as far as it goes
// before it touches a solid cell. It reports which of the two moves were cut short.
// So a box slides along walls, and passes through none at any speed. Cells that box
// already overlaps do not stop it, so it can always get out.
func (m *Map) Move(box geom.Rect, delta geom.Vec) (moved geom.Rect, hitX, hitY bool) {
	dx, hitX := m.sweep(thickened(box), delta.X, false)
	box = box.Translate(geom.V(dx, 0))
	dy, hitY := m.sweep(thickened(box), delta.Y, true)
	return box.Translate(geom.V(0, dy)), hitX, hitY
}

// sweep returns how much of the distance d box can go along one axis.
func (m *Map) sweep(box geom.Rect, d float64, vertical bool) (free float64, hit bool) {
	if d == 0 || math.IsNaN(d) {
		return 0, false
	}
	for _, l := range m.all {
		var stopped bool
		if l.usesShapes() {
			d, stopped = l.sweepShapes(box, d, vertical)
		} else {
			d, stopped = l.sweepCells(box, d, vertical)
		}
		hit = hit || stopped
	}
	return d, hit
}

// sweepCells is sweep for one layer whose cells are solid all over. It tries each column, or each
// row, that box would enter, the nearest first.
func (l *Layer) sweepCells(box geom.Rect, d float64, vertical bool) (free float64, hit bool) {
	m := l.m
	columns, rows := l.under(box)
	r := box.Translate(l.origin().Neg())
	low, high, size, all, line := r.Min.X, r.Max.X, m.cell.X, m.columns, &columns
	if vertical {
		low, high, size, all, line = r.Min.Y, r.Max.Y, m.cell.Y, m.rows, &rows
	}
	backward := math.Signbit(d)
	ahead := all.cut(ceil((high-slack)/size), ceil((high+d)/size))
	if backward {
		ahead = all.cut(floor((low+d)/size), floor((low+slack)/size))
	}
	for i := range ahead.len() {
		at := ahead.at(i, backward)
		*line = span{at, at + 1}
		switch {
		case !l.anySolid(columns, rows):
		case backward:
			return math.Copysign(max(low-float64(float64(at+1)*size), 0), -1), true
		default:
			return max(float64(float64(at)*size)-high, 0), true
		}
	}
	return d, false
}

// thickened gives a box with no width or height, as a bullet may be, enough of both
// that it cannot slip between two cells.
func thickened(r geom.Rect) geom.Rect {
	r.Max = geom.V(max(r.Max.X, r.Min.X+4*slack), max(r.Max.Y, r.Min.Y+4*slack))
	return r
}

// under returns the cells of l that r overlaps.
func (l *Layer) under(r geom.Rect) (columns, rows span) {
	r, m := r.Translate(l.origin().Neg()), l.m
	return m.columns.cover(r.Min.X+slack, r.Max.X-slack, m.cell.X), m.rows.cover(r.Min.Y+slack, r.Max.Y-slack, m.cell.Y)
}

func (l *Layer) anySolid(columns, rows span) bool {
	for row := rows.first; row < rows.end && l.cells != nil; row++ {
		for column := columns.first; column < columns.end; column++ {
			if l.solid(column, row) {
				return true
			}
		}
	}
	return false
}

func (l *Layer) solid(column, row int) bool {
	t := l.At(column, row).Tile
	if t == nil {
		return false
	}
	if v, ok := t.Properties["solid"]; ok {
		return v.Bool()
	}
	for ; l != nil; l = l.parent {
		if l.Solid {
			return true
		}
	}
	return false
}
