package buttons

import (
	"io"

	"github.com/gopsp/gopsp/internal/backstage"
)

// keymapDoor lets package internal/keymaps call the methods of [internals]. Under this name
// the embedded field is not exported.
type keymapDoor = backstage.ButtonsDoor[internals]

// Only other packages use the door, which the linter cannot see.
var _ = Keymap{}.keymapDoor

// internals has what the engine and the launcher need of this package, and games do not.
// Package internal/keymaps documents each method.
type internals struct{}

func (internals) SetDefault(c *Controller, m *Keymap) { c.event(func() { c.defaults = m.clone() }) }

func (internals) Disable(m *Keymap, h Hotkey) { m.disable(h) }

func (internals) Disabled(m *Keymap) Hotkey { return m.disabled }

func (internals) ReadOver(defaults *Keymap, name string, r io.Reader) (*Keymap, []string, error) {
	return readKeymapOver(defaults, name, r)
}

func (internals) EditOver(defaults *Keymap, name string, file []byte, from, to *Keymap) ([]byte, error) {
	return editKeymapOver(defaults, name, file, from, to)
}
