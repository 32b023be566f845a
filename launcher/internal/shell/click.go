package shell

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/seen"
)

// maxWaitingClicks is how many clicks can wait for the ones before them.
const maxWaitingClicks = 16

// A clicker turns clicks on the screen into presses, a step at a time, as a player would make them.
type clicker struct {
	waiting []click  // the first is under way
	down    seen.Tap // the press that is being made; zero between presses
	shifted bool     // L is held for an on-screen keyboard's next character
}

// A click is a spot that was clicked, with the presses that are still to be made.
type click struct {
	seen.Spot
	moves int // how many presses have been made to move the focus
	from  int // where the focus was before the latest of them
}

// add takes a click on a spot. A mouse cannot hold L and click a letter, so on a keyboard L stays
// down for the next click.
func (c *clicker) add(spot seen.Spot, onKeyboard bool) {
	first := &spot.Taps[0]
	switch {
	case onKeyboard && first.Buttons == uint32(buttons.L):
		c.shifted = !c.shifted
		return
	case c.shifted && first.Times > 0:
		first.Buttons, c.shifted = first.Buttons|uint32(buttons.L), false
	}
	if len(c.waiting) < maxWaitingClicks {
		c.waiting = append(c.waiting, click{Spot: spot})
	}
}

func (c *clicker) busy() bool { return len(c.waiting) > 0 || c.down != seen.Tap{} }

// held returns the buttons that c holds now.
func (c *clicker) held() buttons.Button {
	if c.shifted {
		return buttons.Button(c.down.Buttons) | buttons.L
	}
	return buttons.Button(c.down.Buttons)
}

// step lets go of the last press, or else makes the next. It is given the last step's input,
// and the menu that is on the screen.
func (c *clicker) step(in buttons.State, menu func() *seen.Menu) {
	if c.down != (seen.Tap{}) {
		if in.Held(buttons.Button(c.down.Buttons)) { // else the press is still in the controller's queue
			c.down = seen.Tap{}
		}
		return
	}
	for len(c.waiting) > 0 {
		if c.down = c.waiting[0].next(menu); c.down != (seen.Tap{}) {
			return
		}
		c.waiting = c.waiting[1:]
	}
}

// next returns the click's next press, or the zero Tap. It gives up if the menu has changed or
// does not obey, so that nothing but what was clicked is ever chosen.
func (c *click) next(menu func() *seen.Menu) seen.Tap {
	if c.OnItem {
		m := menu()
		switch {
		case !c.itemIsIn(m), c.focusIsStuck(m):
			return seen.Tap{}
		case m.Focus != c.Item:
			c.moves, c.from = c.moves+1, m.Focus
			return seen.Tap{Times: 1, Buttons: uint32(run.Towards(m, c.Item))}
		}
		c.OnItem = false
	}
	for i, tap := range c.Taps {
		if tap.Times > 0 {
			c.Taps[i].Times--
			return tap
		}
	}
	return seen.Tap{}
}

// itemIsIn reports whether m still has the item that was clicked, enabled and in the same place.
func (c *click) itemIsIn(m *seen.Menu) bool {
	return c.Item < len(m.Items) && m.Items[c.Item] == seen.Item{Label: c.Label}
}

// focusIsStuck reports whether the last press left the focus of m where it was, or the presses
// have gone all round the menu.
func (c *click) focusIsStuck(m *seen.Menu) bool {
	return c.moves > 0 && m.Focus == c.from || c.moves > len(m.Items)
}
