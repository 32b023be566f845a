// Blocks is Lanternfall, a falling-block puzzle, and a whole game to learn from.
//
// The rules are in internal/well, and controls.go gives them the buttons. This
// file runs the scenes: title.go, help.go, play.go, name.go and scores.go.
// storage.go and pause.go keep things on the memory stick. The pictures and sounds
// are made by art.go and audio.go, and drawn by backdrop.go, board.go and effects.go.
package main

import (
	"fmt"
	"io"
	"os"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/scene"
	"github.com/gopsp/gopsp/launcher"
	"github.com/gopsp/gopsp/samples/internal/saves"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const gameName = "Lanternfall"

func main() { launcher.Main(newGame(os.Stderr)) }

// newGame returns the game, which writes to stderr what it cannot show on the screen.
func newGame(stderr io.Writer) engine.Game {
	return engine.Game{
		Name: gameName, ID: "lanternfall", Version: "1.0.0",
		New: func() engine.App { return &app{stderr: stderr} },
	}
}

// An app is what the scenes share.
type app struct {
	engine.Base
	scenes   scene.Stack[*app]
	dialogs  []dialog // the first is shown, and the scene waits
	backdrop backdrop
	style    gui.Style
	storage  storage
	stderr   io.Writer

	firstLevel int
	scores     table
	unsaved    bool   // scores has something that the memory stick lacks
	name       string // the last one entered

	// See pause.go.
	inherited    bool // the scores that an earlier run saved at a pause have been read
	pauseIsStale bool // a game has ended, but the save from its pause could not be deleted
}

func (a *app) Create(e *engine.Engine) (err error) {
	if a.storage, err = newStorage(e.MemStick()); err != nil {
		return err
	}
	a.style = gui.Style{
		Text: paper, Dim: dim.Mix(ink, 0.25), Focus: gold, FocusText: ink,
		Panel: ink.Faded(0.9), Border: gold.Mix(ink, 0.45), Prompt: e.Prompt,
	}
	a.backdrop = backdrop{sky: skies[0], lanterns: fewestLanterns}
	a.firstLevel = 1
	if a.scores, err = a.storage.loadScores(); err != nil {
		a.tell("High scores", saves.Explain(err))
	}
	a.inheritScores()
	a.showTitle(e)
	return nil
}

func (a *app) Update(e *engine.Engine) error {
	if len(a.dialogs) > 0 {
		a.updateDialog(e)
	} else {
		a.scenes.Update(a, e)
	}
	a.backdrop.update()
	return nil
}

func (a *app) Render(s *screen.Screen) {
	a.backdrop.draw(s)
	a.scenes.Draw(a, s)
	if len(a.dialogs) > 0 {
		a.dialogs[0].box.Draw(s)
	}
}

// Pause opens the pause menu, so that a player who comes back has time to get ready, and
// saves in case they do not.
func (a *app) Pause(e *engine.Engine) {
	if p, ok := a.scenes.Top().(*playScene); ok && !p.game.Over {
		p.pause(a, e)
	}
	a.warn(a.savePause(e))
}

// Destroy keeps what closing the window would lose: a game in play, or its score.
func (a *app) Destroy(e *engine.Engine) error {
	playing, result := a.unfinished()
	if playing != nil {
		a.warn(a.storage.saveGame(playing.game, e.RandSource()))
	} else if a.pauseIsStale {
		a.deletePausedGame()
	}
	a.addScore(result)
	a.warn(a.saveScores())
	return nil // an error would count as a crash
}

// unfinished returns the game in play or, if a game is over but the player has not yet entered a
// name, its score. If there is neither, both results are zero.
func (a *app) unfinished() (playing *playScene, result score) {
	for open := range a.scenes.All() {
		switch s := open.(type) {
		case *playScene:
			if !s.game.Over {
				return s, score{}
			}
			return nil, scoreOf(s.game, a.name)
		case *nameScene:
			return nil, s.score()
		}
	}
	return nil, score{}
}

// warn reports a save that failed when nobody is there to see a message box.
func (a *app) warn(err error) {
	if err != nil {
		fmt.Fprintf(a.stderr, "%s: not saved: %v\n", gameName, err)
	}
}
