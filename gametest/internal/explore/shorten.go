package explore

import (
	"cmp"
	"slices"

	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/gametest/internal/sight"
	"github.com/gopsp/gopsp/internal/script"
)

// shorteningFrames is the budget for finding shorter input that leads to the same end.
const shorteningFrames = 200_000

// shortenWayToGoal replaces s.goal with the moment of the simplest input that it finds to reach the
// goal.
func (s *Search) shortenWayToGoal() error {
	// Random input may have reached the goal by a long way round. In a game with few places, the
	// sweeps that are still due may find a direct one.
	for limit := s.player.spent + shorteningFrames/2; !s.HasProgress && s.player.spent < limit; {
		from := s.main.archive.unswept(s.goal.frames)
		if from == nil {
			break
		}
		if err := s.main.tapEach(from); err != nil {
			return err
		}
	}
	reached := func(m *moment) bool { return m.reached }
	s.goal = s.shorten(s.goal, shorteningFrames, reached, reached)
	return nil
}

// A shortener looks for simpler input than that of its best moment.
type shortener struct {
	*Search
	best     *moment
	limit    int                // it gives up when the player has spent this many frames
	stopsAt  func(*moment) bool // the rest of the input is dropped at such a moment
	accepted func(*moment) bool // input is good if it ends at such a moment
}

// shorten returns an accepted moment with the simplest input that it finds in a budget of frames.
// If it finds none that is simpler, that is m.
func (s *Search) shorten(m *moment, frames int, stopsAt, accepted func(*moment) bool) *moment {
	sh := shortener{s, m, s.player.spent + frames, stopsAt, accepted}
	covered, replayed := s.player.eye.Frames, s.player.replayed
	defer func() { s.player.eye.Frames, s.player.replayed = covered, replayed }() // shortening does not count as coverage
	sh.dropDetours(func(m *moment) sight.Key { return m.scene.With(m.numbers.Key()) })
	sh.dropDetours(s.player.placeOf)
	sh.dropDetours(func(m *moment) sight.Key { return m.scene })
	moves.Shrink(sh.best.path(), s.Input.Buttons, func(ms []moves.Move) bool { return sh.try(moves.Commands(ms)) }, sh.exhausted)
	return sh.best
}

func (s *shortener) exhausted() bool { return s.player.spent >= s.limit }

// try plays input, and makes its last moment the best if that is accepted. It skips the steps that
// input shares with the best so far.
func (s *shortener) try(input script.List) bool {
	from := s.main.root
	for _, m := range s.best.chain() {
		step, rest := firstStep(input)
		if !slices.Equal(step, m.input) || !m.isLive() || s.stopsAt(m) {
			break
		}
		from, input = m, rest
	}
	s.player.spent++
	end, err := s.player.play(from, input, func(m *moment, _ sight.View) bool { return !s.stopsAt(m) })
	if err != nil || !s.accepted(end) { // a different failure is left for another search to find
		return false
	}
	s.best = end
	return true
}

// dropDetours cuts out detours, the longest first, until three cuts have failed. Most of the input
// that luck finds is detours. The function where says which moments count as the same.
func (s *shortener) dropDetours(where func(*moment) sight.Key) {
	for misses := 0; misses < 3 && !s.exhausted(); {
		all := detours(s.best.chain(), where)
		if misses >= len(all) {
			return
		}
		if d := all[misses]; !s.try(slices.Concat(d.from.inputSince(nil), s.best.inputSince(d.to))) {
			misses++
		}
	}
}

// A detour is a stretch of input that comes back to where it began, with no more progress.
type detour struct{ from, to *moment }

// detours returns the detours of a chain of moments, the longest first. They do not overlap.
func detours(way []*moment, where func(*moment) sight.Key) (all []detour) {
	const horizon = 4096 // the most steps of one detour
	keys := make([]sight.Key, len(way))
	for i, m := range way {
		keys[i] = where(m)
	}
	for i := 0; i < len(way)-1; i++ {
		from := way[i]
		for j := min(len(way)-2, i+horizon); j > i; j-- {
			if to := way[j]; keys[j] == keys[i] && to.progress <= from.progress && from.isLive() {
				all, i = append(all, detour{from, to}), j
				break
			}
		}
	}
	slices.SortStableFunc(all, func(a, b detour) int { return cmp.Compare(b.to.frames-b.from.frames, a.to.frames-a.from.frames) })
	return all
}
