package sprite

import (
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// An Animator plays a script from [LoadAnimator]. The zero Animator draws nothing.
type Animator struct {
	Timeline

	// HotSpot is the point, in the script's coordinates, that Draw places.
	HotSpot geom.Vec

	frames [][]part
}

type part struct {
	quad screen.Quad
	at   geom.Vec
}

// Draw draws the parts of the current frame in order, with the hot spot at (x, y).
func (a *Animator) Draw(s *screen.Screen, x, y float64) {
	if !a.Visible() {
		return
	}
	x, y = x-a.HotSpot.X, y-a.HotSpot.Y
	for _, p := range a.frames[a.Frame()] {
		s.Draw(p.quad, x+p.at.X, y+p.at.Y)
	}
}
