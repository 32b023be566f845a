package gametest

import (
	"fmt"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/typing"
)

// KeyDown presses the key with the given name, as [buttons.ParseKey] takes it. It goes through the
// keymap and the event queue as a real key does. No frame runs.
//
// Backspace, Delete, Tab, Enter and Escape work an on-screen keyboard while one is open, unless the
// keymap binds them to a button. To type letters, use [Player.Type].
func (p *Player) KeyDown(name string) {
	p.t.Helper()
	p.step("KeyDown")
	p.pressKey(p.key(name))
}

// KeyUp releases a key. No frame runs.
func (p *Player) KeyUp(name string) {
	p.t.Helper()
	p.step("KeyUp")
	p.send(handheld.KeyEvent{Key: p.key(name)})
}

// TapKey taps a key: one frame down, one frame up.
func (p *Player) TapKey(name string) {
	p.t.Helper()
	p.step("TapKey")
	k := p.key(name)
	p.pressKey(k)
	p.nextFrame()
	p.run.Handle(handheld.KeyEvent{Key: k})
	p.nextFrame()
}

// Type types text into the gui.Keyboard that is on the screen, as a player would on the computer's
// keyboard, one character in each frame. "\b" is Backspace, "\n" is Enter and "\x1b" is Escape. It
// stops the test if no keyboard is open, or if the keyboard closes before the text ends.
func (p *Player) Type(text string) {
	p.t.Helper()
	p.step("Type")
	p.play("", script.Command{Op: script.Type, Text: text}.String())
}

// SetPad sets the state of one of any number of gamepads, which goes through the
// keymap. The zero Pad is one at rest, or unplugged. No frame runs.
func (p *Player) SetPad(id int, pad buttons.Pad) {
	p.t.Helper()
	p.step("SetPad")
	p.send(handheld.PadEvent{ID: id, Pad: pad})
}

func (p *Player) key(name string) buttons.Key {
	p.t.Helper()
	k, err := buttons.ParseKey(name)
	p.check(err)
	return k
}

func (p *Player) pressKey(k buttons.Key) {
	p.t.Helper()
	if r, edits := typing.Edit(k); edits && p.run.KeyboardOpen() && !p.run.IsControl(k) {
		p.send(handheld.TextEvent{Text: string(r)})
	} else {
		p.send(handheld.KeyEvent{Key: k, Down: true})
	}
}

func (p *Player) send(event handheld.Event) {
	p.t.Helper()
	p.needRunning(fmt.Sprintf("%+v", event))
	p.run.Handle(event)
}
