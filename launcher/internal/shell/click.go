package shell

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/seen"
)

// maxWaiting is how many clicks can wait for the ones before them.
const maxWaiting = 16

// A clicker turns clicks on the screen into presses, a step at a time, as a player would make them.
type clicker struct {
	waiting []click  // the first is under way
	down    seen.Tap // for this step
	shift   bool     // L is held for an on-screen keyboard's next character
}

// A click is what is left to do of a spot.
type click struct {
	seen.Spot
	moves int // of the focus, so far
	from  int // where it was before the latest
}

// add takes a click on a spot. A mouse cannot hold L and click a letter, so on a keyboard L stays
// down for the next click.
func (c *clicker) add(spot seen.Spot, onKeyboard bool) {
	first := &spot.Taps[0]
	switch {
	case onKeyboard && first.Buttons == uint32(buttons.L):
		c.shift = !c.shift
		return
	case c.shift && first.Times > 0:
		first.Buttons, c.shift = first.Buttons|uint32(buttons.L), false
	}
	if len(c.waiting) < maxWaiting {
		c.waiting = append(c.waiting, click{Spot: spot})
	}
}

func (c *clicker) busy() bool { return len(c.waiting) > 0 || c.down != seen.Tap{} }

// held returns the buttons that c holds now.
func (c *clicker) held() buttons.Button {
	if c.shift {
		return buttons.Button(c.down.Buttons) | buttons.L
	}
	return buttons.Button(c.down.Buttons)
}

// step lets go of the last press, or else makes the next. It is given the last step's input,
// and the menu that is on the screen.
func (c *clicker) step(in buttons.State, menu func() *seen.Menu) {
	if c.down != (seen.Tap{}) {
		if in.Held(buttons.Button(c.down.Buttons)) { // buttons may wait in a queue, which the nub does not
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
		switch stuck := c.moves > 0 && m.Focus == c.from || c.moves > len(m.Items); {
		case stuck, c.Item >= len(m.Items), m.Items[c.Item] != seen.Item{Label: c.Label}:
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
