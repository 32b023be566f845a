// Package screen is the handheld's 480x272 display, and the textures, quads and
// colours that are drawn on it.
//
// The origin is the top left corner and y runs down. Pixel (x, y) is the square
// from (x, y) to (x+1, y+1), and is drawn when its centre is inside a shape or
// on its left or top edge. Positions are rounded down to 1/16 of a pixel. Any
// number is safe to pass: what is off the screen is clipped, and a call with a
// NaN draws nothing.
//
// Pixels are computed on the CPU with the PSP's integer arithmetic, so the same
// calls give the same picture on every machine. Drawing is deferred: a call is
// noted, and its pixels are made when somebody looks at them. A frame that is
// cleared before anybody does costs almost nothing.
package screen

import (
	"fmt"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/raster"
	"github.com/gopsp/gopsp/internal/seen"
)

// The size of the handheld's screen, in pixels.
const (
	Width  = 480
	Height = 272
)

// A Screen is a picture to draw on: the display, or an offscreen. It is a
// [image/draw.Image]. Even reading one finishes its pending drawing, so it is
// not safe for concurrent use.
type Screen struct {
	state
	stack   []state
	list    raster.List
	backlog backlog // calls that are not in the list yet: see postpone.go

	// Scratch memory for shapes and texts.
	path            []geom.Vec      `gopsp:"-"`
	points          [2][]geom.Vec   `gopsp:"-"`
	vertices, pairs []raster.Vertex `gopsp:"-"`
	textPen         seen.Pen        `gopsp:"-"`

	screenDoor
}

// New returns a black screen of [Width] by [Height] pixels. It is always opaque.
func New() *Screen {
	s := NewOffscreen(Width, Height)
	s.list.Target.Opaque = true
	s.Clear(Black)
	return s
}

// NewOffscreen returns a transparent screen of w by h pixels that keeps alpha.
// Its [Screen.Quad] draws it on another. A negative side counts as 0.
// It panics if a side is over 32767.
func NewOffscreen(w, h int) *Screen {
	if max(w, h) > raster.MaxSide {
		panic(fmt.Sprintf("screen.NewOffscreen: %dx%d is over the limit of %d pixels a side", w, h, raster.MaxSide))
	}
	w, h = max(w, 0), max(h, 0)
	s := new(Screen)
	s.screenDoor = backstage.NewScreenDoor(&s.list.Texts, s.newPen, s.presentTextPen)
	s.list.Target = raster.NewImage(w, h)
	s.Reset()
	return s
}

// Quad returns the picture as it is now, to be drawn on any screen, s included. Drawing on s
// afterwards does not change the quad, which may be kept and shared like any other.
//
// The picture is not drawn or copied yet: the quad holds the calls that make it, and its pixels
// are made when somebody looks at a screen that it is on. So a layer that is drawn anew in each
// frame costs almost nothing unseen. Only pixels that have been read or set since s was last
// cleared are copied at once. Art that never changes draws faster as a [NewTexture].
func (s *Screen) Quad() Quad {
	all := s.list.Target.Bounds()
	if all.Empty() {
		return Quad{}
	}
	s.settle()
	return newQuad(s.list.Still(), all)
}

// Clear sets every pixel to c, whatever the clip, blend and transform.
// The display ignores c's alpha. The depths of 3D drawing are forgotten.
func (s *Screen) Clear(c Color) {
	s.restartBacklog()
	s.list.ResetDepth()
	if box := s.list.Target.Bounds(); !box.Empty() {
		s.list.Add(&raster.Command{Kind: raster.Clear, Box: box, Color: s.stored(c).pixel()})
	}
}

// FillRect blends c into the rectangle between (x, y) and (x+w, y+h).
func (s *Screen) FillRect(x, y, w, h float64, c Color) {
	m := &s.transform
	x0, y0, x1, y1 := x+m.dx, y+m.dy, x+w+m.dx, y+h+m.dy
	if s.warped {
		if !m.upright() && !m.sideways() {
			s.addPolygon(raster.Convex, c, geom.V(x, y), geom.V(x+w, y), geom.V(x+w, y+h), geom.V(x, y+h))
			return
		}
		x0, y0 = m.apply(x, y)
		x1, y1 = m.apply(x+w, y+h)
	}
	switch box := s.cover(x0, y0, x1, y1); {
	case box.Empty():
	case s.backlog.open:
		s.fillOrPostpone(box, c.pixel())
	default:
		s.fill(box, c.pixel())
	}
}

func (s *Screen) fill(box raster.Box, color raster.Pixel) {
	if !s.list.CanAppend(int(box.Y1 - box.Y0)) {
		s.list.Add(&raster.Command{Kind: raster.Fill, Box: box, Color: color})
		return
	}
	c := s.list.Append()
	c.Kind, c.Box, c.Color = raster.Fill, box, color
	c.Sampling, c.Source, c.Texture = 0, raster.Box{}, nil
}

// screenDoor lets engine/scene3d draw on the display list, and engine/font note its texts.
// Under this name the embedded field is not exported.
type screenDoor = backstage.ScreenDoor

func (s *Screen) newPen() raster.Pen {
	s.settle()
	return raster.Pen{List: &s.list, Clip: s.clip, Sampling: s.sampling(0)}
}

// Flush finishes all pending drawing. Reading the picture does so too, so it is
// needed only to choose when the work is done, as in a benchmark.
func (s *Screen) Flush() {
	s.settle()
	s.list.Flush()
}
