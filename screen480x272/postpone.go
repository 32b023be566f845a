package screen

import (
	"slices"

	"github.com/gopsp/gopsp/internal/raster"
)

// A test or a search runs through many frames that nobody looks at. Placing and clipping their
// quads is most of what such frames cost, so after one of them a screen postpones even that: it
// only keeps the calls, and the next Clear throws them away.
//
// Postponed calls come after all the commands of the list. So whatever else adds to the list, or
// reads it, must first call settle.

// maxPostponed bounds the memory of a backlog: after a frame with this many calls, none is postponed.
const maxPostponed = 4096

// A backlog is the calls that a screen has postponed.
type backlog struct {
	calls   []postponedCall
	open    bool // more calls may join
	settled bool // settle has been called since the last Clear
}

// A postponedCall is a Draw, or if its quad has no texture, a fill of the clip with the quad's tint.
type postponedCall struct {
	quad     Quad
	x, y     float64 // in the screen's own pixels
	clip     raster.Box
	filter   Filter
	additive bool // else the blend is the default
}

// restartBacklog drops the postponed calls when the screen is cleared. It opens the backlog for the
// next frame if the last frame drew something and was never settled, with room for twice as many
// calls as that frame made.
func (s *Screen) restartBacklog() {
	b := &s.backlog
	drawn := len(b.calls) + s.list.Pending() - 1 // the Clear before does not count
	b.open, b.settled = drawn > 0 && drawn < maxPostponed && !b.settled, false
	b.forget()
	if b.open {
		b.calls = slices.Grow(b.calls, 2*drawn)
	}
}

func (b *backlog) forget() {
	clear(b.calls) // lets go of their textures
	b.calls = b.calls[:0]
}

// canPostpone reports whether the backlog has room for a call, and can hold the present settings.
func (s *Screen) canPostpone() bool {
	return len(s.backlog.calls) < cap(s.backlog.calls) && !s.warped && s.blendKind != otherBlend
}

// changesOnlyPixels reports whether drawing q, which has a texture, leaves the screen's texts as
// they are: q carries none, and cannot hide the whole screen. Texts are read in every frame, so
// any other quad must be drawn at once.
func (s *Screen) changesOnlyPixels(q *Quad) bool {
	return q.texture.Texts == nil && (!q.texture.Opaque || q.isPlainBlit() && q.source.height() < s.list.Target.Height)
}

// postpone adds a call with the present settings. The caller sets its quad.
func (s *Screen) postpone(x, y float64) *postponedCall {
	n := len(s.backlog.calls)
	s.backlog.calls = s.backlog.calls[:n+1]
	c := &s.backlog.calls[n]
	c.x, c.y, c.clip = x+s.transform.dx, y+s.transform.dy, s.clip
	c.filter, c.additive = s.filter, s.blendKind == additiveBlend
	return c
}

// drawOrPostpone handles a quad that failed the quick test in draw while the backlog is open.
// A texture that the list has not counted yet must be drawn at once, because the list limits the
// memory that new textures hold.
func (s *Screen) drawOrPostpone(q *Quad, x, y float64) {
	switch {
	case q.texture == nil:
	case s.canPostpone() && s.changesOnlyPixels(q) && s.list.HasCounted(q.texture):
		s.postpone(x, y).quad = *q
	case len(s.backlog.calls) == 0: // no call has to go first, so a background does not close the backlog
		s.backlog.open = false
		s.draw(q, x, y)
		s.backlog.open = true
	default:
		s.settle()
		s.draw(q, x, y)
	}
}

// fillOrPostpone is fill while the backlog is open.
func (s *Screen) fillOrPostpone(box raster.Box, color raster.Pixel) {
	coversAll := color.Opaque() && box == s.list.Target.Bounds()
	switch {
	case s.canPostpone() && !coversAll:
		c := s.postpone(0, 0)
		c.clip, c.quad.texture, c.quad.look = box, nil, look(color)
	case len(s.backlog.calls) == 0:
		s.fill(box, color)
	default:
		s.settle()
		s.fill(box, color)
	}
}

// settle adds the postponed calls to the list, and postpones no more in this frame or the next.
func (s *Screen) settle() {
	s.backlog.open, s.backlog.settled = false, true
	if len(s.backlog.calls) > 0 {
		s.makePostponedCalls()
	}
}

func (s *Screen) makePostponedCalls() {
	s.PushDefaults()
	for i := range s.backlog.calls {
		c := &s.backlog.calls[i]
		s.clip, s.filter = c.clip, c.filter
		if c.additive {
			s.setAdditiveBlend()
		} else {
			s.setDefaultBlend()
		}
		if c.quad.texture == nil {
			s.fill(c.clip, c.quad.tint())
		} else {
			s.draw(&c.quad, c.x, c.y)
		}
	}
	s.Pop()
	s.backlog.forget()
}
