package screen

import (
	"cmp"
	"math"
	"slices"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/raster"
)

// DrawPoint draws the one pixel that holds (x, y).
func (s *Screen) DrawPoint(x, y float64, c Color) {
	s.settle()
	x, y = s.transform.apply(x, y)
	left, okX := gridSteps(x)
	top, okY := gridSteps(y)
	if box := s.clipped(left>>4, top>>4, left>>4+1, top>>4+1); okX && okY && !box.Empty() {
		s.list.Add(&raster.Command{Kind: raster.Fill, Box: box, Color: c.pixel()})
	}
}

// DrawLine draws a line that is one pixel thick, whatever the transform. As on the
// PSP it has a pixel for each centre of a column, or if it is steep of a row, between
// its ends: from (14, 10) to (16, 10) is the pixels 14 and 15, either way round.
func (s *Screen) DrawLine(x0, y0, x1, y1 float64, c Color) {
	s.polyline([]geom.Vec{geom.V(x0, y0), geom.V(x1, y1)}, c, false)
}

// DrawPolyline joins points with the lines of [Screen.DrawLine], and draws the pixel
// at each joint. No pixel is drawn twice, even where the lines cross.
func (s *Screen) DrawPolyline(points []geom.Vec, c Color) { s.polyline(points, c, false) }

// DrawThickLine draws a line that is width across in all, with square ends that stop
// at the two points.
func (s *Screen) DrawThickLine(x0, y0, x1, y1, width float64, c Color) {
	if a, b := geom.V(x0, y0), geom.V(x1, y1); width > 0 && a != b {
		side := b.Sub(a).Normalize().Perp().Scale(width / 2)
		s.addPolygon(raster.Convex, c, a.Add(side), b.Add(side), b.Sub(side), a.Sub(side))
	}
}

func (s *Screen) polyline(points []geom.Vec, c Color, closed bool) {
	if len(points) < 2 {
		return
	}
	s.settle()
	lines := len(points) - 1
	if closed {
		lines++
	}
	s.pairs = s.pairs[:0]
	for i := range lines {
		ends, _ := s.outline(&s.transform, points[i], points[(i+1)%len(points)])
		if ends == nil {
			return // a number is not finite
		}
		if len(ends) == 0 {
			continue
		}
		// A line that was cut to the guard comes back as a flat polygon.
		if a, b := slices.MinFunc(ends, compareVertices), slices.MaxFunc(ends, compareVertices); a != b {
			s.pairs = append(s.pairs, a, b)
		}
		if closed || i > 0 {
			// Cutting reorders the ends, so the joint is placed by itself.
			if joint, _ := s.outline(&s.transform, points[i]); len(joint) > 0 {
				s.pairs = append(s.pairs, joint[0], joint[0])
			}
		}
	}
	x0, y0, x1, y1 := int32(math.MaxInt32), int32(math.MaxInt32), int32(0), int32(0)
	for _, v := range s.pairs {
		x0, y0, x1, y1 = min(x0, v.X>>4), min(y0, v.Y>>4), max(x1, v.X>>4+1), max(y1, v.Y>>4+1)
	}
	if box := s.clipped(x0, y0, x1, y1); !box.Empty() {
		s.list.AddShape(&raster.Command{Kind: raster.Lines, Box: box, Color: c.pixel()}, s.pairs, nil)
	}
}

func compareVertices(a, b raster.Vertex) int {
	return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
}
