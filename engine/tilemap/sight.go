package tilemap

import "github.com/gopsp/gopsp/geom"

// LineOfSight reports whether the straight line between two points meets nothing solid, in the
// sense of [Map.SolidAt]. A line that grazes a wall is blocked, so it cannot slip between two cells
// that meet at a corner. But either end of the line may rest against a wall.
func (m *Map) LineOfSight(from, to geom.Vec) bool {
	if from == to {
		return !m.SolidAt(from)
	}
	// Shortening the line a little takes its ends off any wall that they rest against.
	inset := to.Sub(from).Normalize().Scale(1000 * slack)
	line := segment{from.Add(inset), to.Sub(inset)}
	for _, l := range m.all {
		if l.cells != nil && l.blocks(line) {
			return false
		}
	}
	return true
}

// blocks reports whether a line touches something solid in l. It goes a row at a time, so as to
// visit only the cells near the line.
func (l *Layer) blocks(line segment) bool {
	m, origin := l.m, l.origin()
	if l.usesShapes() {
		overhang := l.shapesReach.Union(geom.Rect{Max: m.cell}).Size().Len() // shapes may reach out of the map
		part, ok := line.within(m.Bounds().Translate(origin).Inset(-overhang))
		return ok && l.shapeBlocks(part)
	}
	around := line.bounds().Inset(-slack)
	rows := m.rows.cover(around.Min.Y-origin.Y, around.Max.Y-origin.Y, m.cell.Y)
	for row := rows.first; row < rows.end; row++ {
		top := origin.Y + float64(float64(row)*m.cell.Y)
		strip := geom.Rect{Min: geom.V(around.Min.X, top-slack), Max: geom.V(around.Max.X, top+m.cell.Y+slack)}
		part, ok := line.within(strip)
		crossed := part.bounds().Translate(origin.Neg())
		columns := m.columns.cover(crossed.Min.X-slack, crossed.Max.X+slack, m.cell.X)
		if ok && l.anySolid(columns, span{row, row + 1}) {
			return true
		}
	}
	return false
}

// shapeBlocks is blocks for a layer that has SolidShapes. It halves a long line, so as to visit only
// the cells near it.
func (l *Layer) shapeBlocks(line segment) bool {
	if line.from.Dist(line.to) > 4*l.m.cell.Len() {
		middle := line.from.Lerp(line.to, 0.5)
		return l.shapeBlocks(segment{line.from, middle}) || l.shapeBlocks(segment{middle, line.to})
	}
	for solid := range l.solidsNear(line.bounds()) {
		if _, touches := line.within(solid.Inset(-slack)); touches {
			return true
		}
	}
	return false
}

// A segment is a straight line with two ends.
type segment struct{ from, to geom.Vec }

func (s segment) bounds() geom.Rect { return geom.Enclose(s.from, s.to) }

// within returns the part of s that is in r or on its edges, if there is one.
func (s segment) within(r geom.Rect) (part segment, ok bool) {
	enter, leave := 0.0, 1.0 // as shares of s
	narrow := func(from, to, low, high float64) {
		if from != to {
			a, b := (low-from)/(to-from), (high-from)/(to-from)
			enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
		} else if from < low || from > high {
			leave = -1
		}
	}
	narrow(s.from.X, s.to.X, r.Min.X, r.Max.X)
	narrow(s.from.Y, s.to.Y, r.Min.Y, r.Max.Y)
	// Rounding would leave the ends of a very long line far outside.
	return segment{s.from.Lerp(s.to, enter).Clamp(r), s.from.Lerp(s.to, leave).Clamp(r)}, enter <= leave
}
