package run_test

import (
	"testing"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// toggles is a display that counts how often it is toggled.
type toggles int

func (n *toggles) FullScreen() bool  { return *n%2 == 1 }
func (n *toggles) ToggleFullScreen() { *n++ }

// A flicker toggles full screen in every frame.
type flicker struct {
	engine.Base
	obstacle chan bool // if not nil, a rewind needs a new App
}

func (*flicker) Update(e *engine.Engine) error { e.ToggleFullScreen(); return nil }
func (*flicker) Render(*screen.Screen)         {}

func TestFramesThatArePlayedAgainLeaveTheDisplayAlone(t *testing.T) {
	for _, obstacle := range []chan bool{nil, make(chan bool)} {
		var asked toggles
		game := engine.Game{New: func() engine.App { return &flicker{obstacle: obstacle} }}
		c := run.Config{Display: &asked, Rewindable: true}
		r := start(t, c, game.New)
		play(t, r, "wait 100")
		rewind(t, r, time.Second)
		play(t, r, "wait 1")

		recording, err := script.Parse("recording", r.Recording())
		must(t, err)
		replay := run.Replay(game, recording, c)
		must(t, replay.Start())
		must(t, replay.PlayOut())
		if asked != 101 {
			t.Errorf("the display was toggled %d times in 101 new frames", asked)
		}
	}
}
