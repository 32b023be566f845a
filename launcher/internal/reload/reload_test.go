package reload_test

import (
	"errors"
	"fmt"
	"image"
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
	"github.com/gopsp/gopsp/launcher/internal/reload"
	"github.com/gopsp/gopsp/launcher/internal/session"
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
	endsAt  int           // a count, unless it is 0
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
	if c.endsAt > 0 && c.count == c.endsAt {
		e.End()
	}
	return nil
}

func (*counter) Destroy(e *engine.Engine) error { return e.MemStick().WriteFile("destroyed", nil) }

// A bench stands in for the tool and for the window, through any number of builds.
type bench struct {
	*testing.T
	stick *memstick.Stick

	handover.Folder
	yielding bool

	events []handheld.Event
	told   []string
	slept  time.Duration // by SleepToRefresh

	reload  *reload.Reload // of the latest build
	session *session.Session
}

var place = image.Rect(10, 20, 490, 292)

func (b *bench) Yielding() bool           { return b.yielding }
func (*bench) Present(*image.RGBA) error  { return nil }
func (*bench) PlaySound([]speaker.Sample) {}
func (*bench) Close() error               { return nil }
func (*bench) Bounds() image.Rectangle    { return place }
func (*bench) FullScreen() bool           { return false }

func (b *bench) SleepToRefresh(d time.Duration) { b.slept += d }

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

func (b *bench) state() handover.State {
	b.Helper()
	s, err := b.State()
	b.must(err)
	return s
}

// withBench calls test with a first build that has played 50 frames, 20 with Right held.
func withBench(t *testing.T, first counter, test func(*bench)) {
	synctest.Test(t, func(t *testing.T) {
		b := &bench{T: t, stick: memstick.InMemory(), Folder: handover.Folder(t.TempDir())}
		b.must(b.build(first))
		b.turns(20, handheld.ControlsEvent{Buttons: buttons.Right, NubX: 128, NubY: 128})
		b.turns(30, handheld.ControlsEvent{NubX: 128, NubY: 128})
		test(b)
	})
}

// build starts a new build, wired as the launcher does it.
func (b *bench) build(app counter) error {
	g, c := engine.Game{New: func() engine.App { return new(app) }}, run.Config{MemStick: b.stick}
	r := run.New(g, c)
	b.reload, b.yielding = &reload.Reload{Host: b, Tool: b, Before: b.state(), Window: b, Failed: b.must}, false
	if b.reload.Before.Recording != "" {
		var err error
		r, err = b.reload.Continue(g, c)
		b.must(err)
	}
	b.reload.Run = r
	tell := func(text string) { b.told = append(b.told, text) }
	b.session = session.New(r, session.Config{Notify: tell, Progress: tell})
	b.must(b.reload.Begin())
	return r.Start()
}

// turns is n turns of a loop, in the first of which the events come.
func (b *bench) turns(n int, events ...handheld.Event) {
	for b.events = events; n > 0; n-- {
		events, err := b.reload.Poll()
		b.must(err)
		for _, e := range events {
			b.session.Handle(e)
		}
		if !b.session.Done() && !b.session.Paused() {
			_ = b.session.Step() // the run keeps a failure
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
	if got := b.reload.Run.Engine().Frame(); b.Phase() != phase || got != frame || (err == nil) != destroyed {
		b.Fatalf("the phase is %q in frame %d, and Destroy's file gives %v; want %q, %d and one: %v", b.Phase(), got, err, phase, frame, destroyed)
	}
}

func TestNextBuildCarriesOnAndOnlyTheLastDestroyCounts(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		b.yield()
		b.must(b.build(counter{}))
		b.turns(1)
		b.want(handover.Replaying, 50, false)
		count := b.reload.Run.App().(*counter).count
		if count != 20 || !slices.Contains(b.told, "Reloaded at frame 50") || !b.reload.Follows() || b.state().Bounds != place {
			b.Errorf("the count is %d, the player was told %q, and the state is %+v", count, b.told, b.state())
		}
		b.turns(5)
		b.want(handover.Playing, 55, false)
		b.turns(1, handheld.CloseEvent{})
		b.yield() // too late: the player has quit
		b.want(handover.Over, 55, true)
	})
}

func TestBuildThatDiesIsTakenUpBeforeItsLastFrame(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		b.must(b.stick.WriteFile("level", make([]byte, 8<<20)))
		_, err := b.reload.Run.Device().MemStick().ReadFile("level")
		b.must(err)
		for _, died := range []int{600, 1149} {
			b.turns(550)
			b.want(handover.Playing, died, false)
			b.must(b.build(counter{})) // with no End, as after os.Exit
			b.turns(1)
			b.want(handover.Replaying, died-1, false)
		}
		if count := b.reload.Run.App().(*counter).count; count != 20 || b.state().Bounds != place {
			b.Errorf("the count is %d, and the window is at %v", count, b.state().Bounds)
		}
	})
}

func TestGameThatWasLeftWaitsForThePlayer(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		b.turns(1, handheld.FocusEvent{Focused: false})
		for range 2 { // the second build saves that it is still waiting
			b.yield()
			b.must(b.build(counter{}))
			b.turns(2)
			b.turns(5, handheld.KeyEvent{Key: 1}, handheld.PadEvent{}, handheld.NoticeEvent{})
			b.want(handover.Playing, 50, false)
		}
		b.turns(5, handheld.KeyEvent{Key: 1, Down: true})
		b.want(handover.Playing, 55, false)
	})
}

func TestBuildThatFailsKeepsTheRunForTheNext(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		b.yield()
		kept := b.state()
		for _, app := range []counter{{failsIn: "create"}, {failsIn: "30"}, {endsAt: 10}} {
			if b.build(app) == nil {
				b.turns(2)
			}
			b.must(b.reload.End())
			if r := b.reload.Run; r.Err() == nil || !r.CatchingUp() || b.state() != kept || b.Phase() != handover.Replaying {
				b.Fatalf("%+v gave %v in phase %q, and left %+v", app, r.Err(), b.Phase(), b.state())
			}
		}
		b.must(b.build(counter{failsIn: "60"}))
		b.turns(20)
		b.must(errors.Join(b.reload.End(), b.build(counter{})))
		b.turns(2)
		b.want(handover.Playing, 62, false)
	})
}

func TestPanicInPauseKeepsTheRunForTheNextBuild(t *testing.T) {
	withBench(t, counter{failsIn: "pause"}, func(b *bench) {
		b.turns(1, handheld.FocusEvent{})
		if err := b.reload.End(); err == nil || b.Phase() != handover.Playing || !strings.Contains(b.state().Recording, "\nfailed 50") {
			b.Errorf("got %v in phase %q, with\n%s", err, b.Phase(), b.state().Recording)
		}
	})
}

var slow = counter{takes: 16 * time.Millisecond} // it catches up a frame a turn

func TestSlowCatchingUpShowsProgressAndHeedsThePlayer(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		b.yield()
		b.must(b.build(slow))
		b.turns(60, handheld.FocusEvent{Focused: false})
		b.want(handover.Playing, 50, false)
		if !slices.Contains(b.told, "Replaying: 50%") || slices.Contains(b.told, "Replaying: 2%") || !slices.Contains(b.told, "") {
			b.Errorf("the player was told %q", b.told)
		}

		b.yield()
		b.must(b.build(slow))
		b.turns(3)
		b.turns(1, handheld.CloseEvent{})
		b.must(b.reload.End())
		b.want(handover.Over, 3, false)
	})
}

func TestBuildThatIsReplacedWhileCatchingUpSavesNothing(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		b.yield()
		kept := b.state()
		b.must(b.build(slow))
		b.turns(45)
		if b.yield(); b.state() != kept {
			b.Errorf("it left %+v", b.state())
		}
		b.want(handover.Replaying, 45, false)
	})
}

func TestBuildThatPlaysARecordingLeavesOnlyItsPlace(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		b.reload.FromStart = true
		if b.yield(); b.state() != (handover.State{Bounds: place}) {
			b.Errorf("it left %+v", b.state())
		}
	})
}

func TestTheHostStillSleepsToItsRefresh(t *testing.T) {
	withBench(t, counter{}, func(b *bench) {
		if sleeper, ok := handheld.Host(b.reload).(handheld.RefreshSleeper); ok { // as engine.Drive asks
			sleeper.SleepToRefresh(time.Millisecond)
		}
		if b.slept != time.Millisecond {
			b.Errorf("the host was asked to sleep for %v, want 1ms", b.slept)
		}
	})
}
