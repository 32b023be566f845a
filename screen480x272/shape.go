package screen

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/raster"
)

// StrokeRect draws the outermost pixels of the same [Screen.FillRect]. Like every
// outline it is one pixel thick, whatever the transform.
func (s *Screen) StrokeRect(x, y, w, h float64, c Color) {
	m := &s.transform
	a, b := geom.V(x+m.dx, y+m.dy), geom.V(x+w+m.dx, y+h+m.dy)
	if s.warped {
		if !m.upright() && !m.sideways() {
			s.addPolygon(raster.ConvexBorder, c, geom.V(x, y), geom.V(x+w, y), geom.V(x+w, y+h), geom.V(x, y+h))
			return
		}
		a, b = geom.V(m.apply(x, y)), geom.V(m.apply(x+w, y+h))
	}
	s.grownExactly(withinGuard(a), withinGuard(b), 0, c, true)
}

// withinGuard returns the nearest point to p that a vertex can have. NaN stays NaN.
func withinGuard(p geom.Vec) geom.Vec {
	return geom.V(min(max(p.X, -guard), guard), min(max(p.Y, -guard), guard))
}

// FillRoundRect is [Screen.FillRect] with the corners rounded off. The radius is cut
// to half the shorter side.
func (s *Screen) FillRoundRect(x, y, w, h, radius float64, c Color) {
	s.rounded(x, y, w, h, radius, c, false)
}

// StrokeRoundRect draws the outermost pixels of the same [Screen.FillRoundRect].
func (s *Screen) StrokeRoundRect(x, y, w, h, radius float64, c Color) {
	s.rounded(x, y, w, h, radius, c, true)
}

// FillCircle draws the pixels whose centres are less than radius from (x, y). For an
// ellipse, scale it.
func (s *Screen) FillCircle(x, y, radius float64, c Color) {
	s.grown(geom.V(x, y), geom.V(x, y), radius, c, false)
}

// StrokeCircle draws the outermost pixels of the same [Screen.FillCircle].
func (s *Screen) StrokeCircle(x, y, radius float64, c Color) {
	s.grown(geom.V(x, y), geom.V(x, y), radius, c, true)
}

func (s *Screen) rounded(x, y, w, h, radius float64, c Color, border bool) {
	radius = min(max(radius, 0), float64(math.Abs(w)/2), float64(math.Abs(h)/2))
	s.grown(geom.V(min(x, x+w)+radius, min(y, y+h)+radius), geom.V(max(x, x+w)-radius, max(y, y+h)-radius), radius, c, border)
}

// grown draws what is within radius of the rectangle from low to high.
func (s *Screen) grown(low, high geom.Vec, radius float64, c Color, border bool) {
	if radius < 0 {
		return
	}
	m := &s.transform
	across, down := geom.V(m.xx, m.yx), geom.V(m.xy, m.yy)
	scale := max(across.Len(), down.Len())
	axisAligned := m.upright() || m.sideways()
	keepsCircles := negligible(across.Len()-down.Len(), scale) && negligible(across.Dot(down), scale*scale)
	if (axisAligned || low == high) && (keepsCircles || radius == 0) {
		a, b := geom.V(m.apply(low.X, low.Y)), geom.V(m.apply(high.X, high.Y))
		if s.grownExactly(a, b, radius*scale, c, border) {
			return
		}
	}

	// The arcs get enough sides to stray less than a sixteenth of a pixel.
	sides := min(geom.Int(1.6*math.Sqrt(2*radius*scale)), maxSides/4) + 1
	s.path = s.path[:0]
	for i := range sides + 1 {
		s.path = append(s.path, geom.Polar(radius, math.Pi/2*float64(i)/float64(sides)))
	}
	for _, corner := range [...]geom.Vec{high, geom.V(low.X, high.Y), low, geom.V(high.X, low.Y)} {
		for i := range sides + 1 {
			s.path = append(s.path, corner.Add(s.path[i]))
			s.path[i] = geom.V(-s.path[i].Y, s.path[i].X)
		}
	}
	kind := raster.Convex
	if border {
		kind = raster.ConvexBorder
	}
	s.addPolygon(kind, c, s.path[sides+1:]...)
}

// grownExactly is grown for arcs that stay round on the screen. The opposite corners
// a and b and the radius are in pixels. It reports false if the shape reaches too far.
func (s *Screen) grownExactly(a, b geom.Vec, radius float64, c Color, border bool) bool {
	x0, ok0 := gridSteps(min(a.X, b.X))
	y0, ok1 := gridSteps(min(a.Y, b.Y))
	x1, ok2 := gridSteps(max(a.X, b.X))
	y1, ok3 := gridSteps(max(a.Y, b.Y))
	r, ok4 := gridSteps(radius)
	if !ok0 || !ok1 || !ok2 || !ok3 || !ok4 {
		return false
	}
	s.settle()
	cmd := raster.Command{Kind: raster.Rounded, Color: c.pixel()}
	if border {
		cmd.Kind = raster.RoundedBorder
	}
	cmd.Box = s.clipped(raster.FirstPixel(x0-r), raster.FirstPixel(y0-r), raster.FirstPixel(x1+r), raster.FirstPixel(y1+r))
	if !cmd.Box.Empty() {
		s.list.AddShape(&cmd, []raster.Vertex{{X: x0, Y: y0}, {X: x1, Y: y1}, {X: r}}, nil)
	}
	return true
}

// FillPolygon fills the polygon with the given corners, which may be concave. Where it
// crosses itself, all that it winds round is filled, once.
func (s *Screen) FillPolygon(corners []geom.Vec, c Color) {
	s.addPolygon(raster.Polygon, c, corners...)
}

// StrokePolygon is [Screen.DrawPolyline] with a line back to the first corner.
func (s *Screen) StrokePolygon(corners []geom.Vec, c Color) { s.polyline(corners, c, true) }

// FillRegularPolygon fills a polygon whose corners are radius from (x, y). The first
// is at angle, in radians clockwise from the right. It needs at least three sides,
// and has at most 1024.
func (s *Screen) FillRegularPolygon(x, y, radius float64, sides int, angle float64, c Color) {
	s.addPolygon(raster.Convex, c, s.regular(x, y, radius, sides, angle)...)
}

// StrokeRegularPolygon draws the sides of the same [Screen.FillRegularPolygon].
func (s *Screen) StrokeRegularPolygon(x, y, radius float64, sides int, angle float64, c Color) {
	s.StrokePolygon(s.regular(x, y, radius, sides, angle), c)
}

const maxSides = 1024

func (s *Screen) regular(x, y, radius float64, sides int, angle float64) []geom.Vec {
	if sides = min(sides, maxSides); sides < 3 || radius <= 0 {
		return nil
	}
	s.path = s.path[:0]
	for i := range sides {
		s.path = append(s.path, geom.V(x, y).Add(geom.Polar(radius, angle+float64(2*math.Pi*float64(i)/float64(sides)))))
	}
	return s.path
}

func (s *Screen) addPolygon(kind raster.Kind, c Color, corners ...geom.Vec) {
	s.settle()
	if vertices, box := s.outline(&s.transform, corners...); !box.Empty() {
		s.list.AddShape(&raster.Command{Kind: kind, Box: box, Color: c.pixel()}, vertices, nil)
	}
}
