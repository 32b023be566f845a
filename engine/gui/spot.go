package gui

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/seen"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// This package never sees a mouse or a finger. As it draws, it notes the places that can be
// clicked, which are called spots, and the taps of buttons that a click on each stands for. The
// launcher makes those taps, so a recording needs to hold only buttons.

// clickable notes that a click in box stands for these taps. With no taps, a click there does
// nothing, and does not reach the spots underneath.
func clickable(s *screen.Screen, box geom.Rect, taps ...seen.Tap) {
	spot := seen.Spot{Box: box}
	copy(spot.Taps[:], taps)
	backstage.TextPen(s).NoteSpot(spot)
}

// clickableItem notes that a click in box moves the focus to the ith item, and then makes a tap.
func (m *Menu) clickableItem(s *screen.Screen, box geom.Rect, i int, then seen.Tap) {
	if m.enabled(i) {
		spot := seen.Spot{Box: box, OnItem: true, Item: i, Label: m.Items[i].Label}
		spot.Taps[0] = then
		backstage.TextPen(s).NoteSpot(spot)
	}
}

func taps(b buttons.Button, times int) seen.Tap { return seen.Tap{Buttons: uint32(b), Times: times} }

// tapsAlong returns the taps that move by a number of steps: of back if it is negative, and else of on.
func tapsAlong(back, on buttons.Button, steps int) seen.Tap {
	if steps < 0 {
		return taps(back, -steps)
	}
	return taps(on, steps)
}

// arrowBoxes returns the room at the two ends of a view that scrolls, where its arrows are.
func arrowBoxes(view geom.Rect, horizontal bool) (before, after geom.Rect) {
	const reach = gap + padding
	before, after = view, view
	if horizontal {
		before.Min.X, before.Max.X = view.Min.X-reach, view.Min.X
		after.Min.X, after.Max.X = view.Max.X, view.Max.X+reach
	} else {
		before.Min.Y, before.Max.Y = view.Min.Y-reach, view.Min.Y
		after.Min.Y, after.Max.Y = view.Max.Y, view.Max.Y+reach
	}
	return before, after
}
