package explore

import (
	"slices"

	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/gametest/internal/sight"
	"github.com/gopsp/gopsp/internal/script"
)

// A moment is the game after some input. It stays in memory for as long as the search holds it or
// one of its descendants.
type moment struct {
	parent *moment     // nil for the root
	input  script.List // the step that leads here from the parent; see firstStep
	frames int         // since the root

	// What the step's last frame showed, as in a [sight.View].
	words, scene sight.Key
	numbers      sight.Numbers
	focus        sight.Focus

	progress float64 // in the step's last frame
	peak     float64 // the most progress in any frame since the root
	rising   bool    // progress rose in the step's last frame

	// Which of the plan's conditions were true in any frame of the step.
	escaped, reached bool
	sometimes        []string

	stopped bool  // the game has ended, is paused, or has no power
	writes  []int // the size in bytes of each write to the memory stick in the step
	boot    boot

	stored   *stored // its snapshot, or nil
	replayed int     // frames that have been replayed to return here, for lack of a snapshot
}

// A boot says how the running App came to start, and so what it may have found on its memory stick.
type boot uint8

const (
	firstBoot boot = iota
	afterRestart
	afterCut // of the power, in this or an earlier restart
)

// maxDepth bounds the frames of a path, and so its memory: nearly five hours of play.
const maxDepth = 1 << 20

// isLive reports whether a search can play on from m.
func (m *moment) isLive() bool { return !m.stopped && m.frames < maxDepth }

// isAhead reports whether m has more progress than other, or as much and had more on its way.
func (m *moment) isAhead(other *moment) bool {
	return m.progress > other.progress || m.progress == other.progress && m.peak > other.peak
}

// earlier returns the latest of m and its ancestors that is live and lies at least the given number
// of frames before m. It goes no further back than first.
func (m *moment) earlier(frames int, first *moment) *moment {
	target := m.frames - frames
	for m != first && m.parent != nil && (m.frames > target || !m.isLive()) {
		m = m.parent
	}
	return m
}

// beforeLoss returns the ancestor of m from just before the latest loss of a life or the like. It
// returns m if there was no loss since first, within the given number of frames.
func (m *moment) beforeLoss(frames int, first *moment, hasLost func(m, before *moment) bool) *moment {
	for at := m; at != first && m.frames-at.frames < frames; at = at.parent {
		if hasLost(at, at.parent) {
			return at.parent
		}
	}
	return m
}

// chain returns the moments that lead from the root to m, with m and without the root.
func (m *moment) chain() (all []*moment) {
	for ; m.parent != nil; m = m.parent {
		all = append(all, m)
	}
	slices.Reverse(all)
	return all
}

// inputSince returns the input that leads to m from one of its ancestors, or from the root if
// earlier is nil.
func (m *moment) inputSince(earlier *moment) script.List {
	var steps []script.List
	for ; m != earlier; m = m.parent {
		steps = append(steps, m.input)
	}
	slices.Reverse(steps)
	return slices.Concat(steps...)
}

// path returns all the input that leads to m, which may be nil.
func (m *moment) path() []moves.Move { return moves.Tidy(moves.Of(m.inputSince(nil))) }

// firstStep splits input after its first step: the commands up to the first one that runs frames.
// Everything from a power cut to its restart is in one step, since the game counts as dead in
// between.
func firstStep(input script.List) (step, rest script.List) {
	cutting := false
	for rest = input; len(rest) > 0; {
		var c script.Command
		c, rest = rest.Next()
		switch c.Op {
		case script.CutPower:
			cutting = true
		case script.Restart:
			cutting = false
		}
		if c.Duration() > 0 && !cutting {
			break
		}
	}
	return slices.Clone(input[:len(input)-len(rest)]), rest
}

func hasOp(input script.List, op script.Op) bool {
	for c := range input.All {
		if c.Op == op {
			return true
		}
	}
	return false
}
