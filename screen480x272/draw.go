package screen

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/raster"
)

// Draw draws q with its hot spot at (x, y).
func (s *Screen) Draw(q Quad, x, y float64) {
	// Most quads go texel for pixel, which takes only a few integer operations.
	if q.isPlainBlit() && !s.warped {
		hotX, hotY := q.hot.values()
		left, okX := gridSteps(x + s.transform.dx - hotX)
		top, okY := gridSteps(y + s.transform.dy - hotY)
		if okX && okY && (s.filter != Linear || (left|top)&(raster.SubPixels-1) == 0) {
			w, h := q.source.size()
			x0, y0 := raster.FirstPixel(left), raster.FirstPixel(top)
			if box := s.clipped(x0, y0, x0+int32(w), y0+int32(h)); box.X1 != 0 {
				u, v := int16(q.source)+box.X0-int16(x0), int16(q.source>>16)+box.Y0-int16(y0)
				s.list.AddBlit(q.texture, box, u, v, q.tint())
			}
			if q.texture.Texts != nil {
				s.noteQuad(q, x, y)
			}
			return
		}
	}
	s.drawTransformed(&q, x, y)
}

// place makes m take the texels of q, measured from its hot spot at (x, y), to the screen. It
// returns where the first of them is.
func (m *matrix) place(q *Quad, x, y float64) (left, top float64) {
	m.dx, m.dy = m.apply(x, y)
	sin, cos := 0.0, 1.0
	if turns := q.turns(); turns != 0 {
		sin, cos = geom.Sincos(turns * (2 * math.Pi))
	}
	scaleX, scaleY := q.scale.values()
	w, h := q.source.size()
	hotX, hotY := q.hot.values()
	left, top = -hotX, -hotY
	if q.source&flipX != 0 {
		scaleX, left = -scaleX, -left-float64(w)
	}
	if q.source&flipY != 0 {
		scaleY, top = -scaleY, -top-float64(h)
	}
	m.multiply(cos*scaleX, -sin*scaleY, sin*scaleX, cos*scaleY)
	return left, top
}

func (s *Screen) drawTransformed(q *Quad, x, y float64) {
	if q.texture == nil {
		return
	}
	m := s.transform
	left, top := m.place(q, x, y)
	s.drawPlaced(q, &m, left, top)
	if q.texture.Texts != nil {
		s.noteQuad(*q, x, y)
	}
}

// drawPlaced draws the texels of q under m, with the first of them at (left, top).
func (s *Screen) drawPlaced(q *Quad, m *matrix, left, top float64) {
	if q.flash != 0 {
		s.setFlash(q.flash)
	}
	c := raster.Command{Texture: q.texture, Source: q.source.box(), Color: q.tint(), Sampling: s.sampling(q.source)}
	w, h := c.Source.Size()
	if upright := m.upright(); upright || m.sideways() {
		x0, y0 := m.apply(left, top)
		x1, y1 := m.apply(left+float64(w), top+float64(h))
		s.drawSprite(&c, snap(x0), snap(y0), snap(x1), snap(y1), upright)
	} else {
		s.drawTurned(&c, m, left, top)
	}
	if q.flash != 0 {
		s.setFlash(0)
	}
}

// setFlash sets the flash of the commands to come. They have no room for one, so it goes with
// their blend.
func (s *Screen) setFlash(flash raster.Pixel) {
	b := s.blend.resolve()
	b.Flash = flash
	s.list.SetBlend(b)
}

func (s *Screen) sampling(of source) (flags raster.Sampling) {
	if s.filter == Linear {
		flags |= raster.Linear
	}
	if of&wrapped != 0 {
		flags |= raster.Wrap
	}
	return flags
}

// drawSprite completes c as a PSP sprite: the texels are spread evenly from the
// first, at (x0, y0), to the last, at (x1, y1). Unless it is upright, the
// texture's rows run along the screen's columns.
func (s *Screen) drawSprite(c *raster.Command, x0, y0, x1, y1 float64, upright bool) {
	c.Kind, c.Box = raster.Stretch, s.cover(x0, y0, x1, y1)
	wide, high := x1-x0, y1-y0
	if c.Box.Empty() || !(math.Abs(wide)+math.Abs(high) < maxReach) {
		return
	}
	w, h := c.Source.Size()
	across, down := float64(w), float64(h)
	if !upright {
		across, down = down, across
	}
	// A sprite that covers a pixel is at least 1/16 wide, so its steps always fit.
	var m raster.Mapping
	m.U, _ = axis((float64(c.Box.X0)+0.5-x0)*across/wide, across/wide, 0)
	m.V, _ = axis((float64(c.Box.Y0)+0.5-y0)*down/high, 0, down/high)
	if s.filter != Linear {
		// A pixel centred between two texels takes the one to its right or below, as it
		// does at the sprite's edges. Otherwise a mirrored sprite at x.5 would lose a column.
		const hair = raster.MaxSide + 1 // more than the steps' rounding adds up to
		if wide < 0 {
			m.U.Start -= hair
		}
		if high < 0 {
			m.V.Start -= hair
		}
	}
	if !upright {
		m.U, m.V = m.V, m.U
	}
	s.list.AddStretch(c, &m)
}

// drawTurned completes c as a polygon, so that quads which share corners leave no
// gap. Each pixel finds its texel by undoing m; the first texel is at (left, top).
func (s *Screen) drawTurned(c *raster.Command, m *matrix, left, top float64) {
	w, h := c.Source.Size()
	right, bottom := left+float64(w), top+float64(h)
	vertices, box := s.outline(m, geom.V(left, top), geom.V(right, top), geom.V(right, bottom), geom.V(left, bottom))
	if box.Empty() {
		return
	}
	c.Kind, c.Box = raster.Convex, box
	dx, dy := float64(box.X0)+0.5-snap(m.dx), float64(box.Y0)+0.5-snap(m.dy)
	k := 1 / (float64(m.xx*m.yy) - float64(m.xy*m.yx))
	ux, uy, vx, vy := m.yy*k, -m.xy*k, -m.yx*k, m.xx*k
	u, okU := axis(float64(dx*ux)+float64(dy*uy)-left, ux, uy)
	v, okV := axis(float64(dx*vx)+float64(dy*vy)-top, vx, vy)
	// A quad thinner than this covers a pixel only by the luck of rounding.
	const maxStep = 1 << 20
	if okU && okV && math.Abs(ux)+math.Abs(uy)+math.Abs(vx)+math.Abs(vy) < maxStep {
		s.list.AddShape(c, vertices, &raster.Mapping{U: u, V: v})
	}
}
