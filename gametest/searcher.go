package gametest

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/textfile"
)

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
