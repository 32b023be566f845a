// Package gui has menus, a message box, a dialogue box and an on-screen keyboard.
//
// Each is a struct that a game keeps. Call its Update with the input of every
// frame in which it is open, act on the [Event] that comes back, and call its
// Draw in Render. None of them opens or closes itself, reads a clock or calls
// back, and none allocates in a frame in which nothing changes.
//
// Under the launcher, the player can also click or touch all that this package draws, and type
// into a [Keyboard] with the real keyboard. A game needs no code for either.
package gui

import "strconv"

// An Event is what the player did in one frame.
type Event int

// The events. More may be added: ignore those that you do not know.
const (
	None     Event = iota
	Moved          // the focus or the view changed
	Chosen         // the focused item, or the typed text, was confirmed
	Canceled       // the player backed out
	Edited         // something was typed or deleted
	Refused        // a press could not be obeyed, as when the text is full
	Changed        // the Value of the focused item changed
)

// String returns the name of e's constant.
func (e Event) String() string {
	names := [...]string{"None", "Moved", "Chosen", "Canceled", "Edited", "Refused", "Changed"}
	if e < 0 || int(e) >= len(names) {
		return "Event(" + strconv.Itoa(int(e)) + ")"
	}
	return names[e]
}
