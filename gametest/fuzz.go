package gametest

import (
	"testing"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest/internal/moves"
)

// Fuzz makes f a fuzz test of g. Under go test -fuzz, input that reaches new code is
// kept and built on, which finds sequences too long for [Explore] to hit by luck. A
// failure is shrunk and printed as by [Monkey].
//
// The game's seed is s.Seed, s.Frames is an upper limit, and s.Runs is not used. Fuzz
// stops the test if s sets any of the fields of a guided search.
func Fuzz(f *testing.F, g engine.Game, s Search) {
	f.Helper()
	if s.isGuided() {
		f.Fatal("Fuzz cannot use a search's Progress, Place, Escape, Sometimes, Restarts or From, since the fuzzer is guided by the code that runs: use Monkey")
	}
	x, err := newSearcher(g, s, nil)
	if err != nil {
		f.Fatal(err)
	}
	budget, isWorker := shrinkFrames, flagIsSet("test.fuzzworker")
	if isWorker {
		// The fuzzer kills a worker that spends ten seconds on one input.
		budget, x.Patience = shrinkFrames/40, min(x.Patience, 8*time.Second)
	}
	f.Add([]byte{})
	f.Add([]byte{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})                     // a tap of each button
	f.Add([]byte{192, 3, 40, 196, 255, 0, 197, 0, 0, 198, 1, 0, 199, 9, 0}) // other moves
	f.Fuzz(func(t *testing.T, data []byte) {
		a := x.try(s.Seed, moves.Decode(data, x.input))
		if a.err == nil {
			return
		}
		a = x.shrink(a, budget)
		if isWorker { // a worker fails many times while it minimizes the input, so it saves no files
			t.Fatalf("%v\n\n%s", x.failure(a), a.failedRun().explain())
		}
		t.Fatalf("%v\n\n%s", x.failure(a), a.failedRun().report(t))
	})
}
