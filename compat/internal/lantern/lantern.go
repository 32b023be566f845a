// Package lantern is a small game that uses the names that the second release added, as a
// program outside this module would: it imports only public packages. Its tests pin its
// pixels and its sound, and the files of compat/testdata/v2 were made by playing it.
//
// The game, its assets and its goldens never change. If a test fails, mend the engine.
package lantern

import (
	"embed"
	"errors"
	"io/fs"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/scene"
	"github.com/gopsp/gopsp/memstick/savedata"
	screen "github.com/gopsp/gopsp/screen480x272"
)

//go:embed res
var res embed.FS

// Game is the game.
var Game = engine.Game{
	Name: "Lantern", ID: "org.example.lantern", Version: "2.0.0-beta+1", Icon: "res/art.png",
	Res: res, New: func() engine.App { return new(app) },
	Keymap: buttons.MustParseKeymap(`
		cross = "Space"
		start = "Enter"
		circle = "C"
	`),
}

// ErrPlanted is the error with which the game fails when L is clicked.
var ErrPlanted = errors.New("the L button was clicked")

// An app is what the scenes share.
type app struct {
	engine.Base
	assets
	scenes scene.Stack[*app]
	style  gui.Style
	saves  *savedata.Store
	name   string // of the player
	motto  string // from the middle of a large file on the memory stick
	err    error  // of a scene
}

func (a *app) Create(e *engine.Engine) (err error) {
	if a.assets, err = loadAssets(e.Res()); err != nil {
		return err
	}
	if a.saves, err = savedata.New(e.MemStick(), "LANTERN", "Lantern"); err != nil {
		return err
	}
	if save, err := a.saves.Load("00"); err == nil {
		a.name = string(save.Data)
	}
	a.style = gui.Style{PanelArt: a.panel, PanelCorner: 4, Prompt: e.Prompt}
	a.scenes.Switch(newTitle(a))
	e.SetFullScreen(true)
	e.Speaker().LoopMusic(a.titleMusic)
	return a.readMotto(e)
}

func (a *app) readMotto(e *engine.Engine) error {
	file, err := e.MemStick().Open("ms0:/mottoes.txt")
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	motto := make([]byte, 10)
	_, err = file.ReadAt(motto, 1_000_000)
	a.motto = string(motto)
	return errors.Join(err, file.Close())
}

func (a *app) Update(e *engine.Engine) error {
	if e.Input().Clicked(buttons.L) {
		return ErrPlanted
	}
	a.scenes.Update(a, e)
	return a.err
}

func (a *app) Render(s *screen.Screen) { a.scenes.Draw(a, s) }
