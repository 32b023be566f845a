// Package form is a game with a menu and an on-screen keyboard, for the tests of windows and
// browsers. It prints what its player chooses, and its prompts.
package form

import (
	"flag"
	"fmt"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const nameFile = "ms0:/name.txt"

// Game returns the game, and defines its flag.
func Game() engine.Game {
	ask := flag.Bool("ask", false, "ask for full screen in Create")
	return engine.Game{Name: "Form", New: func() engine.App { return &form{ask: *ask} }}
}

type form struct {
	engine.Base
	ask      bool
	menu     *gui.Menu
	keyboard *gui.Keyboard // nil unless it is open
	name     string
	state    string // as last printed

	held  buttons.Button
	quiet int // frames since held changed, or since a pause
}

func (f *form) Create(e *engine.Engine) error {
	saved, _ := e.MemStick().ReadFile(nameFile) // at first there is none
	f.name, f.menu = string(saved), gui.NewMenu("Name", "Full screen", "Quit")
	if f.ask {
		e.SetFullScreen(true)
	}
	fmt.Printf("> loaded %q\n", f.name)
	return nil
}

func (f *form) Resume(*engine.Engine) { f.quiet = 0 }

func (f *form) Update(e *engine.Engine) error {
	if held := e.Input().Buttons(); held != f.held {
		f.held, f.quiet = held, 0
	}
	if f.quiet++; f.quiet == 10 {
		fmt.Println(Settled)
	}
	if state := fmt.Sprintf("Circle is %q", e.Prompt(buttons.Circle)); state != f.state {
		f.state = state
		fmt.Println(">", state)
	}
	if f.keyboard != nil {
		return f.updateKeyboard(e)
	}
	if f.menu.Update(e.Input()) != gui.Chosen {
		return nil
	}
	switch f.menu.Focus {
	case 0:
		f.keyboard = &gui.Keyboard{Title: "Your name?", Text: f.name, Style: gui.Style{Prompt: e.Prompt}}
	case 1:
		e.ToggleFullScreen()
	default:
		e.End()
	}
	return nil
}

func (f *form) updateKeyboard(e *engine.Engine) error {
	event := f.keyboard.Update(e.Input())
	if event == gui.Edited {
		fmt.Printf("typed %q\n", f.keyboard.Text)
	}
	if event != gui.Chosen && event != gui.Canceled {
		return nil
	}
	f.name, f.keyboard = f.keyboard.Text, nil // as a careless game does, even if it was canceled
	fmt.Printf("> %v %q\n", event, f.name)
	return e.MemStick().WriteFile(nameFile, []byte(f.name))
}

func (*form) Destroy(*engine.Engine) error {
	fmt.Println("> destroyed")
	return nil
}

func (f *form) Render(s *screen.Screen) {
	s.Clear(0xFF406080)
	if f.menu.Draw(s, screen.Width/2, screen.Height/2); f.keyboard != nil {
		f.keyboard.Draw(s)
	}
}
