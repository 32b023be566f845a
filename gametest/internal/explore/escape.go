package explore

import (
	"fmt"

	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/gametest/internal/sight"
	"github.com/gopsp/gopsp/internal/script"
)

// Budgets, in frames, for finding a way to make Escape true. The first two do not count replays,
// or a game that has no snapshots would get too few tries.
const (
	fullEffort            = 200_000 // before a moment counts as stuck
	quickEffort           = 8000    // before it seems stuck, while its input is being shortened
	stuckShorteningFrames = 400_000 // for all of one round of that shortening
)

// A StuckError is the error of a moment from which Escape could not be made true.
type StuckError struct {
	spent, tries int // frames and excursions
	idle         int // the frames of the one excursion that only waited
}

func (e *StuckError) Error() string {
	return fmt.Sprintf("no input that was tried makes Escape true from there: %d tries in %d frames, and one of them a wait of %d frames", e.tries, e.spent, e.idle)
}

// exits holds the input that has led to Escape so far, to be tried first from other moments.
type exits struct {
	from    map[sight.Key]exit // by the scene that each begins in
	checked int                // how many moments have been found not to be stuck
}

// An exit is the input from a moment to a descendant in which Escape is true.
type exit struct{ from, escape *moment }

const maxExits = 1024

// checkEscape looks for an exit from a moment of the archive that has not been checked. At times it
// takes the latest moment instead, since moments with the same screen may differ in what they hide.
func (s *Search) checkEscape() error {
	m := s.latest
	for range 8 {
		if len(s.main.archive.filled) == 0 || m.isLive() && s.oneIn(12) {
			break
		}
		if c := s.main.archive.randomCell(); !c.checked {
			m, c.checked = c.moment, true
			break
		}
	}
	if !m.isLive() || m.escaped {
		return nil
	}
	stuck, err := s.findExit(m, fullEffort)
	if stuck == nil {
		s.exits.checked++
		return err
	}
	return s.shortenWayToStuck(m, stuck)
}

// findExit explores from m until Escape is true, or it has spent the effort. It returns no
// StuckError if there is an exit, or if the game ends there by itself. The other error is a failure
// of the game.
func (s *Search) findExit(m *moment, effort int) (*StuckError, error) {
	x, began := s.newExploration(m), s.player.newFrames()
	x.newScenes, x.climb.spentAtFurthest = []*moment{m}, s.player.spent
	tactics, idle := x.tactics(), 0
	for x.escape == nil && s.player.newFrames()-began < effort {
		var err error
		switch {
		case len(x.newScenes) > 0:
			err = x.tryKnownExit()
		case idle == 0 && s.player.newFrames()-began > effort/20:
			// One long wait, since the way out may be a timer, or the game may end by itself.
			var end *moment
			idle = effort / 4
			end, err = x.excursion(m, moves.Of(script.List{}.Append(script.Command{Op: script.Wait, Frames: int64(idle)})))
			if err == nil && end.stopped {
				return nil, nil
			}
		default:
			err = s.takeTurn(tactics)
		}
		if err != nil {
			return nil, err
		}
	}
	if x.escape == nil {
		return &StuckError{spent: s.player.newFrames() - began, tries: x.tries, idle: idle}, nil
	}
	s.exits.add(m, x.escape)
	return nil, nil
}

// tryKnownExit takes the latest of the new scenes, and plays the exit that is known from there, if
// any.
func (x *exploration) tryKnownExit() (err error) {
	m := x.newScenes[len(x.newScenes)-1]
	x.newScenes = x.newScenes[:len(x.newScenes)-1]
	if e, known := x.exits.from[m.scene]; known {
		_, err = x.excursion(m, moves.Of(e.escape.inputSince(e.from)))
	}
	return err
}

// add notes an exit for every scene between two moments.
func (e *exits) add(from, escape *moment) {
	if e.from == nil || len(e.from) > maxExits {
		e.from = map[sight.Key]exit{}
	}
	noted := map[sight.Key]bool{}
	for m := escape.parent; m != from.parent; m = m.parent {
		if !noted[m.scene] {
			e.from[m.scene], noted[m.scene] = exit{m, escape}, true
		}
	}
}

func (s *Search) seemsStuck(m *moment) bool {
	if !m.isLive() || m.escaped {
		return false
	}
	stuck, _ := s.findExit(m, quickEffort) // a different failure is left for another search to find
	return stuck != nil
}

func never(*moment) bool { return false }

// shortenWayToStuck looks for shorter input than m's that also leaves the player stuck. It makes
// the best the search's path, and returns its error.
func (s *Search) shortenWayToStuck(m *moment, stuck *StuckError) error {
	for range 3 {
		shorter := s.shorten(m, stuckShorteningFrames, never, s.seemsStuck)
		// seemsStuck is slow, so that did not get far. Asking only that the input end in the same
		// place is quick, and needs seemsStuck just once.
		place := s.player.placeOf(shorter)
		inSamePlace := func(end *moment) bool { return s.player.placeOf(end) == place }
		if same := s.shorten(shorter, shorteningFrames, never, inSamePlace); s.seemsStuck(same) {
			shorter = same
		}
		if shorter == m {
			break
		}
		// If the full effort finds an exit after all, the exit is remembered, and the next round
		// is not fooled by it.
		still, err := s.findExit(shorter, fullEffort)
		if err != nil {
			return err
		}
		if still != nil {
			m, stuck = shorter, still
			break
		}
	}
	if err := s.player.audit(m); err != nil {
		return err
	}
	s.player.destination.Store(m)
	return stuck
}
