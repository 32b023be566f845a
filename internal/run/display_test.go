package run_test

import (
	"testing"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type toggles int

func (n *toggles) FullScreen() bool  { return *n%2 == 1 }
func (n *toggles) ToggleFullScreen() { *n++ }

// A flicker asks in every frame.
type flicker struct {
	engine.Base
	obstacle chan bool // unless it is nil
}

func (*flicker) Update(e *engine.Engine) error { e.ToggleFullScreen(); return nil }
func (*flicker) Render(*screen.Screen)         {}

func TestFramesThatArePlayedAgainLeaveTheDisplayAlone(t *testing.T) {
	check := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	for _, obstacle := range []chan bool{nil, make(chan bool)} {
		var asked toggles
		game := engine.Game{New: func() engine.App { return &flicker{obstacle: obstacle} }}
		c := run.Config{Display: &asked, Rewindable: true}
		r := run.New(game, c)
		check(r.Start())
		for range 100 {
			check(r.Step(script.Fixed))
		}
		for w, done := r.Rewind(time.Second), false; !done; {
			var err error
			_, done, err = w.Advance()
			check(err)
		}
		check(r.Step(script.Fixed))

		recording, err := script.Parse("recording", r.Recording())
		check(err)
		replay := run.Replay(game, recording, c)
		check(replay.Start())
		check(replay.PlayOut())
		if asked != 101 {
			t.Errorf("the display was toggled %d times in 101 new frames", asked)
		}
	}
}
