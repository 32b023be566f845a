package gametest

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/textfile"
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

// search returns the attempt that failed or reached the goal, if any did, and a summary for the
// test's log.
func (x *searcher) search() (a attempt, covered string) {
	if x.guided {
		return x.searchGuided()
	}
	return x.searchBlind()
}

type condition = func(engine.App, *engine.Engine) bool

// A searcher is a Search that is valid and has its defaults filled in.
type searcher struct {
	Search
	game   engine.Game
	input  moves.Range
	prefix *script.Script

	guided bool
	goal   condition      // of Reach, or nil
	from   *script.Script // nil without From
}

func newSearcher(g engine.Game, s Search, goal condition) (*searcher, error) {
	if s.Runs < 0 || s.Frames < 0 || s.Patience < 0 {
		return nil, fmt.Errorf("the search's Runs (%d), Frames (%d) and Patience (%v) must not be negative", s.Runs, s.Frames, s.Patience)
	}
	if odd := s.Buttons &^ buttons.All; odd != 0 {
		return nil, fmt.Errorf("the search's Buttons has bits that are no button: %#x", uint32(odd))
	}
	for name, f := range s.Sometimes {
		if f == nil {
			return nil, fmt.Errorf("the search's Sometimes[%q] is nil", name)
		}
	}
	s.Patience = cmp.Or(s.Patience, defaultPatience())
	x := &searcher{Search: s, game: g, guided: s.isGuided() || goal != nil, goal: goal, input: moves.Range{
		Buttons: cmp.Or(s.Buttons, buttons.All), Frames: cmp.Or(s.Frames, 4000),
		Nub: !s.NoNub, Pauses: !s.NoPauses, Faults: s.FaultyMemStick,
	}}
	var err error
	if s.From != "" {
		err = x.loadFrom()
	} else {
		x.prefix, err = script.Parse("Prefix", s.Prefix)
	}
	if err != nil {
		return nil, err
	}
	if x.prefix.IsRecording {
		x.Prefix = asPrefix(x.prefix)
	}
	if x.Prefix = strings.TrimSpace(textfile.DecodeLegacy(x.Prefix)); x.Prefix != "" {
		x.Prefix += "\n"
	}
	return x, nil
}

// asPrefix changes a recording so that more input can follow it, and returns its input as a script.
func asPrefix(recording *script.Script) string {
	paused := false // a recording ends paused if its window lost the focus
	for c := range recording.Commands.All {
		paused = c.Op == script.Pause || paused && c.Op != script.Resume && c.Op != script.Restart
	}
	recording.HasSeed = true
	if paused {
		recording.Commands = recording.Commands.Append(script.Command{Op: script.Resume})
	}
	if path, ok := foundOnStick(recording); ok {
		return fmt.Sprintf("# The recording found %q on the memory stick. This script needs it there too.\n%s", path, recording.Input())
	}
	return recording.Input()
}

// foundOnStick returns the first path at which a recorded game found something that an empty
// memory stick lacks.
func foundOnStick(recording *script.Script) (path string, ok bool) {
	for _, fact := range recording.Facts {
		if path, found := fact.Found(); found {
			return path, true
		}
	}
	return "", false
}

// An attempt is some input and what came of it.
type attempt struct {
	seed  uint64
	moves []moves.Move
	outcome
}

// text returns the whole script of a.
func (x *searcher) text(a attempt) string {
	if x.prefix.HasSeed {
		return x.Prefix + moves.Text(a.moves)
	}
	return fmt.Sprintf("seed %d\n%s%s", a.seed, x.Prefix, moves.Text(a.moves))
}

// try plays the prefix and ms, from the text that a Failure would hold.
func (x *searcher) try(seed uint64, ms []moves.Move) attempt { return x.newTrial(seed).try(ms) }

// newTrial returns a trial that plays the prefix, and calls the search's functions after each
// frame.
func (x *searcher) newTrial(seed uint64) *trial {
	if x.prefix.HasSeed {
		seed = x.prefix.Seed
	}
	t := &trial{game: x.game, seed: seed, prefix: x.prefix, patience: x.Patience}
	if x.Check != nil || x.guided {
		t.check = func(r *run.Run) error {
			if t.prefixFrames.Load() == nil { // the prefix is still playing
				return x.check(r)
			}
			reading, err := x.read(r)
			if err == nil && reading.Goal {
				return errReached
			}
			return err
		}
	}
	return t
}

func (x *searcher) check(r *run.Run) error {
	if x.Check == nil {
		return nil
	}
	return x.Check(r.App(), r.Engine())
}
