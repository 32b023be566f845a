package launcher_test

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window"
	"github.com/gopsp/gopsp/launcher"
)

// The players of a puzzle game may rewind, even once it is shipped.
func ExampleOptions_keep() {
	game := engine.Game{Name: "Greeting", New: func() engine.App { return greeting{text: "Hello!"} }}
	launcher.MainWith(game, launcher.Options{Keep: buttons.HotkeyRewind})
}

// This game opens its host itself: here a window, but any handheld.Host will do. It still has
// the launcher's flags, HOME and the hotkeys.
func ExampleOptions_openHost() {
	game := engine.Game{Name: "Greeting", New: func() engine.App { return greeting{text: "Hello!"} }}
	window.Main(func() {
		launcher.MainWith(game, launcher.Options{
			OpenHost: func(title string) (handheld.Host, error) {
				return window.Open(window.Config{Title: title + " (preview)", NoFocus: true})
			},
		})
	})
}
