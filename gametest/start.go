package gametest

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/replay"
)

// An Option changes how [Start] sets up a game.
type Option func(*setup)

type setup struct{ replay.Config }

// WithSeed sets the seed of the game's random numbers, which is otherwise 0.
func WithSeed(seed uint64) Option { return func(s *setup) { s.Seed = seed } }

// WithMemStick gives the game this memory stick instead of an empty one in memory.
// Giving a second game the stick of the first tests saving and loading.
func WithMemStick(stick *memstick.Stick) Option { return func(s *setup) { s.MemStick = stick } }

// WithKeymap sets the keymap behind [Player.KeyDown], [Player.SetPad] and the game's
// prompts, which is otherwise the game's own.
func WithKeymap(m *buttons.Keymap) Option { return func(s *setup) { s.Keymap = m } }

// Start calls the game's Create, and runs no frame yet. Destroy is called when the
// game ends, or else when the test does.
func Start(t testing.TB, g engine.Game, opts ...Option) *Player {
	t.Helper()
	var s setup
	for _, opt := range opts {
		opt(&s)
	}
	return start(t, run.New(g, run.Config{Seed: s.Seed, MemStick: s.MemStick, Keymap: s.Keymap}), s.Seed)
}

// Replay plays the recording in a file to its end, on a private memory stick, and stops the test if
// the frames are not those that were recorded. The player that it returns can be looked into, and
// can play on.
//
// With GOPSP_UPDATE=1 in the environment it rewrites a recording whose pictures have changed, or
// whose format is old. It still stops the test if the game behaves differently: in its texts,
// sounds, saves or use of random numbers.
func Replay(t testing.TB, g engine.Game, path string) *Player {
	t.Helper()
	s, err := script.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	if !s.IsRecording {
		t.Fatalf("%s is a script, not a recording: use Start and Play", path)
	}
	p := start(t, run.Replay(g, s, run.Config{Refresh: run.Updating()}), s.Seed)
	p.playOut()
	wrote, err := p.run.Refresh()
	if p.check(err); wrote != "" {
		announceUpdate(t, wrote)
	}
	return p
}

func start(t testing.TB, r *run.Run, seed uint64) *Player {
	t.Helper()
	p := newPlayer(t, r, seed)
	p.check(r.Start())
	t.Cleanup(func() {
		t.Helper()
		if p.close(); t.Failed() {
			p.report()
		}
	})
	return p
}

func newPlayer(t testing.TB, r *run.Run, seed uint64) *Player {
	p := &Player{t: t, seed: seed, run: r, past: new(past)}
	if t.Failed() {
		p.first = new(firstFailure) // an earlier failure has nothing to do with this player
	}
	r.Observe(p.hear)
	return p
}

// close ends the game, and fails the test if Destroy does.
func (p *Player) close() {
	if err := p.run.Close(); err != nil {
		p.t.Helper()
		p.fail(err)
	}
}
