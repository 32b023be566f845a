//go:build js

package browser

import (
	"strings"
	"syscall/js"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
)

// A padSlot is what is known about one of the browser's gamepads.
type padSlot struct {
	plugged bool
	name    string
	sent    buttons.Pad // the last state reported
}

// standardButtons is the Gamepad API's standard layout.
var standardButtons = [...]buttons.PadButton{
	buttons.PadSouth, buttons.PadEast, buttons.PadWest, buttons.PadNorth,
	buttons.PadLeftShoulder, buttons.PadRightShoulder, buttons.PadLeftTrigger, buttons.PadRightTrigger,
	buttons.PadBack, buttons.PadStart, buttons.PadLeftStickPress, buttons.PadRightStickPress,
	buttons.PadUp, buttons.PadDown, buttons.PadLeft, buttons.PadRight, buttons.PadGuide,
}

// mayUsePads reports whether asking for the gamepads works. It throws in a frame
// whose parent forbids them, and an insecure page may lack the method.
func mayUsePads(navigator js.Value) (ok bool) {
	defer func() { ok = recover() == nil }()
	navigator.Call("getGamepads")
	return
}

// While there is no gamepad, one is looked for once in this many polls, and when the browser
// tells of one.
const padSearchEvery = 30

func (p *Page) pollPads() {
	p.pollsUntilPads = padSearchEvery
	if !p.hasPadAPI {
		return
	}
	list := p.window.Get("navigator").Call("getGamepads")
	for len(p.pads) < list.Length() {
		p.pads = append(p.pads, padSlot{})
	}
	for i := range p.pads {
		slot, native := &p.pads[i], list.Index(i)
		if native.Truthy() {
			if !slot.plugged {
				p.plug(slot, native)
			}
			p.setPad(i, readPad(native))
			p.pollsUntilPads = 0
		} else if slot.plugged {
			slot.plugged = false
			p.setPad(i, buttons.Pad{})
			p.Notify("Gamepad unplugged: " + slot.name)
		}
	}
}

func (p *Page) plug(slot *padSlot, native js.Value) {
	slot.plugged = true
	slot.name, _, _ = strings.Cut(native.Get("id").String(), " (") // the rest is its maker's numbers
	text := "Gamepad plugged in: " + slot.name
	if native.Get("mapping").String() != "standard" {
		text += ". The browser does not know its layout, so buttons may be mixed up"
	}
	p.Notify(text)
}

// PadName returns the product name of the gamepad with the ID of a [handheld.PadEvent], or "".
func (p *Page) PadName(id int) string {
	if id < 0 || id >= len(p.pads) || !p.pads[id].plugged {
		return ""
	}
	return p.pads[id].name
}

func (p *Page) setPad(id int, pad buttons.Pad) {
	if slot := &p.pads[id]; pad != slot.sent {
		if pad.Buttons&^slot.sent.Buttons != 0 {
			p.allowSound()
		}
		slot.sent = pad
		p.send(handheld.PadEvent{ID: id, Pad: pad})
	}
}

func (p *Page) releasePads() {
	for id := range p.pads {
		p.setPad(id, buttons.Pad{})
	}
}

func readPad(native js.Value) (pad buttons.Pad) {
	list := native.Get("buttons")
	for i, b := range standardButtons[:min(list.Length(), len(standardButtons))] {
		switch button := list.Index(i); {
		case b == buttons.PadLeftTrigger:
			pad.LeftTrigger = button.Get("value").Float()
		case b == buttons.PadRightTrigger:
			pad.RightTrigger = button.Get("value").Float()
		case button.Get("pressed").Bool():
			pad.Buttons |= b
		}
	}
	axes := native.Get("axes")
	for i, axis := range []*float64{&pad.LeftX, &pad.LeftY, &pad.RightX, &pad.RightY} {
		if value := axes.Index(i); value.Type() == js.TypeNumber {
			*axis = value.Float()
		}
	}
	return pad
}
