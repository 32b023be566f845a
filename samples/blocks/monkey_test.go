package main

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/internal/heaptest"
	"github.com/gopsp/gopsp/samples/blocks/internal/well"
)

// invariants is what must hold after every frame, whatever is pressed.
func invariants(a *app) error {
	if len(a.scores) > tableSize || !slices.IsSortedFunc(a.scores, func(a, b score) int { return b.Points - a.Points }) {
		return fmt.Errorf("the scores are %v", a.scores)
	}
	if len(a.dialogs) > 2 {
		return fmt.Errorf("%d message boxes are waiting", len(a.dialogs))
	}
	p, ok := a.scenes.Top().(*playScene)
	if !ok {
		return nil
	}
	if n := len(p.effects.particles); n > 400 {
		return fmt.Errorf("there are %d particles", n)
	}
	if p.game.Score < 100*p.game.Lines {
		return fmt.Errorf("%d lines earned only %d points", p.game.Lines, p.game.Score)
	}
	return p.game.Check()
}

func TestMonkey(t *testing.T) {
	t.Parallel()
	check := func(a engine.App, _ *engine.Engine) error { return invariants(a.(*app)) }
	gametest.Monkey(t, game, gametest.Search{Runs: 6, Frames: 2000, FaultyMemStick: true, Check: check})
}

// A rigged game suits a monkey, who seldom fills a row and soon finds Quit: each game
// starts with rows that lack two blocks, and there is no way out.
type rigged struct{ *app }

var riggedGame = engine.Game{Name: gameName, New: func() engine.App { return rigged{game.New().(*app)} }}

func (r rigged) Update(e *engine.Engine) error {
	switch s := r.scenes.Top().(type) {
	case *titleScene:
		s.menu.Items[itemQuit].Disabled = true
		s.menu.Focus = min(s.menu.Focus, itemHelp)
	case *playScene:
		for y := well.Height - 9; y < well.Height && s.game.Frames == 0; y++ {
			s.game.Grid[y] = [well.Width]well.Shape{1, 2, 3, 4, 0, 0, 4, 5, 6, 7}
		}
	}
	return r.app.Update(e)
}

// monkeyRigged lets a monkey loose on riggedGame, and returns how many clears it made.
func monkeyRigged(t testing.TB, runs, frames int) int64 {
	var clears atomic.Int64
	check := func(a engine.App, _ *engine.Engine) error {
		if p, ok := a.(rigged).scenes.Top().(*playScene); ok && p.effects.banner == bannerLife && p.menu == nil && p.ready == 0 {
			clears.Add(1)
		}
		return invariants(a.(rigged).app)
	}
	gametest.Monkey(t, riggedGame, gametest.Search{Runs: runs, Frames: frames, Prefix: "tap cross", FaultyMemStick: true, Check: check})
	return clears.Load()
}

func TestMonkeyClearsLines(t *testing.T) {
	t.Parallel()
	if monkeyRigged(t, 6, 2000) == 0 {
		t.Error("the monkey cleared no line")
	}
}

// BenchmarkMonkeys plays ten million frames in a thousand runs, each in its own manner.
func BenchmarkMonkeys(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(monkeyRigged(b, 1000, 10_000)), "clears")
	}
}

// BenchmarkHeap plays ten million frames without a restart, and reports the heap
// in use after the first million and after the last. What it gains is the monkey's
// log of its input.
func BenchmarkHeap(b *testing.B) {
	const frames = 10_000_000
	check := func(a engine.App, e *engine.Engine) error {
		if n := e.Frame(); n == frames/10 || n == frames {
			b.ReportMetric(float64(heaptest.Live())/1024, fmt.Sprintf("heap-KiB-at-%d", n))
		}
		return invariants(a.(rigged).app)
	}
	for b.Loop() {
		gametest.Monkey(b, riggedGame, gametest.Search{Runs: 1, Frames: frames, FaultyMemStick: true, Check: check})
	}
}
