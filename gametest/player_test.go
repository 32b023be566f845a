package gametest_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/picturetest"
	"github.com/gopsp/gopsp/memstick"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A dot is a game in which Right moves a dot, Start ends, L fails and R panics.
type dot struct {
	engine.Base
	x, frames int
	luck      uint64
}

func (d *dot) Create(e *engine.Engine) error { d.luck = e.Rand().Uint64(); return nil }

func (d *dot) Update(e *engine.Engine) error {
	d.frames++
	switch e.Input().Buttons() {
	case buttons.Right:
		d.x++
	case buttons.Start:
		e.End()
	case buttons.L:
		return errors.New("L is broken")
	case buttons.R:
		panic("R is broken")
	}
	return nil
}

func (d *dot) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	s.FillRect(float64(d.x), 10, 2, 2, screen.White)
}

func (d *dot) Destroy(e *engine.Engine) error {
	return e.MemStick().WriteFile("ms0:/x", []byte{byte(d.x)})
}

var dotGame = engine.Game{New: func() engine.App { return new(dot) }}

func state(p *gametest.Player) dot {
	d, _ := p.App().(*dot)
	return *d
}

// A witness is a test whose failures are collected instead of reported.
type witness struct {
	testing.TB
	out      strings.Builder
	failed   bool
	cleanups []func()
}

func (w *witness) Failed() bool                      { return w.failed }
func (w *witness) Cleanup(f func())                  { w.cleanups = append(w.cleanups, f) }
func (w *witness) Logf(format string, args ...any)   { fmt.Fprintf(&w.out, format+"\n", args...) }
func (w *witness) Errorf(format string, args ...any) { w.failed = true; w.Logf(format, args...) }
func (w *witness) Fatalf(format string, args ...any) { w.Errorf(format, args...); runtime.Goexit() }
func (w *witness) Error(args ...any)                 { w.Errorf("%s", fmt.Sprint(args...)) }
func (w *witness) Fatal(args ...any)                 { w.Fatalf("%s", fmt.Sprint(args...)) }

// witnessOf runs a test to its end, which Fatal may bring, but not its cleanups.
func witnessOf(t testing.TB, test func(testing.TB)) *witness {
	w := &witness{TB: t}
	done := make(chan struct{})
	go func() {
		defer close(done)
		test(w)
	}()
	<-done
	return w
}

// wantFailure checks that test fails and says all of wants. It returns the test's log.
func wantFailure(t *testing.T, test func(testing.TB), wants ...string) string {
	t.Helper()
	t.Setenv("TMPDIR", t.TempDir()) // for the pictures of failures
	w := witnessOf(t, test)
	for _, f := range slices.Backward(w.cleanups) {
		f()
	}
	for _, want := range wants {
		if !w.failed || !strings.Contains(w.out.String(), want) {
			t.Errorf("want a failure that says %q; failed is %t, with:\n%s", want, w.failed, &w.out)
		}
	}
	return w.out.String()
}

func TestTapHoldWaitAndPlayRunTheirFrames(t *testing.T) {
	p := gametest.Start(t, dotGame)
	p.Tap(buttons.Right)
	p.Hold(buttons.Right, 5)
	p.Wait(3)
	p.Play("press right; wait 2")
	p.Wait(1)
	if d := state(p); d.x != 1+5+2+1 || d.frames != 2+6+3+2+1 {
		t.Errorf("x = %d after %d frames, want 9 after 14", d.x, d.frames)
	}
}

func TestOptionsReachTheGame(t *testing.T) {
	stick := memstick.InMemory()
	p := gametest.Start(t, dotGame, gametest.WithSeed(7), gametest.WithMemStick(stick))
	p.Play("seed 7; hold right 3")
	p.Quit()
	saved, err := stick.ReadFile("ms0:/x")
	if err != nil || saved[0] != 3 || state(p).luck != rand.NewPCG(7, 0).Uint64() {
		t.Errorf("saved %v, %v; state %+v", saved, err, state(p))
	}
}

func TestEndingStopsTheScriptAndDestroys(t *testing.T) {
	p := gametest.Start(t, dotGame)
	p.Play("tap start; tap right")
	p.Wait(5)
	if _, err := p.MemStick().Stat("ms0:/x"); err != nil || !p.Done() || state(p).frames != 1 {
		t.Errorf("Done() = %t after %d frames; Destroy's file: %v", p.Done(), state(p).frames, err)
	}
}

func TestWhatFailsATest(t *testing.T) {
	for want, play := range map[string]func(*gametest.Player){
		"frame 2: L is broken":                 func(p *gametest.Player) { p.Wait(2); p.Tap(buttons.L) },
		"gametest_test.(*dot).Update":          func(p *gametest.Player) { p.Tap(buttons.R) },
		`"tap cross": the game ended after 1`:  func(p *gametest.Player) { p.Tap(buttons.Start); p.Tap(buttons.Cross) },
		"use gametest.WithSeed(3)":             func(p *gametest.Player) { p.Play("seed 3") },
		`script:2: unknown button "rihgt"`:     func(p *gametest.Player) { p.Play("wait 1\ntap rihgt") },
		"destroy: write ms0:/x: memory stick ": func(p *gametest.Player) { p.Play("memstick ejected") },
	} {
		wantFailure(t, func(t testing.TB) { play(gametest.Start(t, dotGame)) }, want)
	}
}

func TestPressPauseAndUntil(t *testing.T) {
	t.Parallel()
	p := gametest.Start(t, dotGame)
	p.Press(buttons.Right)
	if n := p.Until(func() bool { return state(p).x == 7 }, 7); n != 7 {
		t.Errorf("Until took %d frames, want 7", n)
	}
	p.Pause()
	p.Wait(100)
	p.Resume()
	p.Release(buttons.Right)
	p.Wait(1)
	if img := p.Image(); p.Frame() != 8 || img.RGBAAt(7, 10).R != 255 || img.RGBAAt(6, 10).R != 0 {
		t.Errorf("after %d frames the dot is not at 7", p.Frame())
	}
}

func TestWaitDoesNotAllocate(t *testing.T) {
	p := gametest.Start(t, dotGame)
	if n := testing.AllocsPerRun(100, func() { p.Wait(1) }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestFailedTestLogsItsScriptAndSavesItsRun(t *testing.T) {
	log := wantFailure(t, func(t testing.TB) {
		p := gametest.Start(t, dotGame, gametest.WithSeed(4))
		p.Wait(590)
		p.Hold(buttons.Right, 20)
		p.SetNub(0, 255)
		p.TapKey("Z")
		p.Until(func() bool { return false }, 3)
	}, "still false after 3 frames", "seed 4\nwait 590\nhold right 20\nnub 0 255\ntap cross\nwait 3\n")

	paths := regexp.MustCompile(`last picture: (.*)\nrecording, for -replay: (.*)`).FindStringSubmatch(log)
	if paths == nil {
		t.Fatalf("no paths in:\n%s", log)
	}
	p := gametest.Replay(t, dotGame, paths[2])
	if diff := picture.Compare(picturetest.Load(t, paths[1]), p.Image()); diff.Pixels > 0 || state(p).x != 20 {
		t.Errorf("the replay ends at x = %d, and against the last picture %d pixels differ", state(p).x, diff.Pixels)
	}
	p.Tap(buttons.Right)

	moved := engine.Game{New: func() engine.App { return &dot{x: 1} }}
	wantFailure(t, func(t testing.TB) { gametest.Replay(t, moved, paths[2]) }, "diverged between frames 0 and 600")
}
