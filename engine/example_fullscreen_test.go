package engine_test

import (
	"fmt"
	"log"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A cinema starts in full screen, and switches whenever Select is clicked.
type cinema struct{ engine.Base }

func (cinema) Create(e *engine.Engine) error {
	e.SetFullScreen(true)
	return nil
}

func (cinema) Update(e *engine.Engine) error {
	if e.Input().Clicked(buttons.Select) {
		e.ToggleFullScreen()
	}
	return nil
}

func (cinema) Render(*screen.Screen) {}

// A printedDisplay stands in for a window, and prints each change.
type printedDisplay struct{ full bool }

func (d *printedDisplay) FullScreen() bool { return d.full }

func (d *printedDisplay) ToggleFullScreen() {
	d.full = !d.full
	fmt.Println("full screen:", d.full)
}

// Under the launcher a game's requests for full screen go to its window. A program that steps
// the game itself says where they go, in Config.Display.
func ExampleEngine_SetFullScreen() {
	game := engine.Game{Name: "Cinema", New: func() engine.App { return cinema{} }}
	r, err := engine.Start(game, engine.Config{Display: new(printedDisplay)})
	if err != nil {
		log.Fatal(err)
	}
	r.Device().Controller().Press(buttons.Select)
	if err := r.Step(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// full screen: true
	// full screen: false
}
