package gametest

import (
	"cmp"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/gametest/internal/sight"
	"github.com/gopsp/gopsp/internal/run"
)

// The defaults of a search whose Runs is zero. One more run follows, which taps every chord.
const (
	defaultRuns   = 100
	defaultStarts = 8 // how many times one run may start the game
)

// searchBlind plays every run from the first frame, and returns the first that fails, shrunk.
func (x *searcher) searchBlind() (first attempt, covered string) {
	var (
		workers     sync.WaitGroup
		next, limit atomic.Int64 // runs from limit on no longer matter

		// The runs' surveys are added up in the order of the runs, whichever finishes first, so
		// that the sum does not depend on timing.
		mu       sync.Mutex
		survey   sight.Survey
		added    int64                       // how many runs are in survey
		finished = map[int64]*sight.Survey{} // those that wait for their turn
	)
	runs := cmp.Or(x.Runs, defaultRuns+1)
	limit.Store(int64(runs))
	for range min(runtime.GOMAXPROCS(0), runs) {
		workers.Go(func() {
			for n := next.Add(1) - 1; n < limit.Load(); n = next.Add(1) - 1 {
				r := blindRun{searcher: x, n: uint64(n), abandoned: func() bool { return n >= limit.Load() }}
				a := r.play()
				mu.Lock()
				if a.err != nil && n < limit.Load() {
					first = a
					limit.Store(n)
				}
				finished[n] = &r.eye.Survey
				if a.hung {
					finished[n] = new(sight.Survey) // a hung game may yet wake, and write to its survey
				}
				for ; finished[added] != nil && added <= limit.Load(); added++ {
					survey.Add(finished[added])
					delete(finished, added)
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	if first.err != nil {
		first = x.shrink(first, shrinkFrames)
	}
	return first, describeSurvey(&survey, "")
}

// A blindRun is one run of a search that is not guided.
type blindRun struct {
	*searcher
	n         uint64      // its number, from 0
	abandoned func() bool // a run with a lower number has failed
	eye       sight.Eye
}

// play returns the run's last attempt.
func (r *blindRun) play() (a attempt) {
	rng := rand.New(rand.NewPCG(r.Seed, r.n+1)) // stream 0 is the game's
	maxStarts := 1
	if r.Runs == 0 {
		maxStarts = defaultStarts
	}
	if r.Runs == 0 && r.n == defaultRuns {
		return r.tapAll(moves.Chords(rng, r.input.Buttons, 2, 3))
	}
	for starts, frames := 0, 0; starts < maxStarts && 2*frames < r.input.Frames && a.err == nil && !r.abandoned(); starts++ {
		a = r.try(moves.Random(rng, r.input))
		frames += a.frames
	}
	return a
}

// tapAll plays taps. Whenever the game ends, it starts a new one for the taps that are left.
func (r *blindRun) tapAll(taps []moves.Move) (a attempt) {
	for len(taps) > 0 && a.err == nil && !r.abandoned() {
		a = r.try(taps[:min(len(taps), (r.input.Frames+1)/2)])
		played := (a.frames - a.prefixFrames + 1) / 2
		taps = taps[min(max(played, 1), len(taps)):]
	}
	return a
}

func (r *blindRun) try(ms []moves.Move) attempt {
	t := r.newTrial(r.Seed + r.n)
	t.abandoned = r.abandoned
	t.check = func(game *run.Run) error {
		r.eye.Look(game)
		return r.check(game)
	}
	r.eye.Jump(sight.Focus{})
	return t.try(ms)
}
