package session_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/launcher/internal/session"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

// A rig is a session, and what the test can change about its game from outside.
type rig struct {
	*session.Session
	t *testing.T

	color   screen.Color
	takes   time.Duration // for each frame
	fault   error
	created int // instances
	alive   int

	held     []handheld.Event
	seen     int // frames
	progress []string
	failures []error
}

// A game is the App of a rig. With an obstacle, it cannot be snapshotted.
type game struct {
	engine.Base
	rig      *rig `gopsp:"shallow"`
	obstacle chan bool
}

func (g *game) Create(e *engine.Engine) error {
	g.rig.created++
	g.rig.alive++
	e.Speaker().LoopMusic(speaker.NewSound([]speaker.Sample{{Left: 1}}))
	return nil
}

func (g *game) Destroy(*engine.Engine) error { g.rig.alive--; return nil }
func (g *game) Update(*engine.Engine) error  { time.Sleep(g.rig.takes); return g.rig.fault }
func (g *game) Render(s *screen.Screen)      { s.Clear(g.rig.color) }

// withRig calls test with a session that has run 300 frames.
func withRig(t *testing.T, snapshots bool, commands string, test func(*testing.T, *rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t}
		playing := run.New(engine.Game{New: func() engine.App {
			if snapshots {
				return &game{rig: r}
			}
			return &game{rig: r, obstacle: make(chan bool)}
		}}, run.Config{Rewindable: true})
		playing.Observe(func(e run.Event) error {
			if e.Kind == run.Frame {
				r.seen++
			}
			return nil
		})
		s, err := script.Parse("script", commands)
		if err != nil || playing.Begin(s) != nil || playing.Start() != nil {
			t.Fatal("the game did not start:", err)
		}
		r.Session = session.New(playing, session.Config{
			Held:     func() []handheld.Event { return r.held },
			Notify:   func(string) {},
			Progress: func(text string) { r.progress = append(r.progress, text) },
			Failed:   func(err error) { r.failures = append(r.failures, err) },
		})
		r.run(300)
		test(t, r)
	})
}

// bothWays is withRig for a game that can be snapshotted, and for one that cannot.
func bothWays(t *testing.T, commands string, test func(*testing.T, *rig)) {
	t.Run("snapshots", func(t *testing.T) { withRig(t, true, commands, test) })
	t.Run("replay", func(t *testing.T) { withRig(t, false, commands, test) })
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

func (r *rig) tap(h buttons.Hotkey) {
	r.Hotkey(h, true)
	r.Hotkey(h, false)
}

func (r *rig) want(frame, failures int) {
	r.t.Helper()
	if got := r.Engine().Frame(); got != frame || r.alive != 1 || len(r.failures) != failures {
		r.t.Fatalf("at frame %d with %d games alive and failures %v; want frame %d and %d failures", got, r.alive, r.failures, frame, failures)
	}
}

const rewind, freeze = buttons.HotkeyRewind, buttons.HotkeyFreeze

func TestPressesAddUpAndStopAtTheFirstPicture(t *testing.T) {
	bothWays(t, "", func(t *testing.T, r *rig) {
		r.tap(rewind)
		r.tap(rewind)
		r.run(3)
		r.want(182, 0)
		r.tap(freeze)
		for _, frame := range []int{122, 62, 2, 1, 1} {
			r.tap(rewind)
			r.run(3)
			r.want(frame, 0)
		}
		if r.seen != 302 || strings.Join(r.progress, "") != "" {
			t.Errorf("%d frames were seen and progress was %q, want 302 and none", r.seen, r.progress)
		}
	})
}

func TestALongTapGoesBackJustASecond(t *testing.T) {
	bothWays(t, "", func(_ *testing.T, r *rig) {
		r.tap(freeze)
		r.Hotkey(rewind, true)
		r.run(45)
		r.Hotkey(rewind, false)
		r.run(3)
		r.want(240, 0)
	})
}

func TestHoldingRunsTheGameBackwardsUnheard(t *testing.T) {
	withRig(t, true, "", func(t *testing.T, r *rig) {
		r.Hotkey(rewind, true)
		r.run(1)
		for range 100 {
			before := r.Engine().Frame()
			r.run(1)
			sound, _ := r.Device().Speaker().Mix()
			if back := before - r.Engine().Frame(); back < 1 || back > 3 || len(sound) > 0 {
				t.Fatalf("a turn went %d frames back from %d, with %d samples of sound", back, before, len(sound))
			}
		}
		r.want(120, 0) // a second in the first half second, and two in the next
		r.Hotkey(rewind, false)
		r.run(51)
		r.want(170, 0)
		if r.created != 1 || r.RewindObstacle() != nil {
			t.Errorf("%d games were created, and the obstacle is %v", r.created, r.RewindObstacle())
		}
	})
}

func TestHoldingRepeatsIfTheGameMustBeReplayed(t *testing.T) {
	withRig(t, false, "", func(t *testing.T, r *rig) {
		r.Hotkey(rewind, true)
		r.run(45)
		r.want(240, 0)
		r.run(45)
		r.want(120, 0)
		r.Hotkey(rewind, false)
		r.run(51)
		r.want(170, 0)
		if err := r.RewindObstacle(); err == nil || !strings.HasPrefix(err.Error(), "App.obstacle is a channel") {
			t.Errorf("the obstacle is %v", err)
		}
	})
}

func TestSlowRewindShowsProgressAndTakesMorePresses(t *testing.T) {
	withRig(t, false, "", func(t *testing.T, r *rig) {
		r.takes = 4 * time.Millisecond // four frames a turn
		r.tap(freeze)
		r.tap(rewind)
		r.run(30)
		r.tap(rewind)
		r.run(45)
		r.want(180, 0)
		if !slices.Contains(r.progress, "Rewinding 1 s: 50%") || !slices.Contains(r.progress, "Rewinding 2 s: 20%") || r.progress[len(r.progress)-1] != "" {
			t.Errorf("progress was %q", r.progress)
		}
	})
}

func TestQuittingInTheMiddleOfARewindLeavesTheGameAsItWas(t *testing.T) {
	bothWays(t, "", func(t *testing.T, r *rig) {
		before := r.Recording()
		r.takes = 4 * time.Millisecond
		r.tap(rewind)
		r.run(2)
		r.Handle(handheld.ControlsEvent{Buttons: buttons.Cross})
		r.Handle(handheld.CloseEvent{})
		r.want(300, 0)
		if !r.Done() || r.Recording() != before {
			t.Errorf("Done is %v, and the recording went from\n%s\nto\n%s", r.Done(), before, r.Recording())
		}
	})
}

func TestWhatIsHeldAfterARewindIsWhatThePlayerHolds(t *testing.T) {
	bothWays(t, "", func(t *testing.T, r *rig) {
		r.Handle(handheld.ControlsEvent{Buttons: buttons.Cross, NubX: 0, NubY: 0})
		r.run(100)
		r.held = []handheld.Event{handheld.ControlsEvent{Buttons: buttons.Left, NubX: 128, NubY: 255}}
		r.tap(rewind)
		r.run(2)
		r.want(341, 0)
		if got, want := r.Script(), "wait 300\nnub 0 0\npress cross\nwait 40\nnub 128 255\nrelease cross\npress left\nwait 1\n"; got != want {
			t.Errorf("the run is\n%swant\n%s", got, want)
		}
	})
}

func TestOldGameCarriesOnIfTheRewindFails(t *testing.T) {
	broken := errors.New("broken")
	for want, change := range map[error]func(*rig){
		broken:          func(r *rig) { r.fault = broken },
		run.ErrDiverged: func(r *rig) { r.color = screen.White },
	} {
		bothWays(t, "", func(t *testing.T, r *rig) {
			change(r)
			r.tap(rewind)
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
	bothWays(t, "wait 310", func(_ *testing.T, r *rig) {
		r.tap(rewind)
		r.run(10)
		r.want(310, 1)
		r.tap(rewind)
		r.run(1)
		r.want(250, 1)
	})
}

func TestEveryReasonToStopMustGoBeforeAFrameRuns(t *testing.T) {
	withRig(t, true, "", func(_ *testing.T, r *rig) {
		r.tap(freeze)
		r.SetStopped(run.InMenu, true)
		r.Handle(handheld.FocusEvent{Focused: false})
		r.tap(buttons.HotkeyStep)
		r.run(5)
		r.SetStopped(run.InMenu, false)
		r.run(5)
		r.want(300, 0)
		r.Handle(handheld.FocusEvent{Focused: true})
		r.run(5)
		r.want(301, 0)
		r.tap(freeze)
		r.Hotkey(buttons.HotkeyFastForward, true)
		r.run(2)
		r.want(317, 0)
	})
}
