package run

import (
	"fmt"
	"slices"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/script"
)

// To catch up is to play frames that were played before, so as to go on from there. The
// game has a private copy of the memory stick meanwhile, and the observers of [Run.Observe] are
// told nothing. At the end of the frames the run hands over: the game gets the stick itself,
// the player's keymap, and a controller at rest.

// Continue returns a run that catches up with a recording, for at most the given number of frames.
// The game may have changed, so the recording's checks are ignored, and made anew.
func Continue(g engine.Game, recording *script.Script, frames int64, c Config) *Run {
	return newCatchingUp(g, recording, frames, false, c)
}

// Earlier returns a new run that catches up with r as it was d earlier, but no further back
// than the first picture. It fails with [ErrDiverged] if its pictures are not those that r had.
func (r *Run) Earlier(d time.Duration) *Run {
	past := r.recorder.asScript(r.recorder.soFar())
	q := newCatchingUp(r.game, past, max(past.Commands.FramesBefore(d), 1), true, r.config)
	q.history.marks, q.checker.mark = slices.Clone(r.history.marksUpTo(q.target)), r.history.markUpTo(q.target)
	return q
}

func newCatchingUp(g engine.Game, recording *script.Script, frames int64, checked bool, c Config) *Run {
	c.Seed = recording.Seed
	r := New(g, c)
	setPrompts(r.device.Controller(), defaultPrompts())
	setPrompts(r.device.Controller(), recording.Prompts)
	r.beginCatchUp(recording, frames, checked)
	return r
}

// beginCatchUp begins to catch up with rest, which follows the frames so far, for at most the given
// number of frames. If checked is true, the run fails unless its pictures match the checks in rest
// and the last mark before its target.
func (r *Run) beginCatchUp(rest *script.Script, frames int64, checked bool) {
	commands, frames := rest.Commands.First(frames, checked)
	r.source = source{rest: commands, length: script.Fixed}
	r.catchingUp, r.target = true, r.recorder.Log.Frames+frames
	r.checker = checker{in: r.instance, recording: rest, mark: r.history.markUpTo(r.target), pictures: verdict{agreed: r.recorder.Log.Frames}}
	r.view.CatchUp(rest.Facts)
}

// Target returns the number of frames that the run has, or had, to catch up with.
func (r *Run) Target() int { return int(r.target) }

// CatchingUp reports whether the run has yet to hand over.
func (r *Run) CatchingUp() bool { return r.catchingUp }

// CatchUp plays a run that has started for about a frame's time, so that a window can have
// its turn, and returns how far the run has come, from 0 to 100. Call it until it fails or
// the run is no longer [Run.CatchingUp]. A game that ends on the way has failed.
func (r *Run) CatchUp() (percent int, err error) {
	for began := time.Now(); err == nil && r.catchingUp && time.Since(began) < 16*time.Millisecond; {
		if !r.Ended() {
			err = r.advance(script.Fixed)
		}
		if err == nil && r.Ended() {
			err = r.playPastEnd()
		}
		if err == nil && r.Ended() {
			err = fmt.Errorf("the game ended after %d of %d frames", r.Frames(), r.target)
		}
		err = r.afterStep(err)
	}
	r.device.Speaker().Advance(0) // so that the last frame's sound is not heard either
	return 100 * r.Frames() / max(r.Target(), 1), err
}

func (r *Run) handOver() error {
	if err := r.view.HandOver(); err != nil {
		return fmt.Errorf("cannot resume: %w", err)
	}
	r.catchingUp, r.checker = false, checker{in: r.instance}
	r.history.marks = r.history.marksUpTo(r.target)
	r.source.length = script.Fixed
	r.source.setDown(0, r.device.Controller())
	r.device.Controller().SetNub(128, 128)
	r.useKeymap()
	return nil
}
