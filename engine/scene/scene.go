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

// A Scene is one screen of a game. G is the type of what all of a game's scenes share, which is
// usually a pointer to its App.
type Scene[G any] interface {
	// Update runs one frame. It is called only while the scene is on top.
	Update(game G, e *engine.Engine)

	// Draw draws the scene. It is called while the scene is on top, or has only overlays above it.
	Draw(game G, s *screen.Screen)
}

// A Stack is the scenes that are open. Only the top one is updated. The zero Stack is empty, and
// ready to use.
//
// A change takes effect at once, and a scene may make any number of them in its Update. The new
// top is drawn in that frame and first updated in the next, so no click acts in two scenes.
type Stack[G any] struct {
	open []entry[G] // the top last

	drawnOn         *screen.Screen // in the last frame; nil before the first
	oldPicture      screen.Quad    // what is fading out
	fadeColor       screen.Color
	fadeOut, fadeIn tween.Tween // the opacity of fadeColor in each half of a fade
}

type entry[G any] struct {
	scene   Scene[G]
	overlay bool
}

// Push opens a scene on top. The scenes under it are neither updated nor drawn until it is closed.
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

// Top returns the top scene, or nil if the stack is empty.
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

// Fade fades the picture out to a colour and in again, which hides whatever the game changes in
// this frame: the scenes, or the level inside one. Call it in Create or Update.
//
// For the first half of the seconds, the last frame's whole picture fades out, and no scene is
// updated. For the second half, the top scene runs and fades in. Before the first frame there is no
// picture to fade out, so the first half is left out.
func (st *Stack[G]) Fade(seconds float64, through screen.Color) {
	half := float64(seconds / 2)
	st.fadeColor, st.fadeIn = through, tween.Tween{From: 1, Seconds: half}
	if st.drawnOn != nil {
		st.oldPicture, st.fadeOut = st.drawnOn.Quad(), tween.Tween{To: 1, Seconds: half}
	}
}

// Update updates the top scene, and runs any fade.
func (st *Stack[G]) Update(game G, e *engine.Engine) {
	if !st.fadeOut.Done() {
		st.fadeOut.Update(e.Delta())
		return
	}
	st.oldPicture = screen.Quad{}
	st.fadeIn.Update(e.Delta())
	if top := st.Top(); top != nil {
		top.Update(game, e)
	}
}

// Draw draws the scenes that the top one overlays, then the top scene, and then any fade. The
// screen's settings, such as its transform and blend, are put back after each scene.
func (st *Stack[G]) Draw(game G, s *screen.Screen) {
	st.drawnOn = s
	if !st.fadeOut.Done() {
		st.drawFade(s, st.oldPicture, st.fadeOut.Value())
		// A menu in the old picture is no longer updated, so neither a test nor the mouse may use it.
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
	if !st.fadeIn.Done() {
		st.drawFade(s, screen.Quad{}, st.fadeIn.Value())
	}
}

// drawFade covers the whole screen with a picture, which may be zero, and then with the fade's colour.
func (st *Stack[G]) drawFade(s *screen.Screen, picture screen.Quad, opacity float64) {
	s.PushDefaults()
	defer s.Pop()
	s.Draw(picture, 0, 0)
	size := s.Bounds().Size()
	s.FillRect(0, 0, float64(size.X), float64(size.Y), st.fadeColor.Faded(opacity))
}
