package gametest

import (
	"errors"
	"testing"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
)

// A Search says how to look for input that breaks a game. The zero value is ready to use. Every run
// is on a new device with an empty memory stick.
//
// A search is guided in [Reach], and if it sets any of Progress, Place, Escape, Sometimes, Restarts
// and From. A guided search does not start each run anew: it returns to the places that it has
// found, and plays on from there. It plays Runs times Frames frames in all, on one core and with
// one seed of the game, and zero Runs then means 250. Its functions are called after every frame,
// and must not change the game.
type Search struct {
	// Seed decides the input of every run. The game's own seed is Seed in the first
	// run and one more in each after it, unless Prefix has a seed line.
	Seed uint64

	// Runs is how many times the game is played. Zero means 100, with two additions: a run whose
	// game ends before half of its frames are spent starts again, up to 8 times in all, and one
	// more run taps every chord of two and three buttons.
	Runs int

	Frames int // of each run, after Prefix; zero: 4,000

	Prefix  string         // a script or a recording played first, to get past the menus; never shrunk
	Buttons buttons.Button // the buttons to use; zero: all

	NoNub          bool // leave the nub alone
	NoPauses       bool // never pause the game
	FaultyMemStick bool // at times make the memory stick full, ejected or protected

	// Check, if not nil, is called after every frame. An error or a panic in it is a
	// failure. Runs are concurrent, so it must not change what they share.
	Check func(engine.App, *engine.Engine) error

	// Patience is how long one frame, or Create or Destroy, may take before it counts
	// as a hang. Zero means 10 seconds, or a minute under the race detector.
	Patience time.Duration

	// Progress says how far the game has come: more is further. Only the order of its values
	// matters, not their scale. NaN is a failure.
	Progress func(engine.App, *engine.Engine) float64

	// Place names where the game is, so that the search can tell which moments are new to it. If it
	// is nil, a place is the texts on the screen and the menu item in focus.
	Place func(engine.App, *engine.Engine) string

	// Escape finds soft-locks. It is a condition, such as being at the title, that a player must be
	// able to reach from everywhere without a restart. A place from which the search finds no input
	// that makes it true is a failure, unless the game ends there by itself.
	Escape func(engine.App, *engine.Engine) bool

	// Sometimes holds named conditions that must each be true in at least one frame. The search
	// fails if one never is, so that it cannot pass without having got anywhere.
	Sometimes map[string]func(engine.App, *engine.Engine) bool

	// Restarts has the search also switch the device off and on, and cut the power during saves.
	Restarts bool

	// From is the path of a recording. The search plays it, and branches off from moments all
	// along it. A search cannot have both From and Prefix.
	From string
}

func (s *Search) isGuided() bool {
	return s.Progress != nil || s.Place != nil || s.Escape != nil || len(s.Sometimes) > 0 || s.Restarts || s.From != ""
}

// Explore plays random input into g, on all cores, and looks for a panic, an error,
// a failed Check or a hang. It returns the lowest-numbered run that fails, shrunk
// while it fails in the same way, or nil if none does. The result depends on g and
// s alone. A mistake in s is returned as a Failure with no Script. A guided search
// returns the first failure that it meets.
//
// A hang is not shrunk, and its goroutine is left running: Go cannot stop one.
func Explore(g engine.Game, s Search) *Failure {
	x, err := newSearcher(g, s, nil)
	if err != nil {
		return &Failure{Err: err}
	}
	if a, _ := x.search(); a.err != nil {
		return x.failure(a)
	}
	return nil
}

// Monkey is [Explore] in a test. If it finds a failure, it stops the test and saves a trace. In
// either case it logs what the search has covered.
func Monkey(t testing.TB, g engine.Game, s Search) {
	t.Helper()
	searchInTest(t, g, s, nil)
}

// searchInTest stops the test if the search fails. With a goal, it returns the attempt that reached
// it.
func searchInTest(t testing.TB, g engine.Game, s Search, goal condition) (*searcher, attempt) {
	t.Helper()
	x, err := newSearcher(g, s, goal)
	if err != nil {
		t.Fatal(&Failure{Err: err})
	}
	a, covered := x.search()
	if a.err != nil && !errors.Is(a.err, errReached) {
		t.Fatalf("%s\n\n%s\n%s", x.failure(a).inLog(x.guided), a.failedRun().report(t), covered)
	}
	t.Logf("%s", covered)
	return x, a
}
