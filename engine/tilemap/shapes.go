package tilemap

import (
	"iter"
	"math"

	"github.com/gopsp/gopsp/geom"
)

// This file is the queries of solid.go for layers that have SolidShapes.

// usesShapes reports whether l, or a group around it, has SolidShapes.
func (l *Layer) usesShapes() bool {
	for ; l != nil; l = l.parent {
		if l.SolidShapes {
			return true
		}
	}
	return false
}

// placeBox returns where a rectangle of c's picture lies once the picture is scaled and flipped,
// from the top left corner of the cell.
func (c Cell) placeBox(box geom.Rect) geom.Rect {
	t := c.Tile
	scale, center := t.scaleTo(t.gridSize()), c.onGrid().Center()
	place := func(p geom.Vec) geom.Vec {
		p = times(p.Sub(sizeOf(t.picture).Scale(0.5)), scale)
		if c.Flip&FlipDiagonal != 0 {
			p.X, p.Y = p.Y, p.X
		}
		if c.Flip&FlipX != 0 {
			p.X = -p.X
		}
		if c.Flip&FlipY != 0 {
			p.Y = -p.Y
		}
		return p.Add(center)
	}
	return geom.Enclose(place(box.Min), place(box.Max))
}

// solidsNear yields the solid rectangles of l that touch r, and perhaps others.
func (l *Layer) solidsNear(r geom.Rect) iter.Seq[geom.Rect] {
	return func(yield func(geom.Rect) bool) {
		m, origin := l.m, l.origin()
		whole := geom.Rect{Max: m.cell}
		columns, rows := m.reaching(r.Translate(origin.Neg()).Inset(-1), l.shapesReach.Union(whole))
		for row := rows.first; row < rows.end && l.cells != nil; row++ {
			for column := columns.first; column < columns.end; column++ {
				c, corner := l.At(column, row), origin.Add(m.corner(column, row))
				if c.Tile == nil || len(c.Tile.boxes) == 0 {
					if l.solid(column, row) && !yield(whole.Translate(corner)) {
						return
					}
					continue
				}
				if v, ok := c.Tile.Properties["solid"]; ok && !v.Bool() {
					continue
				}
				for _, box := range c.Tile.boxes {
					if !yield(c.placeBox(box).Translate(corner)) {
						return
					}
				}
			}
		}
	}
}

func (l *Layer) shapeAt(p geom.Vec) bool {
	for solid := range l.solidsNear(geom.Rect{Min: p, Max: p}) {
		if solid.Contains(p) {
			return true
		}
	}
	return false
}

func (l *Layer) shapeIn(r geom.Rect) bool {
	for solid := range l.solidsNear(r) {
		if solid.Overlaps(r.Inset(slack)) {
			return true
		}
	}
	return false
}

// sweepShapes is [Map.sweep] for one layer that has SolidShapes.
func (l *Layer) sweepShapes(box geom.Rect, d float64, vertical bool) (free float64, hit bool) {
	// along swaps x and y for a vertical move, so that the rest can treat every move as one along x.
	along := func(r geom.Rect) geom.Rect {
		if vertical {
			return geom.Rect{Min: geom.V(r.Min.Y, r.Min.X), Max: geom.V(r.Max.Y, r.Max.X)}
		}
		return r
	}
	box = along(box)
	path := box
	path.Min.X, path.Max.X = box.Min.X+min(d, 0), box.Max.X+max(d, 0)
	for solid := range l.solidsNear(along(path)) {
		solid = along(solid)
		gap := solid.Min.X - box.Max.X
		if math.Signbit(d) {
			gap = box.Min.X - solid.Max.X
		}
		isInLine := solid.Min.Y < box.Max.Y-slack && box.Min.Y+slack < solid.Max.Y
		if isInLine && gap >= -slack && gap < math.Abs(d) {
			d, hit = math.Copysign(max(gap, 0), d), true
		}
	}
	return d, hit
}
