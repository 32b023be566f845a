// Package keymaps is the part of package buttons that only the engine and the launcher need:
// it puts a player's keymap on top of a game's own, and turns hotkeys off in a shipped game.
package keymaps

import (
	"io"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/backstage"
)

var internals = backstage.Buttons(buttons.Keymap{})

// SetDefault makes a copy of m the keymap that c uses while it has none from
// [buttons.Controller.SetKeymap]. Nil means [buttons.DefaultKeymap].
func SetDefault(c *buttons.Controller, m *buttons.Keymap) { internals.SetDefault(c, m) }

// Disable unbinds the hotkeys of h for good. Neither [buttons.Keymap.Assign] nor a file that is
// read over m can bind them again, and [EditOver] leaves their lines as they are.
func Disable(m *buttons.Keymap, h buttons.Hotkey) { internals.Disable(m, h) }

// Disabled returns the hotkeys that [Disable] has turned off in m.
func Disabled(m *buttons.Keymap) buttons.Hotkey { return internals.Disabled(m) }

// ReadOver is [buttons.ReadKeymap] with other defaults, such as a game's own.
//
// If the file gives a button's last key to something else, the button gets its key from
// [buttons.DefaultKeymap], provided that key is free. The same goes for the nub, the hotkeys
// and the gamepad.
func ReadOver(defaults *buttons.Keymap, name string, r io.Reader) (m *buttons.Keymap, warnings []string, err error) {
	return internals.ReadOver(defaults, name, r)
}

// EditOver is [buttons.EditKeymap] for a file that is read by [ReadOver].
func EditOver(defaults *buttons.Keymap, name string, file []byte, from, to *buttons.Keymap) ([]byte, error) {
	return internals.EditOver(defaults, name, file, from, to)
}
