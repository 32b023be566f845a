//go:build !headless && !js && (ebitengine || (!cgo && (windows || darwin)))

package ebitendriver

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window/internal/driver"
	"github.com/gopsp/gopsp/internal/typing"
)

// held is whether a key or a mouse button was last reported as down.
type held bool

// follow brings h up to date, and calls report for each change on the way. Ebitengine tells only
// whether there has been a press since the last Update, and whether the key is down now.
func (h *held) follow(pressed, down bool, report func(down bool)) {
	set := func(down bool) {
		if down != bool(*h) {
			*h = held(down)
			report(down)
		}
	}
	if pressed {
		set(false)
		set(true)
	}
	set(down)
}

type keyState struct {
	native ebiten.Key
	key    buttons.Key
	held
}

// keyTable returns a state for each key that both Ebitengine and package buttons know. It matches
// them by name, since Ebitengine names keys much as browsers do.
func keyTable() (keys []keyState) {
	eitherSide := []ebiten.Key{ebiten.KeyAlt, ebiten.KeyControl, ebiten.KeyShift, ebiten.KeyMeta}
	for native := range ebiten.KeyMax + 1 {
		if key, err := buttons.ParseKey(native.String()); err == nil && !slices.Contains(eitherSide, native) {
			keys = append(keys, keyState{native: native, key: key})
		}
	}
	return keys
}

func (g *game) keyNames() map[buttons.Key]string {
	names := map[buttons.Key]string{}
	for _, k := range g.keys {
		if typing.InLayout(k.key) {
			names[k.key] = ebiten.KeyName(k.native)
		}
	}
	return names
}

// readKeys reports the text first, since an Enter in the same Update most likely ends it.
func (g *game) readKeys(in *driver.Input) {
	in.Type(string(ebiten.AppendInputChars(nil)))
	for i := range g.keys {
		k := &g.keys[i]
		pressed := inpututil.IsKeyJustPressed(k.native)
		// A modifier has a duration in the Update of its release too.
		down := inpututil.KeyPressDuration(k.native) > 0 && (pressed || !inpututil.IsKeyJustReleased(k.native))
		k.follow(pressed, down, func(down bool) { in.Send(handheld.KeyEvent{Key: k.key, Down: down}) })
	}
}

func (g *game) readMouse(in *driver.Input, scene *driver.Scene) {
	const main = ebiten.MouseButtonLeft
	at := image.Pt(ebiten.CursorPosition())
	x, y := scene.Point(g.size, float64(at.X), float64(at.Y))
	report := func(down bool) { in.SetPointer(x, y, down) }
	report(bool(g.mouse)) // a move
	g.mouse.follow(inpututil.IsMouseButtonJustPressed(main), inpututil.MouseButtonPressDuration(main) > 0, report)
}

var padButtons = map[ebiten.StandardGamepadButton]buttons.PadButton{
	ebiten.StandardGamepadButtonRightBottom:   buttons.PadSouth,
	ebiten.StandardGamepadButtonRightRight:    buttons.PadEast,
	ebiten.StandardGamepadButtonRightLeft:     buttons.PadWest,
	ebiten.StandardGamepadButtonRightTop:      buttons.PadNorth,
	ebiten.StandardGamepadButtonFrontTopLeft:  buttons.PadLeftShoulder,
	ebiten.StandardGamepadButtonFrontTopRight: buttons.PadRightShoulder,
	ebiten.StandardGamepadButtonCenterLeft:    buttons.PadBack,
	ebiten.StandardGamepadButtonCenterRight:   buttons.PadStart,
	ebiten.StandardGamepadButtonCenterCenter:  buttons.PadGuide,
	ebiten.StandardGamepadButtonLeftStick:     buttons.PadLeftStickPress,
	ebiten.StandardGamepadButtonRightStick:    buttons.PadRightStickPress,
	ebiten.StandardGamepadButtonLeftTop:       buttons.PadUp,
	ebiten.StandardGamepadButtonLeftRight:     buttons.PadRight,
	ebiten.StandardGamepadButtonLeftBottom:    buttons.PadDown,
	ebiten.StandardGamepadButtonLeftLeft:      buttons.PadLeft,
}

func (g *game) readPads(in *driver.Input) {
	for _, id := range g.pads {
		if inpututil.IsGamepadJustDisconnected(id) {
			in.Unplug(int(id))
		}
	}
	g.pads = ebiten.AppendGamepadIDs(g.pads[:0])
	for _, id := range g.pads {
		mapped := ebiten.IsStandardGamepadLayoutAvailable(id)
		if !in.Plugged(int(id)) {
			in.Plug(int(id), driver.Gamepad{Name: ebiten.GamepadName(id), GUID: ebiten.GamepadSDLID(id), Mapped: mapped})
		}
		if mapped {
			in.SetPad(int(id), readPad(id))
		}
	}
}

func readPad(id ebiten.GamepadID) buttons.Pad {
	pad := buttons.Pad{
		LeftX:        ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
		LeftY:        ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical),
		RightX:       ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickHorizontal),
		RightY:       ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickVertical),
		LeftTrigger:  ebiten.StandardGamepadButtonValue(id, ebiten.StandardGamepadButtonFrontBottomLeft),
		RightTrigger: ebiten.StandardGamepadButtonValue(id, ebiten.StandardGamepadButtonFrontBottomRight),
	}
	for native, b := range padButtons {
		if ebiten.IsStandardGamepadButtonPressed(id, native) {
			pad.Buttons |= b
		}
	}
	return pad
}
