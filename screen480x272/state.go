package screen

import "github.com/gopsp/gopsp/internal/raster"

// state is the settings that drawing calls use.
type state struct {
	transform matrix
	warped    bool // the transform does more than translate
	clip      raster.Box
	filter    Filter
	blendKind blendKind
	blend     Blend
}

// A blendKind tells the two common blends from the rest, more quickly than comparing does.
type blendKind uint8

const (
	defaultBlend blendKind = iota
	additiveBlend
	otherBlend
)

// Reset restores the default blend, filter, clip and transform, forgets what was
// pushed and the depths of 3D drawing, and leaves the pixels alone. The engine
// calls it before each Render.
func (s *Screen) Reset() {
	s.list.ResetDepth()
	s.stack = s.stack[:0]
	s.setDefaults()
}

func (s *Screen) setDefaults() {
	s.transform, s.warped = matrix{xx: 1, yy: 1}, false
	s.clip, s.filter = s.list.Target.Bounds(), Nearest
	s.setDefaultBlend()
}

// SetBlend sets how later drawing mixes with the picture.
func (s *Screen) SetBlend(b Blend) {
	switch {
	case b == Blend{}:
		s.setDefaultBlend()
	case b == additive:
		s.setAdditiveBlend()
	case b != s.blend:
		s.blendKind, s.blend = otherBlend, b
		s.list.SetBlend(b.resolve())
	}
}

func (s *Screen) setDefaultBlend() {
	s.blendKind, s.blend = defaultBlend, Blend{}
	s.list.SetOver()
}

func (s *Screen) setAdditiveBlend() {
	s.blendKind, s.blend = additiveBlend, additive
	s.list.SetAdditive()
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

// PushDefaults saves the settings as [Screen.Push] does, and then restores their defaults until
// the matching [Screen.Pop]. Use it to draw at a fixed place on the screen, as for a score, while
// a camera's transform is in force.
func (s *Screen) PushDefaults() {
	s.Push()
	s.setDefaults()
}

// Pop restores what the matching [Screen.Push] saved. Without one it does nothing.
func (s *Screen) Pop() {
	if last := len(s.stack) - 1; last >= 0 {
		s.SetBlend(s.stack[last].blend)
		s.state, s.stack = s.stack[last], s.stack[:last]
	}
}
