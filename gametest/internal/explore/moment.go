package explore

import (
	"slices"

	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/gametest/internal/sight"
	"github.com/gopsp/gopsp/internal/script"
)

// A moment is a game after some input. It is kept for as long as the search may want it or one
// that follows from it.
type moment struct {
	before *moment     // nil for the first
	input  script.List // from there: one step
	frames int         // since the first

	words, scene sight.Key
	numbers      sight.Numbers
	focus        sight.Focus
	progress     float64 // as Progress has it
	peak         float64 // the most on the way here
	rising       bool    // progress rose in its last frame
	escaped      bool    // Escape was true in a frame of the step
	reached      bool    // likewise the goal
	sometimes    []string

	stopped bool  // the game has ended, is paused, or has no power
	writes  []int // the bytes of each write to the memory stick in the step
	life    life

	kept     *kept // its snapshot, if it has one
	replayed int   // frames, to return here without
}

// A life says what the game found on its memory stick when it started.
type life uint8

const (
	firstLife life = iota
	afterRestart
	afterCut
)

// maxDepth bounds the frames of a path, and so its memory: nearly five hours of play.
const maxDepth = 1 << 20

// isLive reports whether a search can play on from m.
func (m *moment) isLive() bool { return !m.stopped && m.frames < maxDepth }

// isAhead reports whether m has come further than other.
func (m *moment) isAhead(other *moment) bool {
	return m.progress > other.progress || m.progress == other.progress && m.peak > other.peak
}

// earlier returns the last moment that is at least some frames before m, but not before first.
func (m *moment) earlier(frames int, first *moment) *moment {
	target := m.frames - frames
	for m != first && m.before != nil && (m.frames > target || !m.isLive()) {
		m = m.before
	}
	return m
}

// beforeLoss returns the moment before the last one that lost a life or the like, if that is within
// some frames of m and after first. Else it returns m.
func (m *moment) beforeLoss(frames int, first *moment, hasLost func(m, before *moment) bool) *moment {
	for at := m; at != first && m.frames-at.frames < frames; at = at.before {
		if hasLost(at, at.before) {
			return at.before
		}
	}
	return m
}

// way returns the moments that follow the first, up to m.
func (m *moment) way() (all []*moment) {
	for ; m.before != nil; m = m.before {
		all = append(all, m)
	}
	slices.Reverse(all)
	return all
}

// inputSince returns the input from one of the moments before m, or from the first with nil.
func (m *moment) inputSince(earlier *moment) script.List {
	var steps []script.List
	for ; m != earlier; m = m.before {
		steps = append(steps, m.input)
	}
	slices.Reverse(steps)
	return slices.Concat(steps...)
}

// path returns all the input that leads to m, which may be nil.
func (m *moment) path() []moves.Move { return moves.Tidy(moves.Of(m.inputSince(nil))) }

// firstStep splits input after its first command that runs frames. A cut of the power makes one
// step of all up to the restart, since the game counts as dead in between.
func firstStep(input script.List) (step, rest script.List) {
	cutting := false
	for rest = input; len(rest) > 0; {
		var c script.Command
		c, rest = rest.Next()
		if cutting = c.Op == script.CutPower || cutting && c.Op != script.Restart; c.Duration() > 0 && !cutting {
			break
		}
	}
	return slices.Clone(input[:len(input)-len(rest)]), rest
}

func has(input script.List, op script.Op) bool {
	for c := range input.All {
		if c.Op == op {
			return true
		}
	}
	return false
}
