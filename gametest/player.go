// Package gametest plays a game inside a Go test, with no window and no waiting.
//
//	func TestTriangleTakesScreenshot(t *testing.T) {
//		p := gametest.Start(t, game)
//		p.Tap(buttons.Triangle)
//		if _, err := p.MemStick().Stat("ms0:/screenshot.png"); err != nil {
//			t.Fatal(err)
//		}
//		p.Golden("hello")
//	}
package gametest

import (
	"errors"
	"fmt"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/replay"
)

// A Player plays one game on a device of its own, so tests can run in parallel.
// An error or a panic in the game stops the test. Call its methods from the test's
// goroutine.
type Player struct {
	t      testing.TB
	seed   uint64
	runner *engine.Runner
	script *replay.Player
}

// An Option changes how [Start] sets up a game.
type Option func(*setup)

type setup struct {
	seed   uint64
	device handheld.Config
}

// WithSeed sets the seed of the game's random numbers, which is otherwise 0.
func WithSeed(seed uint64) Option { return func(s *setup) { s.seed = seed } }

// WithMemStick gives the game this memory stick instead of an empty one in memory.
// Giving a second game the stick of the first tests saving and loading.
func WithMemStick(stick *memstick.Stick) Option {
	return func(s *setup) { s.device.MemStick = stick }
}

// WithKeymap sets the keymap behind [Player.KeyDown], [Player.SetPad] and the game's
// prompts, which is otherwise the default one.
func WithKeymap(m *buttons.Keymap) Option { return func(s *setup) { s.device.Keymap = m } }

// Start calls the game's Create, and runs no frame yet. Destroy is called when the
// game ends, or else when the test does.
func Start(t testing.TB, g engine.Game, opts ...Option) *Player {
	t.Helper()
	var s setup
	for _, opt := range opts {
		opt(&s)
	}
	r, err := engine.Start(g, engine.Config{Device: handheld.New(s.device), Seed: s.seed})
	if err != nil {
		t.Fatal(describe(err))
	}
	t.Cleanup(func() {
		if err := r.Close(); err != nil {
			t.Error(describe(err))
		}
	})
	return &Player{t: t, seed: s.seed, runner: r, script: replay.NewPlayer(r)}
}

// Tap clicks b: one frame down, one frame up. If any of b is down, it is first
// released for a frame.
func (p *Player) Tap(b buttons.Button) {
	p.t.Helper()
	p.play("Tap", "tap "+b.String())
}

// Hold is [Player.Tap] with b down for the given number of frames.
func (p *Player) Hold(b buttons.Button, frames int) {
	p.t.Helper()
	p.play("Hold", fmt.Sprintf("hold %v %d", b, frames))
}

// Wait runs frames with the input as it is, or fewer if the game ends.
func (p *Player) Wait(frames int) {
	p.t.Helper()
	if !p.Done() {
		p.play("Wait", fmt.Sprint("wait ", frames))
	}
}

// Play plays a script, in the language of package replay, until it or the game
// ends. It fails the test if the script asks for a seed other than the player's.
func (p *Player) Play(script string) {
	p.t.Helper()
	p.play("script", script)
}

func (p *Player) play(name, text string) {
	p.t.Helper()
	s, err := replay.Parse(name, text)
	p.check(err)
	if seed, ok := s.Seed(); ok && seed != p.seed {
		p.t.Fatalf("the script needs seed %d, but the game was started with seed %d: use gametest.WithSeed(%[1]d)", seed, p.seed)
	}
	p.needRunning(text)
	for p.script.Begin(s); p.script.Playing() && err == nil; {
		err = p.script.Step()
	}
	if p.Done() {
		err = errors.Join(err, p.runner.Close())
	}
	p.check(err)
}

func (p *Player) needRunning(input string) {
	if p.Done() {
		p.t.Helper()
		p.t.Fatalf("cannot play %.60q: the game ended after %d frames", input, p.runner.Engine().Frame())
	}
}

// Quit ends the game as closing its window does, and calls its Destroy.
func (p *Player) Quit() {
	p.t.Helper()
	p.check(p.runner.Close())
}

// Done reports whether the game has ended. If so, its Destroy has been called.
func (p *Player) Done() bool { return p.runner.Done() }

// App returns the running game, for a test to look into.
func (p *Player) App() engine.App { return p.runner.App() }

// MemStick returns the game's memory stick.
func (p *Player) MemStick() *memstick.Stick { return p.runner.Device().MemStick() }

func (p *Player) check(err error) {
	if err != nil {
		p.t.Helper()
		p.t.Fatal(describe(err))
	}
}

// describe returns the text of err, with the stack if it holds a panic.
func describe(err error) string {
	if p, ok := errors.AsType[*engine.PanicError](err); ok {
		return fmt.Sprintf("%v\n\n%s", err, p.Stack)
	}
	return err.Error()
}
