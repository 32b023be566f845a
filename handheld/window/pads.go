//go:build cgo && !headless && !js

package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
)

// A padSlot is what is known about one of GLFW's joysticks.
type padSlot struct {
	plugged bool
	name    string
	sent    buttons.Pad // the last state reported
	resend  bool        // the focus changed, so the listener has let go of sent

	// A trigger rests at -1, but one that the pad lacks or has not yet reported
	// reads 0, which is half pulled. So each counts only once it has left 0.
	leftLive, rightLive bool
}

var padButtons = [...]buttons.PadButton{
	glfw.ButtonA:           buttons.PadSouth,
	glfw.ButtonB:           buttons.PadEast,
	glfw.ButtonX:           buttons.PadWest,
	glfw.ButtonY:           buttons.PadNorth,
	glfw.ButtonLeftBumper:  buttons.PadLeftShoulder,
	glfw.ButtonRightBumper: buttons.PadRightShoulder,
	glfw.ButtonBack:        buttons.PadBack,
	glfw.ButtonStart:       buttons.PadStart,
	glfw.ButtonGuide:       buttons.PadGuide,
	glfw.ButtonLeftThumb:   buttons.PadLeftStickPress,
	glfw.ButtonRightThumb:  buttons.PadRightStickPress,
	glfw.ButtonDpadUp:      buttons.PadUp,
	glfw.ButtonDpadRight:   buttons.PadRight,
	glfw.ButtonDpadDown:    buttons.PadDown,
	glfw.ButtonDpadLeft:    buttons.PadLeft,
}

func (w *Window) updateMappings(mappings string) (err error) {
	if w.native == nil {
		return errClosed
	}
	defer catch(&err)
	glfw.UpdateGamepadMappings(mappings)
	return nil
}

// pollPads asks every slot, since GLFW does not announce the pads that were
// there before it started. Any query may call unplug.
func (w *Window) pollPads() {
	for i := range w.pads {
		j, slot := glfw.Joystick(i), &w.pads[i]
		if !j.Present() {
			continue
		}
		if !slot.plugged {
			w.plug(j)
		}
		if !w.focused {
			continue
		}
		state := j.GetGamepadState()
		if state == nil {
			continue
		}
		pad := slot.read(state)
		if pad != slot.sent || slot.resend && pad != (buttons.Pad{}) {
			w.send(handheld.PadEvent{ID: i, Pad: pad})
		}
		slot.sent, slot.resend = pad, false
	}
}

func (w *Window) plug(j glfw.Joystick) {
	name, guid, usable := j.GetName(), j.GetGUID(), j.IsGamepad()
	if !j.Present() {
		return
	}
	w.pads[j] = padSlot{plugged: true, name: name}
	text := "Gamepad plugged in: " + name
	if !usable {
		text += ", but no mapping fits it. To use it, add a line for GUID " + guid +
			" to ms0:/PSP/SYSTEM/gamecontrollerdb.txt or SDL_GAMECONTROLLERCONFIG and start again." +
			" Most pads are listed at https://github.com/mdqinc/SDL_GameControllerDB"
	}
	w.send(handheld.NoticeEvent{Text: text})
}

func (w *Window) unplug(j glfw.Joystick) {
	if slot := w.pads[j]; slot.plugged {
		w.pads[j] = padSlot{}
		w.send(handheld.PadEvent{ID: int(j)})
		w.send(handheld.NoticeEvent{Text: "Gamepad unplugged: " + slot.name})
	}
}

func (s *padSlot) read(state *glfw.GamepadState) buttons.Pad {
	pad := buttons.Pad{
		LeftX:        float64(state.Axes[glfw.AxisLeftX]),
		LeftY:        float64(state.Axes[glfw.AxisLeftY]),
		RightX:       float64(state.Axes[glfw.AxisRightX]),
		RightY:       float64(state.Axes[glfw.AxisRightY]),
		LeftTrigger:  trigger(state.Axes[glfw.AxisLeftTrigger], &s.leftLive),
		RightTrigger: trigger(state.Axes[glfw.AxisRightTrigger], &s.rightLive),
	}
	for i, b := range padButtons {
		if state.Buttons[i] == glfw.Press {
			pad.Buttons |= b
		}
	}
	return pad
}

func trigger(axis float32, live *bool) float64 {
	if *live = *live || axis != 0; !*live {
		return 0
	}
	return (float64(axis) + 1) / 2
}
