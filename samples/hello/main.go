// Hello is the smallest whole game: Triangle saves a screenshot, and Cross exits.
package main

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type hello struct{ engine.Base }

func (hello) Update(e *engine.Engine) error {
	in := e.Input()
	if in.Clicked(buttons.Cross) {
		e.End()
	}
	if in.Clicked(buttons.Triangle) {
		return e.Screenshot("ms0:/screenshot.png")
	}
	return nil
}

func (hello) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	font.Default().Draw(s, "Hello World!", 240, 130, font.Center)
}

var game = engine.Game{Name: "Hello World", New: func() engine.App { return hello{} }}

func main() { launcher.Main(game) }
