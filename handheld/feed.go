package handheld

import "github.com/gopsp/gopsp/buttons"

// Feed passes a key, text, gamepad or controls event to c, releases everything when
// focus is lost, and ignores other events.
func Feed(c *buttons.Controller, event Event) {
	switch event := event.(type) {
	case KeyEvent:
		if event.Down {
			c.KeyDown(event.Key)
		} else {
			c.KeyUp(event.Key)
		}
	case TextEvent:
		c.Type(event.Text)
	case PadEvent:
		c.SetPad(event.ID, event.Pad)
	case ControlsEvent:
		c.Release(buttons.All &^ event.Buttons)
		c.Press(event.Buttons)
		c.SetNub(event.NubX, event.NubY)
	case FocusEvent:
		if !event.Focused {
			c.ReleaseAll()
		}
	}
}
