package session_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/launcher/internal/session"
	"github.com/gopsp/gopsp/replay"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A rig is a session, and the game in it, which the test can change between instances.
type rig struct {
	engine.Base
	*session.Session
	t *testing.T

	color screen.Color
	takes time.Duration // for each frame
	fault error
	alive int // instances

	game     *replay.Player
	seen     int // frames
	progress []string
	failures []error
}

func (r *rig) Create(*engine.Engine) error  { r.alive++; return nil }
func (r *rig) Destroy(*engine.Engine) error { r.alive--; return nil }
func (r *rig) Update(*engine.Engine) error  { time.Sleep(r.takes); return r.fault }
func (r *rig) Render(s *screen.Screen)      { s.Clear(r.color) }

// withRig calls test with a session that has run 300 frames.
func withRig(t *testing.T, script string, test func(*testing.T, *rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t}
		r.game = replay.NewPlayer(engine.Game{New: func() engine.App { return r }}, replay.Config{})
		s, err := replay.Parse("script", script)
		if err != nil || r.game.Begin(s) != nil || r.game.Start() != nil {
			t.Fatal("the game did not start:", err)
		}
		r.Session = session.New(r.game, session.Config{AfterFrame: func() { r.seen++ }, Rewind: &session.Rewind{
			Held:     func() []handheld.Event { return nil },
			Replace:  func(p *replay.Player) { r.game = p },
			Progress: func(text string) { r.progress = append(r.progress, text) },
			Failed:   func(err error) { r.failures = append(r.failures, err) },
		}})
		r.run(300)
		test(t, r)
	})
}

// run is n turns of a loop.
func (r *rig) run(n int) {
	for range n {
		if !r.Paused() {
			if err := r.Step(); err != nil {
				r.t.Fatal(err)
			}
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func (r *rig) tap() {
	r.SetRewind(true)
	r.SetRewind(false)
}

func (r *rig) want(frame, failures int) {
	r.t.Helper()
	if got := r.game.Engine().Frame(); got != frame || r.Device() != r.game.Device() || r.alive != 1 || len(r.failures) != failures {
		r.t.Fatalf("at frame %d with %d games alive and failures %v; want frame %d and %d failures", got, r.alive, r.failures, frame, failures)
	}
}

func TestPressesAddUpAndStopAtTheFirstPicture(t *testing.T) {
	withRig(t, "", func(t *testing.T, r *rig) {
		r.tap()
		r.tap()
		r.run(3)
		r.want(182, 0)
		r.ToggleFreeze()
		for _, frame := range []int{122, 62, 2, 1, 1} {
			r.tap()
			r.run(3)
			r.want(frame, 0)
		}
		if r.seen != 302 || strings.Join(r.progress, "") != "" {
			t.Errorf("%d frames were seen and progress was %q, want 302 and none", r.seen, r.progress)
		}
	})
}

func TestHoldingRepeats(t *testing.T) {
	withRig(t, "", func(_ *testing.T, r *rig) {
		r.SetRewind(true)
		r.run(45)
		r.want(240, 0)
		r.run(45)
		r.want(120, 0)
		r.SetRewind(false)
		r.run(50)
		r.want(170, 0)
	})
}

func TestSlowRewindShowsProgressAndTakesMorePresses(t *testing.T) {
	withRig(t, "", func(t *testing.T, r *rig) {
		r.takes = 4 * time.Millisecond // four frames a turn
		r.ToggleFreeze()
		r.tap()
		r.run(30)
		r.tap()
		r.run(45)
		r.want(180, 0)
		if !slices.Contains(r.progress, "Rewinding 1 s: 50%") || !slices.Contains(r.progress, "Rewinding 2 s: 20%") || r.progress[len(r.progress)-1] != "" {
			t.Errorf("progress was %q", r.progress)
		}
		r.tap()
		r.run(2)
		r.StopRewind()
		r.want(180, 0)
	})
}

func TestOldGameCarriesOnIfTheRewindFails(t *testing.T) {
	broken := errors.New("broken")
	for want, change := range map[error]func(*rig){
		broken:             func(r *rig) { r.fault = broken },
		replay.ErrDiverged: func(r *rig) { r.color = screen.White },
	} {
		withRig(t, "", func(t *testing.T, r *rig) {
			change(r)
			r.SetRewind(true)
			r.run(1)
			r.fault = nil
			r.run(100)
			r.want(400, 1)
			if !errors.Is(r.failures[0], want) || r.Err() != nil {
				t.Errorf("the notice is of %v and the session's error is %v, want %v and none", r.failures[0], r.Err(), want)
			}
		})
	}
}

func TestRewindWaitsForTheScriptToEnd(t *testing.T) {
	withRig(t, "wait 310", func(_ *testing.T, r *rig) {
		r.tap()
		r.run(10)
		r.want(310, 1)
		r.tap()
		r.run(1)
		r.want(250, 1)
	})
}
