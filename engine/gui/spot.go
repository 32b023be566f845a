package gui

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/seen"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Nothing here ever sees a mouse or a finger. What is drawn notes which presses a click on it
// stands for, and the launcher makes them. So a recording needs only buttons.

// clickable notes that a click in box stands for these taps. With none, it does nothing.
func clickable(s *screen.Screen, box geom.Rect, taps ...seen.Tap) {
	spot := seen.Spot{Box: box}
	copy(spot.Taps[:], taps)
	backstage.TextPen(s).NoteSpot(spot)
}

// clickableItem is clickable for taps that follow the focus's moving to an item.
func (m *Menu) clickableItem(s *screen.Screen, box geom.Rect, i int, then seen.Tap) {
	if m.enabled(i) {
		spot := seen.Spot{Box: box, OnItem: true, Item: i, Label: m.Items[i].Label}
		spot.Taps[0] = then
		backstage.TextPen(s).NoteSpot(spot)
	}
}

func taps(b buttons.Button, times int) seen.Tap { return seen.Tap{Buttons: uint32(b), Times: times} }

// tapsAlong returns the taps that move by so many steps: back for a negative number, and else on.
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
