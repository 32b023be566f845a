package launcher_test

import (
	"flag"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A greeting shows its text until Cross is clicked.
type greeting struct {
	engine.Base
	text string
}

func (greeting) Update(e *engine.Engine) error {
	if e.Input().Clicked(buttons.Cross) {
		e.End()
	}
	return nil
}

func (g greeting) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	font.Default().Draw(s, g.text, 240, 130, font.Center)
}

// This is the main function of a game that has a flag of its own. New is called
// after the flags are parsed.
func ExampleMain() {
	name := flag.String("name", "World", "whom to greet")
	launcher.Main(engine.Game{
		Name: "Greeting",
		New:  func() engine.App { return greeting{text: "Hello " + *name + "!"} },
	})
}

// This game starts without the casing. With OpenHost it could also play on a host of its own.
func ExampleMainWith() {
	game := engine.Game{Name: "Greeting", New: func() engine.App { return greeting{text: "Hello!"} }}
	launcher.MainWith(game, launcher.Options{Bare: true})
}
