package window_test

import (
	"context"
	"log"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld/window"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type blueSky struct{ engine.Base }

func (blueSky) Update(*engine.Engine) error { return nil }
func (blueSky) Render(s *screen.Screen)     { s.Clear(screen.RGB(90, 160, 255)) }

// This is the main function of a game in a bare window, without the launcher's
// casing, flags and hotkeys. Run closes the window.
func ExampleOpen() {
	game := engine.Game{Name: "Blue Sky", New: func() engine.App { return blueSky{} }}
	w, err := window.Open(window.Config{Title: game.Name, Scale: 2})
	if err != nil {
		log.Fatal(err)
	}
	if err := engine.Run(context.Background(), game, w, engine.Config{}); err != nil {
		log.Fatal(err)
	}
}
