package tilemap

import (
	"math"

	"github.com/gopsp/gopsp/geom"
)

// A span is the columns or rows from first up to, but not including, end.
type span struct{ first, end int }

// cover returns which of the cells of s, of the given size, lie between two positions.
func (s span) cover(from, to, size float64) span { return s.cut(floor(from/size), ceil(to/size)) }

// cut returns the part of s from first up to end.
func (s span) cut(first, end int) span {
	return span{min(max(first, s.first), s.end), min(max(end, s.first), s.end)}
}

// reaching returns the cells whose tiles can overlap r. A tile may be larger than its cell: reach is
// a rectangle that covers any tile, measured from the top left corner of its cell.
func (m *Map) reaching(r, reach geom.Rect) (columns, rows span) {
	return m.columns.cover(r.Min.X-reach.Max.X+m.cell.X, r.Max.X-reach.Min.X, m.cell.X),
		m.rows.cover(r.Min.Y-reach.Max.Y+m.cell.Y, r.Max.Y-reach.Min.Y, m.cell.Y)
}

func (s span) has(i int) bool { return s.first <= i && i < s.end }

func (s span) len() int { return max(s.end-s.first, 0) }

// at returns the ith cell, counted from either end.
func (s span) at(i int, backward bool) int {
	if backward {
		return s.end - 1 - i
	}
	return s.first + i
}

func floor(x float64) int { return geom.Int(math.Floor(x)) }
func ceil(x float64) int  { return geom.Int(math.Ceil(x)) }
