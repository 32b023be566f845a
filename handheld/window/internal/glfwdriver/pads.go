//go:build cgo && !headless && !js

package glfwdriver

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld/window/internal/driver"
	"github.com/gopsp/gopsp/handheld/window/internal/paddb"
)

// A padReader reads one of GLFW's joysticks.
type padReader struct {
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

func (w *window) AddMappings(m paddb.Mappings) (err error) {
	defer catch(&err)
	glfw.UpdateGamepadMappings(m.GLFW)
	return nil
}

// pollPads asks every joystick, since GLFW does not announce those that were
// there before it started. Any query may find that one has been unplugged.
func (w *window) pollPads() {
	for i := range w.pads {
		j := glfw.Joystick(i)
		if !j.Present() {
			continue
		}
		if !w.input.Plugged(i) {
			pad := driver.Gamepad{Name: j.GetName(), GUID: j.GetGUID(), Mapped: j.IsGamepad()}
			if !j.Present() {
				continue
			}
			w.pads[i] = padReader{}
			w.input.Plug(i, pad)
		}
		if state := j.GetGamepadState(); state != nil {
			w.input.SetPad(i, w.pads[i].read(state))
		}
	}
}

func (r *padReader) read(state *glfw.GamepadState) buttons.Pad {
	pad := buttons.Pad{
		LeftX:        float64(state.Axes[glfw.AxisLeftX]),
		LeftY:        float64(state.Axes[glfw.AxisLeftY]),
		RightX:       float64(state.Axes[glfw.AxisRightX]),
		RightY:       float64(state.Axes[glfw.AxisRightY]),
		LeftTrigger:  trigger(state.Axes[glfw.AxisLeftTrigger], &r.leftLive),
		RightTrigger: trigger(state.Axes[glfw.AxisRightTrigger], &r.rightLive),
	}
	for i, b := range padButtons {
		if state.Buttons[i] == glfw.Press {
			pad.Buttons |= b
		}
	}
	return pad
}

func trigger(axis float32, live *bool) float64 {
	*live = *live || axis != 0
	if !*live {
		return 0
	}
	return (float64(axis) + 1) / 2
}
