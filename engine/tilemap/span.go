package tilemap

import (
	"math"

	"github.com/gopsp/gopsp/geom"
)

// A span is the columns or rows from first up to, but not including, end.
type span struct{ first, end int }

// cover returns which of n cells of the given size lie between two positions.
func cover(from, to, size float64, n int) span {
	return span{max(floor(from/size), 0), min(max(ceil(to/size), 0), n)}
}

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
