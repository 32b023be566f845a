package screen

import (
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/raster"
	"github.com/gopsp/gopsp/internal/seen"
)

// Label names a picture that the game has drawn, such as a logo or a heart, so that tests and
// recordings see it as they see the text of a font. It draws nothing. The picture's rectangle is
// given as for [Screen.FillRect]. A label on an offscreen goes wherever that offscreen is drawn.
func (s *Screen) Label(text string, x, y, w, h float64) {
	s.presentTextPen().Note(text, geom.XYWH(x, y, w, h), false)
}

func (s *Screen) presentTextPen() *seen.Pen { return s.textPenAt(&s.transform) }

// textPenAt returns the screen's one pen for texts, set to m and to the present clip.
// Copying a pen for every text would slow a frame that nobody looks at by some percent.
func (s *Screen) textPenAt(m *matrix) *seen.Pen {
	p := &s.textPen
	p.Sheet, p.Clip = &s.list.Texts, rectOf(s.clip)
	p.Transform.Origin, p.Transform.Right, p.Transform.Down = geom.V(m.dx, m.dy), geom.V(m.xx, m.yx), geom.V(m.xy, m.yy)
	return p
}

func rectOf(b raster.Box) geom.Rect {
	return geom.Rect{Min: geom.V(float64(b.X0), float64(b.Y0)), Max: geom.V(float64(b.X1), float64(b.Y1))}
}

// noteQuad notes the texts of a quad that [Screen.Draw] has drawn.
func (s *Screen) noteQuad(q Quad, x, y float64) {
	m := s.transform
	left, top := m.place(&q, x, y)
	part := rectOf(q.source.box())
	m.dx, m.dy = m.apply(left-part.Min.X, top-part.Min.Y)
	transparent := q.tint()&raster.AlphaMask == 0
	s.textPenAt(&m).Copy(q.texture.Texts, part, transparent, nil)
}

// noteTriangle notes the texts of q whose middles are in a triangle that has been drawn.
func (s *Screen) noteTriangle(q Quad, a, b, c *Vertex) {
	part := rectOf(q.source.box())
	first, toB, toC := part.Min.Add(geom.V(a.U, a.V)), geom.V(b.U-a.U, b.V-a.V), geom.V(c.U-a.U, c.V-a.V)
	area := toB.Cross(toC)
	// shares returns the multiples of toB and toC that add up to a step in the texture.
	shares := func(step geom.Vec) (ofB, ofC float64) { return step.Cross(toC) / area, toB.Cross(step) / area }
	// drawn returns the step on the screen for a step in the texture.
	drawn := func(step geom.Vec) geom.Vec {
		ofB, ofC := shares(step)
		return geom.V(b.X-a.X, b.Y-a.Y).Scale(ofB).Add(geom.V(c.X-a.X, c.Y-a.Y).Scale(ofC))
	}
	m, right, down := s.transform, drawn(geom.V(1, 0)), drawn(geom.V(0, 1))
	m.dx, m.dy = m.apply(a.X-drawn(first).X, a.Y-drawn(first).Y)
	m.multiply(right.X, down.X, right.Y, down.Y)
	transparent := (a.Color|b.Color|c.Color)>>24 == 0
	s.textPenAt(&m).Copy(q.texture.Texts, part, transparent, func(middle geom.Vec) bool {
		const slack = 1e-9 // so that rounding cannot lose a text between two triangles
		ofB, ofC := shares(middle.Sub(first))
		return ofB >= -slack && ofC >= -slack && ofB+ofC <= 1+slack
	})
}
