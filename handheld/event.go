package handheld

import "github.com/gopsp/gopsp/buttons"

// An Event is a [KeyEvent], [TextEvent], [PadEvent], [PointerEvent], [ControlsEvent],
// [FocusEvent], [NoticeEvent] or [CloseEvent]. More kinds may be added: ignore those
// that you do not know.
type Event interface{ event() }

// A KeyEvent is a key going down or up. Hosts leave out the system's auto-repeat.
type KeyEvent struct {
	Key  buttons.Key
	Down bool
}

// A TextEvent is what the player has typed, in their own layout and input method. A [Typist]
// sends it in addition to each [KeyEvent]. It has no control characters: for keys such as
// Enter and Backspace a host sends only the KeyEvent.
type TextEvent struct{ Text string }

// A PadEvent is the new state of a gamepad. Hosts send one only for a change, and
// send the zero Pad when a gamepad is unplugged.
type PadEvent struct {
	ID  int // tells gamepads apart
	Pad buttons.Pad
}

// A PointerEvent is a finger, or the mouse's main button, going down, moving while
// down, or coming up.
type PointerEvent struct {
	ID int // tells fingers apart

	// X and Y are in pixels of the [Casing], or if there is none, of the picture
	// last presented. They may lie outside it.
	X, Y float64

	Down bool

	// Touch is true for a finger or a pen, and false for a mouse or if the host cannot tell.
	Touch bool
}

// A ControlsEvent is the new state of controls that are worked directly, whatever the
// keymap, such as buttons drawn on a touch screen.
type ControlsEvent struct {
	Buttons    buttons.Button
	NubX, NubY uint8 // 128 is the centre
}

// A FocusEvent is the player turning to the game, or away from it. A host starts
// out focused.
type FocusEvent struct{ Focused bool }

// A NoticeEvent is one line for the player, such as that a gamepad was plugged in.
type NoticeEvent struct{ Text string }

// A CloseEvent is the player asking to quit.
type CloseEvent struct{}

func (KeyEvent) event()      {}
func (TextEvent) event()     {}
func (PadEvent) event()      {}
func (PointerEvent) event()  {}
func (ControlsEvent) event() {}
func (FocusEvent) event()    {}
func (NoticeEvent) event()   {}
func (CloseEvent) event()    {}
