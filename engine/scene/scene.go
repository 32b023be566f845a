// Package scene keeps the screens of a game, such as its title, its play and its pause menu, on
// a stack, and fades between them.
package scene

import (
	"iter"
	"slices"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/tween"
	"github.com/gopsp/gopsp/internal/backstage"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Scene is one screen of a game. G is what all of its scenes share, which is usually a pointer
// to the App.
type Scene[G any] interface {
	Update(game G, e *engine.Engine)
	Draw(game G, s *screen.Screen)
}

// A Stack is the scenes that are open. Only the top one is updated. The zero Stack is empty, and
// ready to use.
//
// A change takes effect at once, and a scene may make any number of them in its Update. The new
// top is drawn in that frame and first updated in the next, so no click acts in two scenes.
type Stack[G any] struct {
	open []entry[G] // the top last

	drawnOn *screen.Screen
	before  screen.Quad // the picture that is fading out
	color   screen.Color
	out, in tween.Tween // how much of the colour shows
}

type entry[G any] struct {
	scene   Scene[G]
	overlay bool
}

// Push opens a scene on top. Those under it wait, unseen.
func (st *Stack[G]) Push(s Scene[G]) { st.open = append(st.open, entry[G]{s, false}) }

// Overlay is [Stack.Push] for a scene that is drawn over the one under it, such as a pause menu.
func (st *Stack[G]) Overlay(s Scene[G]) { st.open = append(st.open, entry[G]{s, true}) }

// Pop closes the top scene, if there is one.
func (st *Stack[G]) Pop() { st.open = slices.Delete(st.open, max(len(st.open)-1, 0), len(st.open)) }

// Switch closes every scene, and opens s.
func (st *Stack[G]) Switch(s Scene[G]) {
	st.open = slices.Delete(st.open, 0, len(st.open))
	st.Push(s)
}

// Top returns the top scene, or nil.
func (st *Stack[G]) Top() Scene[G] {
	if len(st.open) == 0 {
		return nil
	}
	return st.open[len(st.open)-1].scene
}

// All yields the open scenes, from the top down.
func (st *Stack[G]) All() iter.Seq[Scene[G]] {
	return func(yield func(Scene[G]) bool) {
		for _, e := range slices.Backward(st.open) {
			if !yield(e.scene) {
				return
			}
		}
	}
}

// Fade hides whatever changes in this frame, be it the scenes or the level inside one. For half
// of the seconds the last frame's whole picture fades to a colour, and no scene is updated. For the
// other half the top scene runs, and fades in. Before the first frame there is only that half.
// Call it in Create or Update.
func (st *Stack[G]) Fade(seconds float64, through screen.Color) {
	half := float64(seconds / 2)
	st.color, st.in = through, tween.Tween{From: 1, Seconds: half}
	if st.drawnOn != nil {
		st.before, st.out = st.drawnOn.Quad(), tween.Tween{To: 1, Seconds: half}
	}
}

// Update updates the top scene, and runs any fade.
func (st *Stack[G]) Update(game G, e *engine.Engine) {
	if !st.out.Done() {
		st.out.Update(e.Delta())
		return
	}
	st.before = screen.Quad{}
	st.in.Update(e.Delta())
	if top := st.Top(); top != nil {
		top.Update(game, e)
	}
}

// Draw draws the top scene, after those that it overlays, and then any fade. What a scene does to
// the screen's settings ends with its Draw.
func (st *Stack[G]) Draw(game G, s *screen.Screen) {
	st.drawnOn = s
	if !st.out.Done() {
		st.veil(s, st.before, st.out.Value())
		// The old picture's menu is gone, so neither a test nor the mouse may work it.
		backstage.Texts(s).Shut()
		return
	}
	first := max(len(st.open)-1, 0)
	for first > 0 && st.open[first].overlay {
		first--
	}
	for _, e := range st.open[first:] {
		s.Push()
		e.scene.Draw(game, s)
		s.Pop()
	}
	if !st.in.Done() {
		st.veil(s, screen.Quad{}, st.in.Value())
	}
}

// veil covers the whole screen with a picture, which may be zero, and then with the fade's colour.
func (st *Stack[G]) veil(s *screen.Screen, picture screen.Quad, opacity float64) {
	s.PushDefaults()
	defer s.Pop()
	s.Draw(picture, 0, 0)
	size := s.Bounds().Size()
	s.FillRect(0, 0, float64(size.X), float64(size.Y), st.color.Faded(opacity))
}
