package shell

import (
	"maps"
	"slices"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
)

// held is what the player is holding, which the game must be told after the menu.
type held struct {
	away     bool // the focus is elsewhere
	keys     [256]bool
	pads     map[int]heldPad
	controls handheld.ControlsEvent
}

type heldPad struct {
	state buttons.Pad
	down  buttons.PadButton
}

func nothingHeld() held {
	return held{pads: map[int]heldPad{}, controls: handheld.ControlsEvent{NubX: 128, NubY: 128}}
}

// note takes in an event, and returns the key or gamepad control that it pressed, or nil.
func (h *held) note(event handheld.Event) buttons.Input {
	switch e := event.(type) {
	case handheld.KeyEvent:
		if h.keys[e.Key] = e.Down; e.Down && e.Key != 0 {
			return e.Key
		}
	case handheld.PadEvent:
		before := h.pads[e.ID].down
		now := e.Pad.Down(before)
		h.pads[e.ID] = heldPad{e.Pad, now}
		if pressed := now &^ before; pressed != 0 {
			return pressed & -pressed
		}
	case handheld.ControlsEvent:
		h.controls = e
	case handheld.FocusEvent:
		if !e.Focused {
			*h = nothingHeld()
		}
		h.away = !e.Focused
	}
	return nil
}

// anyKey reports whether ofKind is true of any key that is held.
func (h *held) anyKey(ofKind func(buttons.Key) bool) bool {
	for k, down := range h.keys {
		if down && ofKind(buttons.Key(k)) {
			return true
		}
	}
	return false
}

// appendEvents appends the events that bring a paused game up to date. The focus
// comes last, so that what is down is held and not clicked.
func (h *held) appendEvents(events []handheld.Event) []handheld.Event {
	for k, down := range h.keys {
		if down {
			events = append(events, handheld.KeyEvent{Key: buttons.Key(k), Down: true})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(h.pads)) {
		events = append(events, handheld.PadEvent{ID: id, Pad: h.pads[id].state})
	}
	return append(events, h.controls, handheld.FocusEvent{Focused: !h.away})
}
