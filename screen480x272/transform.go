package screen

import (
	"math"

	"github.com/gopsp/gopsp/geom"
)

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
