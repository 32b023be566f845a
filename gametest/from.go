package gametest

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// loadFrom reads the recording that From names, and makes a prefix with no input that starts the
// game as the recording did: with its seed, and with its memory stick unless that was empty.
func (x *searcher) loadFrom() (err error) {
	if x.Prefix != "" {
		return errors.New("the search has both a Prefix and From, but a recording begins at the first frame")
	}
	if x.from, err = script.Load(x.From); err != nil {
		return fmt.Errorf("the search's From: %w", err)
	}
	if !x.from.IsRecording {
		return fmt.Errorf("the search's From, %s, is a script, not a recording: give its text as the Prefix", x.From)
	}
	x.prefix = &script.Script{Seed: x.from.Seed, HasSeed: true}
	if _, found := foundOnStick(x.from); found {
		x.prefix = new(*x.from)
		x.prefix.Commands = nil
	} else {
		x.Prefix = fmt.Sprint("seed ", x.from.Seed)
	}
	return nil
}

// checkFrom returns a warning for the log if the game no longer plays the recording of From as it
// did, since the search may then not get where the player got. Changed pictures do no harm.
func (x *searcher) checkFrom() string {
	r := run.Replay(x.game, x.from, run.Config{Refresh: true})
	var dog watchdog
	r.Observe(func(run.Event) error { dog.frames.Add(1); return nil })
	_, err := dog.watch(x.Patience, func() error { return cmp.Or(r.Start(), r.PlayOut(), r.Close()) })
	if d, differs := errors.AsType[*run.Divergence](err); differs {
		return fmt.Sprintf("\n%s no longer plays as it was recorded, from about frame %d: record it again", x.From, d.Frame)
	}
	return ""
}
