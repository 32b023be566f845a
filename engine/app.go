// Package engine runs a game on a handheld, with the life cycle of JGE++.
//
// A game is an [App], and sees the device through an [Engine]. Programs hand their
// [Game] to the launcher package, and tests to the gametest package. Both are built
// on [Runner], which plays one frame at a time, and [Drive], which plays in real time.
package engine

import (
	"io/fs"

	"github.com/gopsp/gopsp/buttons"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// An App is a running game. Its methods are never called at the same time.
type App interface {
	// Create is called once, first. If it fails, nothing else is called.
	Create(e *Engine) error

	// Update is the first half of each frame. An error ends the game, and that
	// frame is not rendered.
	Update(e *Engine) error

	// Render is the second half of each frame. The screen starts with its default
	// settings and the last frame's pixels.
	Render(s *screen.Screen)

	// Pause and Resume are called once each when the system stops the game for a
	// while, as when its window loses focus. No frame runs between them.
	Pause(e *Engine)
	Resume(e *Engine)

	// Destroy is called once, last, however the game came to end.
	Destroy(e *Engine) error
}

// Base is for embedding in an [App] that needs only Update and Render.
type Base struct{}

// Create does nothing.
func (Base) Create(*Engine) error { return nil }

// Pause does nothing.
func (Base) Pause(*Engine) {}

// Resume does nothing.
func (Base) Resume(*Engine) {}

// Destroy does nothing.
func (Base) Destroy(*Engine) error { return nil }

// A Game is all that it takes to start a game, any number of times.
type Game struct {
	// Name is the title of the window.
	Name string

	// New returns the game as it is at power-on. The apps that it returns must
	// share nothing that changes, since several may run at once.
	New func() App

	// Res holds the game's pictures, fonts and other assets. It may be nil.
	Res fs.FS

	// ID names the game's packages and its saves in a browser, so that Name is free to
	// change. It has up to 64 characters: ASCII letters and digits, with any of "._-" between
	// them, as in "star-hopper". If it is empty, Name is used.
	ID string

	// Version goes into the game's packages and their names. It is written like ID, and may
	// also have "+": "1.2.0" or "2.0-beta". It may be empty.
	Version string

	// Icon is the path in Res of a PNG file, for the window, the browser's tab and the
	// packages. It should be square, and must be at most 1024 pixels each way and 8 MiB.
	// It may be empty.
	Icon string

	// Keymap is the game's own default keys, as from [buttons.MustParseKeymap]. A player's
	// keymap file goes on top. Nil means [buttons.DefaultKeymap]. Each run takes a copy.
	Keymap *buttons.Keymap
}
