package screen

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/raster"
)

// state is the settings that drawing calls use.
type state struct {
	transform matrix
	warped    bool // the transform does more than translate
	clip      raster.Box
	filter    Filter
	blend     Blend
}

// Reset restores the default blend, filter, clip and transform, forgets what was
// pushed and the depths of 3D drawing, and leaves the pixels alone. The engine
// calls it before each Render.
func (s *Screen) Reset() {
	s.list.ResetDepth()
	s.stack = s.stack[:0]
	s.transform, s.warped = matrix{xx: 1, yy: 1}, false
	s.clip, s.filter = s.list.Target.Bounds(), Nearest
	if s.blend != (Blend{}) {
		s.SetBlend(Blend{})
	}
}

// SetBlend sets how later drawing mixes with the picture.
func (s *Screen) SetBlend(b Blend) {
	s.blend = b
	s.list.SetBlend(b.resolve())
}

// SetFilter sets how later drawing reads its textures.
func (s *Screen) SetFilter(f Filter) { s.filter = f }

// SetClip confines later drawing to the w by h pixels whose top left corner is
// (x, y). These are the screen's own pixels: the transform does not move them.
func (s *Screen) SetClip(x, y, w, h int) {
	s.clip.X0, s.clip.X1 = cut(x, w, s.list.Target.Width)
	s.clip.Y0, s.clip.Y1 = cut(y, h, s.list.Target.Height)
}

// Push saves the transform, the clip, the blend and the filter.
func (s *Screen) Push() { s.stack = append(s.stack, s.state) }

// Pop restores what the matching [Screen.Push] saved. Without one it does nothing.
func (s *Screen) Pop() {
	if last := len(s.stack) - 1; last >= 0 {
		s.state, s.stack = s.stack[last], s.stack[:last]
		s.SetBlend(s.blend)
	}
}

// Translate moves the origin of later drawing to (x, y). As with [Screen.Rotate]
// and [Screen.Scale], the latest call acts on a shape first.
func (s *Screen) Translate(x, y float64) {
	s.transform.dx, s.transform.dy = s.transform.apply(x, y)
}

// Rotate turns later drawing about the origin, clockwise on the screen.
func (s *Screen) Rotate(radians float64) {
	sin, cos := geom.Sincos(radians)
	s.multiply(cos, -sin, sin, cos)
}

// Scale multiplies the sizes and positions of later drawing. A negative factor mirrors.
func (s *Screen) Scale(x, y float64) { s.multiply(x, 0, 0, y) }

func (s *Screen) multiply(xx, xy, yx, yy float64) {
	m := &s.transform
	m.multiply(xx, xy, yx, yy)
	s.warped = m.xx != 1 || m.xy != 0 || m.yx != 0 || m.yy != 1
}

// A matrix takes (x, y) to (xx*x + xy*y + dx, yx*x + yy*y + dy). Its products are
// wrapped in float64 so that no machine fuses them with an addition.
type matrix struct{ xx, xy, yx, yy, dx, dy float64 }

func (m *matrix) apply(x, y float64) (float64, float64) {
	return float64(m.xx*x) + float64(m.xy*y) + m.dx, float64(m.yx*x) + float64(m.yy*y) + m.dy
}

// multiply makes m do the given linear map first.
func (m *matrix) multiply(xx, xy, yx, yy float64) {
	m.xx, m.xy = float64(m.xx*xx)+float64(m.xy*yx), float64(m.xx*xy)+float64(m.xy*yy)
	m.yx, m.yy = float64(m.yx*xx)+float64(m.yy*yx), float64(m.yx*xy)+float64(m.yy*yy)
}

// upright reports whether m keeps rows as rows, and sideways whether it turns them
// into columns. Both forgive the rounding of turns that add up to a right angle.
func (m *matrix) upright() bool  { return negligible(m.xy, m.yy) && negligible(m.yx, m.xx) }
func (m *matrix) sideways() bool { return negligible(m.xx, m.yx) && negligible(m.yy, m.xy) }

func negligible(v, beside float64) bool { return math.Abs(v) <= math.Abs(beside)*1e-12 }
