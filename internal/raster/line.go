package raster

import (
	"math/bits"
	"slices"
)

// lineSpans returns the pixels of box that lie on the lines between pairs of vertices,
// each pixel once. A line has one pixel in each column, or if it is steep each row,
// whose centre it passes. Two equal vertices stand for the pixel that holds them.
func (r *renderer) lineSpans(box Box, pairs []Vertex) []Span {
	w, h := box.Size()
	stride := w/64 + 1 // with room for a clear bit after each row
	r.marks = slices.Grow(r.marks[:0], stride*h)[:stride*h]
	clear(r.marks)
	mark := func(x, y int64) {
		if x, y = x-int64(box.X0), y-int64(box.Y0); x >= 0 && x < int64(w) && y >= 0 && y < int64(h) {
			r.marks[y*int64(stride)+x/64] |= 1 << (x % 64)
		}
	}
	for ; len(pairs) >= 2; pairs = pairs[2:] {
		switch a, b := pairs[0], pairs[1]; {
		case a == b:
			mark(int64(a.X>>4), int64(a.Y>>4))
		case max(a.Y-b.Y, b.Y-a.Y) > max(a.X-b.X, b.X-a.X):
			trace(box, a, b, mark)
		default:
			trace(Box{box.Y0, box.X0, box.Y1, box.X1}, Vertex{a.Y, a.X}, Vertex{b.Y, b.X}, func(y, x int64) { mark(x, y) })
		}
	}

	r.spans = r.spans[:0]
	var start int32
	var inside uint64 // 1 while a span is open
	for i, word := range r.marks {
		for changes := word ^ (word<<1 | inside); changes != 0; changes &= changes - 1 {
			x := int32(box.X0) + int32(i%stride*64+bits.TrailingZeros64(changes))
			if inside ^= 1; inside == 1 {
				start = x
			} else {
				r.spans = append(r.spans, Span{start, x, int32(box.Y0) + int32(i/stride)})
			}
		}
	}
	return r.spans
}

// trace calls mark with the pixel that holds a line at the centre of each row of box.
func trace(box Box, a, b Vertex, mark func(x, y int64)) {
	e := newEdge(box, Vertex{a.X - SubPixels/2, a.Y}, Vertex{b.X - SubPixels/2, b.Y})
	for x, rest, y := e.x, e.rest, e.top; y < e.bottom; y++ {
		// x is the line's position rounded up, less one. That is its pixel, unless it is whole.
		if rest == e.divisor-1 {
			mark(x+1, int64(y))
		} else {
			mark(x, int64(y))
		}
		x, rest = e.next(x, rest)
	}
}
