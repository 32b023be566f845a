package screen

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/raster"
)

// DrawNineSlice fills box with q as a panel. The corners of q, which are squares of border texels
// a side, keep their size; its edges are stretched along the box, and its middle both ways.
// A border that would leave q no middle is reduced, and the corners shrink in a box that is too
// small for them.
//
// The tint, flash and flips of q apply, but not its hot spot, scale or rotation.
func (s *Screen) DrawNineSlice(q Quad, border int, box geom.Rect) {
	if q.texture == nil || box.Empty() {
		return
	}
	s.settle()
	if q.flash != 0 {
		s.setFlash(q.flash)
		defer s.setFlash(0)
	}
	whole := q.source.box()
	us, xs := sliceEdges(whole.X0, whole.X1, border, box.Min.X, box.Max.X, q.source&flipX != 0)
	vs, ys := sliceEdges(whole.Y0, whole.Y1, border, box.Min.Y, box.Max.Y, q.source&flipY != 0)
	for j := range 3 {
		for i := range 3 {
			part := raster.Box{X0: us[i], Y0: vs[j], X1: us[i+1], Y1: vs[j+1]}
			if part.Empty() || xs[i] == xs[i+1] || ys[j] == ys[j+1] {
				continue
			}
			w, h := part.Size()
			m := s.transform
			m.dx, m.dy = m.apply(xs[i], ys[j])
			m.multiply((xs[i+1]-xs[i])/float64(w), 0, 0, (ys[j+1]-ys[j])/float64(h))
			q.source = newSource(part)
			s.drawPlaced(&q, &m, 0, 0)
		}
	}
}

// sliceEdges cuts one side of a panel in three. It returns the edges of the parts in the texels
// from first to end, and where each edge goes between low and high.
func sliceEdges(first, end int16, border int, low, high float64, flipped bool) (texels [4]int16, places [4]float64) {
	b := int16(min(max(border, 0), int(end-first-1)/2))
	corner := math.Min(float64(b), float64((high-low)/2))
	if flipped {
		low, high, corner = high, low, -corner
	}
	return [4]int16{first, first + b, end - b, end}, [4]float64{low, low + corner, high - corner, high}
}
