package gametest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gopsp/gopsp/gametest/internal/explore"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/seen"
)

const (
	defaultGuidedRuns = 250 // of 4,000 frames: a million

	// shrinkGuidedFrames is lower than shrinkFrames: the input that leads to a failure deep in a
	// game is long, and most changes to it lose the failure.
	shrinkGuidedFrames = 500_000
)

// errReached ends a trial in the frame in which its goal is true.
var errReached = errors.New("the goal is reached")

var errGoalUnrepeatable = errors.New("the search reached the goal, but the same input does not reach it again: " + unrepeatableAdvice)

// searchGuided returns the attempt that failed or reached the goal, played again from the first
// frame, or else the zero attempt. If that second playing ends differently, snapshots may have
// misled the search, so it searches once more without them.
func (x *searcher) searchGuided() (a attempt, covered string) {
	a, covered, confirmed := x.explore(nil)
	if !confirmed {
		a, covered, confirmed = x.explore(fmt.Errorf("%w. Look for %s", explore.ErrNondeterministic, run.NondeterminismCauses))
	}
	if !confirmed && !errors.Is(a.err, errGoalUnrepeatable) {
		a.err = unrepeatable(a.err)
	}
	if x.from != nil && !a.hung {
		covered += x.checkFrom()
	}
	return a, covered
}

// explore does one guided search. If noSnapshots is not nil, it is the reason why the search must
// not use snapshots. The outcome is confirmed if a new game that plays the input from the first
// frame has it too.
func (x *searcher) explore(noSnapshots error) (a attempt, covered string, confirmed bool) {
	t := x.newTrial(x.Seed)
	var givenUp atomic.Bool
	plan := x.plan(t, &givenUp)
	plan.NoSnapshots = noSnapshots
	s := explore.New(plan)
	hung, err := t.watch(x.Patience, s.Run)
	givenUp.Store(true)
	if !hung {
		covered = x.describeCoverage(s.Coverage())
	}

	goalless := *x
	goalless.goal = nil
	if err != nil {
		a = goalless.try(x.Seed, s.Path())
		switch _, stuck := errors.AsType[*explore.StuckError](err); {
		case a.err != nil:
			return goalless.shrink(a, shrinkGuidedFrames), covered, true
		case stuck:
			a.err = fmt.Errorf("a player is stuck after %d frames, with %s on the screen: %w", a.frames, seen.List(a.run.Texts()), err)
			return a, covered, true
		}
		a.err = err
		return a, covered, false
	}

	switch way, reached := s.Goal(); {
	case s.Coverage().Frames == 0:
		a = goalless.try(x.Seed, nil)
		a.err = errors.New("the search ran no frame, since its Prefix leaves the game paused")
	case x.goal != nil && !reached || len(s.Unmet()) > 0:
		a = goalless.try(x.Seed, s.Furthest())
		a.err = cmp.Or(a.err, x.neverReached(s, reached, a.frames))
	case reached:
		if a = x.try(x.Seed, way); a.err == nil {
			a.err = errGoalUnrepeatable
			return a, covered, false
		}
		if !errors.Is(a.err, errReached) {
			a = goalless.shrink(a, shrinkGuidedFrames)
		}
	}
	return a, covered, true
}

// plan returns the search as package explore takes it. The trial t starts its games and counts its
// frames. Once givenUp is set, a search that wakes from a hang ends at its next frame.
func (x *searcher) plan(t *trial, givenUp *atomic.Bool) explore.Plan {
	p := explore.Plan{
		Seed: x.Seed, Input: x.input, Restarts: x.Restarts, Sometimes: slices.Sorted(maps.Keys(x.Sometimes)),
		HasProgress: x.Progress != nil, HasPlace: x.Place != nil, HasEscape: x.Escape != nil, HasGoal: x.goal != nil,
		Tick: func() { t.frames.Add(1) },
	}
	p.Input.Frames = int(min(float64(cmp.Or(x.Runs, defaultGuidedRuns))*float64(x.input.Frames), math.MaxInt/2))
	if x.from != nil {
		p.From = x.from.InputCommands()
	}
	p.Start = func() (*run.Run, error) {
		r := t.newRun()
		err := t.playPrefix(r)
		if err == nil && r.Ended() {
			err = errors.New("the game ended before the search could give it any input")
		}
		if err != nil {
			return nil, errors.Join(err, r.Close())
		}
		return r, nil
	}
	p.Read = func(r *run.Run) (reading explore.Reading, err error) {
		if givenUp.Load() {
			return reading, errors.New("the search was given up as hung")
		}
		err = protect(func() (err error) { reading, err = x.read(r); return err })
		return reading, err
	}
	return p
}

// read calls all of the search's functions.
func (x *searcher) read(r *run.Run) (reading explore.Reading, err error) {
	if err := x.check(r); err != nil {
		return reading, err
	}
	app, e := r.App(), r.Engine()
	if x.Progress != nil {
		if reading.Progress = x.Progress(app, e); math.IsNaN(reading.Progress) {
			return reading, errors.New("the search's Progress is NaN, which is neither more nor less than any other")
		}
	}
	if x.Place != nil {
		reading.Place = x.Place(app, e)
	}
	reading.Escape, reading.Goal = x.Escape != nil && x.Escape(app, e), x.goal != nil && x.goal(app, e)
	for name, holds := range x.Sometimes {
		if holds(app, e) {
			reading.Sometimes = append(reading.Sometimes, name)
		}
	}
	slices.Sort(reading.Sometimes)
	return reading, nil
}

// neverReached returns the error of a search that missed its goal or some of Sometimes. The input
// that leads to its furthest place runs the given number of frames.
func (x *searcher) neverReached(s *explore.Search, reached bool, frames int) error {
	var never []string
	if x.goal != nil && !reached {
		never = append(never, "the goal")
	}
	for _, name := range s.Unmet() {
		never = append(never, fmt.Sprintf("Sometimes[%q]", name))
	}
	c, measure := s.Coverage(), "counting the places on its way"
	if x.Progress != nil {
		measure = fmt.Sprintf("with a Progress of %g", c.Progress)
	}
	return fmt.Errorf("the search never reached %s\nIt got furthest after %d frames, %s. For a longer search, raise Runs",
		strings.Join(never, " or "), frames, measure)
}
