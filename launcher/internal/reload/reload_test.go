package reload_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/handover"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/launcher/internal/reload"
	"github.com/gopsp/gopsp/memstick"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

// A counter is a game that counts the frames in which Right is held, and saves in Destroy.
type counter struct {
	engine.Base
	count int

	takes   time.Duration // for each frame
	failsIn string        // "create", "pause", or a frame's number
}

func (c *counter) fail(where string) {
	if c.failsIn == where {
		panic("broken in " + where)
	}
}

func (c *counter) Create(*engine.Engine) error { c.fail("create"); return nil }
func (c *counter) Pause(*engine.Engine)        { c.fail("pause") }
func (c *counter) Render(*screen.Screen)       {}

func (c *counter) Update(e *engine.Engine) error {
	time.Sleep(c.takes)
	if c.fail(fmt.Sprint(e.Frame())); e.Input().Held(buttons.Right) {
		c.count++
	}
	return nil
}

func (*counter) Destroy(e *engine.Engine) error { return e.MemStick().WriteFile("destroyed", nil) }

// A bench stands in for the tool and for the window, through any number of builds.
type bench struct {
	*testing.T
	stick *memstick.Stick

	phase    handover.Phase
	state    handover.State
	saves    int
	yielding bool

	events   []handheld.Event
	shown    int
	progress []string

	reload *reload.Reload // of the latest build
	host   reload.Host    // that it is driven on
}

var place = image.Rect(10, 20, 490, 292)

func (b *bench) SetPhase(p handover.Phase) error { b.phase = p; return nil }
func (b *bench) SetState(s handover.State) error { b.state = s; b.saves++; return nil }
func (b *bench) Yielding() bool                  { return b.yielding }
func (b *bench) Present(*image.RGBA) error       { b.shown++; return nil }
func (*bench) PlaySound([]speaker.Sample)        {}
func (*bench) Close() error                      { return nil }
func (*bench) Bounds() image.Rectangle           { return place }
func (*bench) FullScreen() bool                  { return false }

func (b *bench) Poll() (events []handheld.Event, _ error) {
	events, b.events = b.events, nil
	return events, nil
}

func (b *bench) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// withBench calls test with a first build that has played 50 frames, 20 with Right held.
func withBench(t *testing.T, first counter, test func(*bench)) {
	synctest.Test(t, func(t *testing.T) {
		b := &bench{T: t, stick: memstick.InMemory()}
		_, err := b.build(t.Context(), first)
		b.must(err)
		b.turns(20, handheld.ControlsEvent{Buttons: buttons.Right, NubX: 128, NubY: 128})
		b.turns(30, handheld.ControlsEvent{NubX: 128, NubY: 128})
		test(b)
	})
}

// build takes a new build as far as the player, as the launcher does.
func (b *bench) build(ctx context.Context, app counter) (playing bool, err error) {
	b.reload, b.yielding = &reload.Reload{Tool: b, Before: b.state, Window: b}, false
	g, c := engine.Game{New: func() engine.App { return new(app) }}, run.Config{MemStick: b.stick}
	recording, err := b.reload.Recording()
	b.must(errors.Join(err, b.reload.Opened()))
	if recording == nil {
		b.reload.Run = run.New(g, c)
		b.must(b.reload.Run.Start())
	} else {
		b.reload.Run = run.Resume(g, recording, math.MaxInt64, c)
		if caughtUp, err := b.reload.CatchUp(ctx, b, func(text string) { b.progress = append(b.progress, text) }); !caughtUp {
			return false, err
		}
	}
	b.host, err = b.reload.Keep(b)
	return true, err
}

// turns is n turns of a loop, in the first of which the events come.
func (b *bench) turns(n int, events ...handheld.Event) {
	for b.events = events; n > 0; n-- {
		events, err := b.host.Poll()
		b.must(err)
		for _, e := range events {
			b.reload.Run.Handle(e)
		}
		if b.reload.Run.Stopped() == 0 {
			_ = b.reload.Run.Step(script.Fixed) // the run keeps a failure
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// yield ends the latest build for another.
func (b *bench) yield() {
	b.yielding = true
	b.must(b.reload.End())
}

func (b *bench) want(phase handover.Phase, frame int, destroyed bool) {
	b.Helper()
	_, err := b.stick.Stat("destroyed")
	if got := b.reload.Run.Engine().Frame(); b.phase != phase || got != frame || (err == nil) != destroyed {
		b.Fatalf("the phase is %q in frame %d, and Destroy's file gives %v; want %q, %d and one: %v", b.phase, got, err, phase, frame, destroyed)
	}
}

func TestNextBuildCarriesOnAndOnlyTheLastDestroyCounts(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		b.yield()
		_, err := b.build(b.Context(), counter{})
		b.must(err)
		b.want(handover.Playing, 50, false)
		if count := b.reload.Run.App().(*counter).count; count != 20 || b.shown != 1 || !b.reload.Follows() || b.state.Bounds != place {
			b.Errorf("the count is %d, %d pictures were shown, and the state is %+v", count, b.shown, b.state)
		}
		b.turns(5)
		b.turns(1, handheld.CloseEvent{})
		b.yield() // too late: the player has quit
		b.want(handover.Over, 55, true)
	})
}

func TestRunIsSavedEverySecondInCaseTheGameHangs(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		b.turns(200)
		if b.saves != 3 || !strings.Contains(b.state.Recording, "\nend 202 ") {
			b.Errorf("after 2.5 seconds there were %d saves, the last of\n%s", b.saves, b.state.Recording)
		}
	})
}

func TestGameThatWasLeftWaitsForThePlayer(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		b.reload.Run.ToggleFrozen()
		for range 2 { // the second build saves that it is still waiting
			b.yield()
			_, err := b.build(b.Context(), counter{})
			b.must(err)
			b.turns(5, handheld.KeyEvent{Key: 1}, handheld.PadEvent{}, handheld.NoticeEvent{})
			b.want(handover.Playing, 50, false)
		}
		b.turns(5, handheld.FocusEvent{Focused: true})
		b.want(handover.Playing, 55, false)
	})
}

func TestBuildThatFailsKeepsTheRunForTheNext(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		b.yield()
		kept := b.state
		for _, where := range []string{"create", "30"} {
			playing, err := b.build(b.Context(), counter{failsIn: where})
			if playing || !strings.Contains(fmt.Sprint(err), "cannot replay the 50 frames") || b.state != kept || b.phase != handover.Replaying {
				b.Fatalf("failing in %s gave %v in phase %q, and left %+v", where, err, b.phase, b.state)
			}
		}
		_, err := b.build(b.Context(), counter{failsIn: "60"})
		b.must(err)
		b.turns(20)
		b.must(b.reload.End())
		_, err = b.build(b.Context(), counter{})
		b.must(err)
		b.want(handover.Playing, 61, false)
	})
}

func TestPanicInPauseIsAFailureToWaitForAFixOf(t *testing.T) {
	withBench(t, counter{failsIn: "pause"}, func(b *bench) {
		b.turns(1, handheld.FocusEvent{})
		if err := b.reload.End(); err == nil || b.phase != handover.Playing || !strings.Contains(b.state.Recording, "\nfailed 50") {
			b.Errorf("got %v in phase %q, with\n%s", err, b.phase, b.state.Recording)
		}
	})
}

func TestSlowCatchingUpShowsProgressAndHeedsThePlayer(t *testing.T) {
	slow := counter{takes: 16 * time.Millisecond}
	withBench(t, counter{}, func(b *bench) {
		b.yield()
		b.events = []handheld.Event{handheld.FocusEvent{Focused: false}}
		_, err := b.build(b.Context(), slow)
		b.must(err)
		b.turns(5)
		b.want(handover.Playing, 50, false)
		if !slices.Contains(b.progress, "Replaying: 50%") || slices.Contains(b.progress, "Replaying: 2%") || b.progress[len(b.progress)-1] != "" {
			b.Errorf("progress was %q", b.progress)
		}

		b.yield()
		b.events = []handheld.Event{handheld.CloseEvent{}}
		if playing, err := b.build(b.Context(), slow); playing || err != nil {
			b.Fatalf("closing gave %v and %v", playing, err)
		}
		b.want(handover.Over, 1, false)
	})
}

func TestBuildThatIsReplacedWhileCatchingUpSavesNothing(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		b.yield()
		kept := b.state
		ctx, cancel := context.WithCancel(b.Context())
		time.AfterFunc(100*time.Millisecond, func() { b.yielding = true; cancel() })
		if playing, err := b.build(ctx, counter{takes: 16 * time.Millisecond}); playing || err != nil || b.state != kept {
			b.Fatalf("got %v and %v, with the state %+v", playing, err, b.state)
		}
		b.want(handover.Replaying, 7, false)
	})
}

func TestBuildThatPlaysARecordingLeavesOnlyItsPlace(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		b.reload.FromStart = true
		if b.yield(); b.state != (handover.State{Bounds: place}) {
			b.Errorf("it left %+v", b.state)
		}
	})
}
