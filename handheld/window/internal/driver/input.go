package driver

import (
	"os"
	"slices"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
)

// An Input collects a window's events between polls. The zero value has the focus, and no pads.
type Input struct {
	// Take hands out pending, and reuses the one before.
	pending, delivered []handheld.Event

	away    bool // the window lacks the focus, as last reported
	typing  bool
	pads    []padSlot
	pointer handheld.PointerEvent // as last reported
}

// A Gamepad describes a pad that has been plugged in.
type Gamepad struct {
	Name, GUID string
	Mapped     bool // the toolkit knows which button is where
}

// A padSlot holds one pad. Its index is the pad's ID in events.
type padSlot struct {
	plugged     bool
	device      int // the toolkit's number for it
	name        string
	unannounced bool // it is no real gamepad, so the player is not told of it
	state, sent buttons.Pad
}

// Send adds an event.
func (in *Input) Send(e handheld.Event) { in.pending = append(in.pending, e) }

// Take returns the events since the last call. They are valid until the next.
func (in *Input) Take() []handheld.Event {
	in.pending, in.delivered = in.delivered[:0], in.pending
	return in.delivered
}

// Focused reports what [Input.SetFocus] was last told.
func (in *Input) Focused() bool { return !in.away }

// SetFocus reports a change of focus. The pads' states should be fresh when it comes back.
func (in *Input) SetFocus(focused bool) {
	if focused == in.Focused() {
		return
	}
	in.away = !focused
	// X11 takes the focus and gives it straight back when a window opens under
	// the pointer. That is no reason to pause.
	if in.takeBackLossOfFocus() {
		return
	}
	// The game released the pads when it lost the focus. Their states are sent before the focus
	// event, so that what is down as the game resumes is not a click.
	for id, slot := range in.pads {
		if focused && (slot.state != slot.sent || slot.state != buttons.Pad{}) {
			in.sendPad(id)
		}
	}
	in.Send(handheld.FocusEvent{Focused: focused})
}

// takeBackLossOfFocus removes a pending loss of focus, unless an event other than a notice has
// followed it. It reports whether it removed one.
func (in *Input) takeBackLossOfFocus() bool {
	for i, e := range slices.Backward(in.pending) {
		if e == (handheld.FocusEvent{Focused: false}) {
			in.pending = slices.Delete(in.pending, i, i+1)
			return true
		}
		if _, isNotice := e.(handheld.NoticeEvent); !isNotice {
			break
		}
	}
	return false
}

// SetPointer reports the mouse's main button going down, moving while down, or coming up.
// The place is from [Scene.Point].
func (in *Input) SetPointer(x, y float64, down bool) {
	e := handheld.PointerEvent{X: x, Y: y, Down: down}
	if e != in.pointer && (down || in.pointer.Down) {
		in.pointer = e
		in.Send(e)
	}
}

// SetTyping says whether [Input.Type] is to report anything.
func (in *Input) SetTyping(on bool) { in.typing = on }

// Type reports what the player has typed.
func (in *Input) Type(text string) {
	if in.typing && text != "" {
		in.Send(handheld.TextEvent{Text: text})
	}
}

// PadName returns the name of the pad with the ID of an event, or "".
func (in *Input) PadName(id int) string {
	if id < 0 || id >= len(in.pads) || in.pads[id].unannounced {
		return ""
	}
	return in.pads[id].name
}

// Plugged reports whether the pad with the toolkit's number is plugged in.
func (in *Input) Plugged(device int) bool { return in.slotOf(device) >= 0 }

func (in *Input) slotOf(device int) int {
	return slices.IndexFunc(in.pads, func(s padSlot) bool { return s.plugged && s.device == device })
}

// Plug gives a new pad the first free slot, and tells the player.
func (in *Input) Plug(device int, pad Gamepad) {
	id := slices.IndexFunc(in.pads, func(s padSlot) bool { return !s.plugged })
	if id < 0 {
		id, in.pads = len(in.pads), append(in.pads, padSlot{})
	}
	otherDevice := !pad.Mapped && isNoGamepad(os.DirFS(inputDevices), pad.Name)
	in.pads[id] = padSlot{plugged: true, device: device, name: pad.Name, unannounced: otherDevice}
	if otherDevice {
		return
	}
	text := "Gamepad plugged in: " + pad.Name
	if !pad.Mapped {
		text += ", but no mapping fits it. To use it, add a line for GUID " + pad.GUID +
			" to ms0:/PSP/SYSTEM/gamecontrollerdb.txt or SDL_GAMECONTROLLERCONFIG and start again." +
			" Most pads are listed at https://github.com/mdqinc/SDL_GameControllerDB"
	}
	in.Send(handheld.NoticeEvent{Text: text})
}

// Unplug lets go of a pad's controls, if it is plugged in, and tells the player.
func (in *Input) Unplug(device int) {
	if id := in.slotOf(device); id >= 0 {
		gone := in.pads[id]
		in.pads[id] = padSlot{}
		if !gone.unannounced {
			in.sendPad(id)
			in.Send(handheld.NoticeEvent{Text: "Gamepad unplugged: " + gone.name})
		}
	}
}

// SetPad notes the state of a pad that is plugged in. A change is reported while the
// window has the focus.
func (in *Input) SetPad(device int, state buttons.Pad) {
	if id := in.slotOf(device); id >= 0 {
		in.pads[id].state = state
		if in.Focused() && state != in.pads[id].sent {
			in.sendPad(id)
		}
	}
}

func (in *Input) sendPad(id int) {
	slot := &in.pads[id]
	slot.sent = slot.state
	in.Send(handheld.PadEvent{ID: id, Pad: slot.state})
}
