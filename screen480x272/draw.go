package screen

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/raster"
)

// Draw draws q with its hot spot at (x, y).
func (s *Screen) Draw(q Quad, x, y float64) { s.draw(&q, x, y) }

// draw has the two fastest paths written out in its body, because a function call is slow in
// WebAssembly. The first postpones a quad. The second takes only a few integer operations, and is
// for the many quads that go texel for pixel and lie wholly in the clip.
func (s *Screen) draw(q *Quad, x, y float64) {
	if s.backlog.open {
		if t := q.texture; t != nil && s.canPostpone() && s.changesOnlyPixels(q) && s.list.HasCountedLately(t) {
			s.postpone(x, y).quad = *q
		} else {
			s.drawOrPostpone(q, x, y)
		}
		return
	}
	if !q.isPlainBlit() || s.warped {
		s.drawTransformed(q, x, y)
		return
	}
	hotX, hotY := q.hot.values()
	left, top := wideSteps(x+s.transform.dx-hotX), wideSteps(y+s.transform.dy-hotY)
	if s.filter == Linear && (left|top)&(raster.SubPixels-1) != 0 {
		s.drawTransformed(q, x, y)
		return
	}
	w, h := q.source.size()
	x0, y0 := raster.FirstPixel(left), raster.FirstPixel(top)
	clip, t := &s.clip, q.texture
	if x0 < int64(clip.X0) || x0+int64(w) > int64(clip.X1) || y0 < int64(clip.Y0) || y0+int64(h) > int64(clip.Y1) ||
		!s.list.CanAppend(h) || !s.list.HasCountedLately(t) || t.Texts != nil {
		s.blit(q, x0, y0, x, y)
		return
	}
	c := s.list.Append()
	c.Kind, c.Sampling, c.Color = raster.Blit, 0, q.tint()
	c.Box, c.Source = q.source.movedTo(x0, y0).box(), q.source.box()
	c.Texture = t
}

// blit draws any quad that goes texel for pixel. Its hot spot is at (x, y), which puts its first
// texel on the pixel (left, top).
func (s *Screen) blit(q *Quad, left, top int64, x, y float64) {
	w, h := q.source.size()
	x0, x1 := max(left, int64(s.clip.X0)), min(left+int64(w), int64(s.clip.X1))
	y0, y1 := max(top, int64(s.clip.Y0)), min(top+int64(h), int64(s.clip.Y1))
	if x0 < x1 && y0 < y1 {
		box, all := raster.Box{X0: int16(x0), Y0: int16(y0), X1: int16(x1), Y1: int16(y1)}, q.source.box()
		s.list.AddBlit(q.texture, box, all.X0+int16(x0-left), all.Y0+int16(y0-top), q.tint())
	}
	if q.texture.Texts != nil {
		s.noteQuad(*q, x, y)
	}
}

// texelAxes returns the scale of q's texels and where the first of them is, measured from the hot spot.
func (q *Quad) texelAxes() (scaleX, scaleY, left, top float64) {
	scaleX, scaleY = q.scale.values()
	w, h := q.source.size()
	hotX, hotY := q.hot.values()
	left, top = -hotX, -hotY
	if q.source&flipX != 0 {
		scaleX, left = -scaleX, -left-float64(w)
	}
	if q.source&flipY != 0 {
		scaleY, top = -scaleY, -top-float64(h)
	}
	return scaleX, scaleY, left, top
}

// place changes m so that it maps the texels of q to the screen, with the hot spot at (x, y).
// Texels are measured from the hot spot, and place returns the position of the first one.
func (m *matrix) place(q *Quad, x, y float64) (left, top float64) {
	m.dx, m.dy = m.apply(x, y)
	sin, cos := 0.0, 1.0
	if turns := q.look.turns(); turns != 0 {
		sin, cos = geom.Sincos(turns * (2 * math.Pi))
	}
	scaleX, scaleY, left, top := q.texelAxes()
	m.multiply(cos*scaleX, -sin*scaleY, sin*scaleX, cos*scaleY)
	return left, top
}

func (s *Screen) drawTransformed(q *Quad, x, y float64) {
	if q.texture == nil {
		return
	}
	if q.flash != 0 {
		s.setFlash(q.flash)
	}
	if q.isTurned() || s.warped {
		m := s.transform
		left, top := m.place(q, x, y)
		s.drawPlaced(q, &m, left, top)
	} else {
		s.drawOnlyScaled(q, x, y)
	}
	if q.flash != 0 {
		s.setFlash(0)
	}
	if q.texture.Texts != nil {
		s.noteQuad(*q, x, y)
	}
}

// drawPlaced draws the texels of q under m, with the first of them at (left, top).
func (s *Screen) drawPlaced(q *Quad, m *matrix, left, top float64) {
	if upright := m.upright(); upright || m.sideways() {
		w, h := q.source.size()
		x0, y0 := m.apply(left, top)
		x1, y1 := m.apply(left+float64(w), top+float64(h))
		s.drawSprite(q, x0, y0, x1, y1, upright)
	} else {
		s.drawTurned(q, m, left, top)
	}
}

// drawOnlyScaled is place and drawPlaced without the terms that are zero when q is not turned and the
// transform only translates.
func (s *Screen) drawOnlyScaled(q *Quad, x, y float64) {
	scaleX, scaleY, left, top := q.texelAxes()
	w, h := q.source.size()
	x, y = x+s.transform.dx, y+s.transform.dy
	x0, x1 := float64(scaleX*left)+x, float64(scaleX*(left+float64(w)))+x
	y0, y1 := float64(scaleY*top)+y, float64(scaleY*(top+float64(h)))+y
	s.drawSprite(q, x0, y0, x1, y1, true)
}

// setFlash sets the flash of the commands to come. A command has no room for a flash, so the
// flash is part of its blend.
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

// drawSprite draws q as a PSP sprite: the texels are spread evenly from the
// first, at (x0, y0), to the last, at (x1, y1). Unless it is upright, the
// texture's rows run along the screen's columns.
func (s *Screen) drawSprite(q *Quad, x0, y0, x1, y1 float64, upright bool) {
	x0, y0, x1, y1 = snap(x0), snap(y0), snap(x1), snap(y1)
	box := s.cover(x0, y0, x1, y1)
	wide, high := x1-x0, y1-y0
	if box.Empty() || !(math.Abs(wide)+math.Abs(high) < maxReach) {
		return
	}
	w, h := q.source.size()
	across, down := float64(w), float64(h)
	if !upright {
		across, down = down, across
	}
	// A sprite that covers a pixel is at least 1/16 wide, so its steps always fit.
	u := raster.Axis{Start: fixed((float64(box.X0) + 0.5 - x0) * across / wide), DX: fixed(across / wide)}
	v := raster.Axis{Start: fixed((float64(box.Y0) + 0.5 - y0) * down / high), DY: fixed(down / high)}
	if s.filter != Linear {
		// A pixel centred between two texels takes the one to its right or below, as it
		// does at the sprite's edges. Otherwise a mirrored sprite at x.5 would lose a column.
		const bias = raster.MaxSide + 1 // more than the steps' rounding adds up to
		if wide < 0 {
			u.Start -= bias
		}
		if high < 0 {
			v.Start -= bias
		}
	}
	if !upright {
		u, v = v, u
	}
	if s.list.CanAppend(int(box.Y1-box.Y0)) && s.list.HasCountedLately(q.texture) {
		s.describe(s.list.Append(), raster.Stretch, box, q)
		s.list.AppendMapping(u, v)
		return
	}
	var c raster.Command
	s.describe(&c, raster.Stretch, box, q)
	s.list.AddStretch(&c, &raster.Mapping{U: u, V: v})
}

// describe makes c a command that draws the texels of q into box.
func (s *Screen) describe(c *raster.Command, kind raster.Kind, box raster.Box, q *Quad) {
	c.Kind, c.Box, c.Color, c.Sampling = kind, box, q.tint(), s.sampling(q.source)
	c.Source, c.Texture = q.source.box(), q.texture
}

// drawTurned draws q as a polygon, so that quads which share corners leave no
// gap. Each pixel finds its texel by undoing m; the first texel is at (left, top).
func (s *Screen) drawTurned(q *Quad, m *matrix, left, top float64) {
	w, h := q.source.size()
	right, bottom := left+float64(w), top+float64(h)
	vertices, box := s.outline(m, geom.V(left, top), geom.V(right, top), geom.V(right, bottom), geom.V(left, bottom))
	if box.Empty() {
		return
	}
	var c raster.Command
	s.describe(&c, raster.Convex, box, q)
	dx, dy := float64(box.X0)+0.5-snap(m.dx), float64(box.Y0)+0.5-snap(m.dy)
	k := 1 / (float64(m.xx*m.yy) - float64(m.xy*m.yx))
	ux, uy, vx, vy := m.yy*k, -m.xy*k, -m.yx*k, m.xx*k
	u, okU := axis(float64(dx*ux)+float64(dy*uy)-left, ux, uy)
	v, okV := axis(float64(dx*vx)+float64(dy*vy)-top, vx, vy)
	// A quad thinner than this covers a pixel only by the luck of rounding.
	const maxStep = 1 << 20
	if okU && okV && math.Abs(ux)+math.Abs(uy)+math.Abs(vx)+math.Abs(vy) < maxStep {
		s.list.AddShape(&c, vertices, &raster.Mapping{U: u, V: v})
	}
}
