package screen

import (
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/raster"
)

// A Vertex is a corner of a triangle.
type Vertex struct {
	X, Y  float64
	U, V  float64 // in texels from the top left corner of the quad that is drawn
	Color Color   // tints the texture; the zero Color is transparent, so set it
}

// FillTriangle draws a triangle whose colour runs evenly between those of its
// corners. Triangles that share an edge leave no gap and no pixel drawn twice.
func (s *Screen) FillTriangle(a, b, c Vertex) {
	s.settle()
	s.triangle(&raster.Command{}, &a, &b, &c)
}

// DrawTriangle is [Screen.FillTriangle] with the picture of q stretched over it.
// Beyond q's rectangle the outermost texels go on, unless q is [Quad.Wrapped]. The
// tint, flash and flips of q apply, but not its hot spot, scale or rotation.
func (s *Screen) DrawTriangle(q Quad, a, b, c Vertex) {
	if q.texture == nil {
		return
	}
	s.settle()
	w, h := q.Size()
	for _, v := range [...]*Vertex{&a, &b, &c} {
		if q.source&flipX != 0 {
			v.U = float64(w) - v.U
		}
		if q.source&flipY != 0 {
			v.V = float64(h) - v.V
		}
		v.Color = pixelColor(raster.Modulate(v.Color.pixel(), q.tint()))
	}
	if q.flash != 0 {
		s.setFlash(q.flash)
		defer s.setFlash(0)
	}
	s.triangle(&raster.Command{Texture: q.texture, Source: q.source.box(), Sampling: s.sampling(q.source)}, &a, &b, &c)
	if q.texture.Texts != nil {
		s.noteTriangle(q, &a, &b, &c)
	}
}

// A Corner is a corner of a quad that is drawn out of shape.
type Corner struct {
	X, Y  float64
	Color Color // tints the texture; the zero Color is transparent, so set it
}

// DrawCorners draws q with its four corners, clockwise from the top left, at the
// given places. It is two calls of [Screen.DrawTriangle] that share the diagonal
// from the bottom left to the top right, as in JGE.
func (s *Screen) DrawCorners(q Quad, topLeft, topRight, bottomRight, bottomLeft Corner) {
	w, h := q.Size()
	at := func(c Corner, u, v int) Vertex { return Vertex{c.X, c.Y, float64(u), float64(v), c.Color} }
	s.DrawTriangle(q, at(bottomLeft, 0, h), at(topRight, w, 0), at(topLeft, 0, 0))
	s.DrawTriangle(q, at(bottomLeft, 0, h), at(topRight, w, 0), at(bottomRight, w, h))
}

// FillGradient fills the rectangle of [Screen.FillRect] with colour that runs
// between those of its corners, which are given clockwise from the top left.
func (s *Screen) FillGradient(x, y, w, h float64, topLeft, topRight, bottomRight, bottomLeft Color) {
	// A fill that hides the whole picture drops the pending commands. Triangles never do, so a
	// gradient that is a background gets such a fill first.
	if opaque := topLeft&topRight&bottomRight&bottomLeft >= Black; opaque && s.blendKind == defaultBlend && s.fillsScreen(x, y, w, h) {
		s.FillRect(x, y, w, h, topLeft)
	}
	a, b := Vertex{X: x, Y: y + h, Color: bottomLeft}, Vertex{X: x + w, Y: y, Color: topRight}
	s.FillTriangle(a, b, Vertex{X: x, Y: y, Color: topLeft})
	s.FillTriangle(a, b, Vertex{X: x + w, Y: y + h, Color: bottomRight})
}

// fillsScreen reports whether a rectangle covers every pixel of s. It is false if s is warped.
func (s *Screen) fillsScreen(x, y, w, h float64) bool {
	m := &s.transform
	return !s.warped && s.cover(x+m.dx, y+m.dy, x+w+m.dx, y+h+m.dy) == s.list.Target.Bounds()
}

func (s *Screen) triangle(cmd *raster.Command, a, b, c *Vertex) {
	vertices, box := s.outline(&s.transform, geom.V(a.X, a.Y), geom.V(b.X, b.Y), geom.V(c.X, c.Y))
	if box.Empty() {
		return
	}
	cmd.Kind, cmd.Box, cmd.Color = raster.Convex, box, a.Color.pixel()
	p := s.newPlane(box, a, b, c)

	var mapping *raster.Mapping
	if cmd.Texture != nil {
		mapping = &raster.Mapping{U: p.axis(a.U, b.U, c.U), V: p.axis(a.V, b.V, c.V)}
	}
	var shading raster.Shading
	if a.Color != b.Color || a.Color != c.Color {
		cmd.Kind = raster.Shaded
		for i := range shading {
			// The half makes the renderer's rounding down into rounding to nearest.
			channel := func(v *Vertex) float64 { return float64(uint8(v.Color.pixel()>>(8*i))) + 0.5 }
			shading[i] = p.axis(channel(a), channel(b), channel(c))
		}
	}
	switch {
	case !p.ok:
	case cmd.Kind == raster.Shaded:
		s.list.AddShaded(cmd, vertices, mapping, &shading)
	default:
		s.list.AddShape(cmd, vertices, mapping)
	}
}

// A plane spreads values from the corners of a triangle over the pixels of a box.
type plane struct {
	toB, toC, toFirst geom.Vec // from the corner a; the last is to the box's first pixel
	area              float64  // doubled, and signed
	ok                bool     // every axis so far is finite and fits
}

func (s *Screen) newPlane(box raster.Box, a, b, c *Vertex) plane {
	originX, originY := s.transform.apply(a.X, a.Y)
	to := func(x, y float64) geom.Vec { return geom.V(snap(x)-snap(originX), snap(y)-snap(originY)) }
	p := plane{
		toB: to(s.transform.apply(b.X, b.Y)), toC: to(s.transform.apply(c.X, c.Y)),
		toFirst: to(float64(box.X0)+0.5, float64(box.Y0)+0.5), ok: true,
	}
	p.area = float64(p.toB.X*p.toC.Y) - float64(p.toB.Y*p.toC.X)
	return p
}

// maxValue bounds the texture coordinates of a triangle, so that a renderer's
// numbers cannot overflow inside it.
const maxValue = 1 << 22

// axis returns the axis that has the given values at the three corners.
func (p *plane) axis(a, b, c float64) raster.Axis {
	dx := (float64((b-a)*p.toC.Y) - float64((c-a)*p.toB.Y)) / p.area
	dy := (float64((c-a)*p.toB.X) - float64((b-a)*p.toC.X)) / p.area
	result, ok := axis(a+float64(dx*p.toFirst.X)+float64(dy*p.toFirst.Y), dx, dy)
	p.ok = p.ok && ok && max(a, b, c) < maxValue && min(a, b, c) > -maxValue
	return result
}
