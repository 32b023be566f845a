package run

import (
	"fmt"

	"github.com/gopsp/gopsp/internal/script"
)

// A game may end before its script does. The rest of the input is then dropped, but a restart is
// still carried out, and a look or a capture is never dropped in silence.

// mustBeReached reports whether a run fails if it ends before c is done.
func mustBeReached(c script.Command) bool { return c.Looks() || c.Op.Captures() }

// FramesMissed returns how many frames of the script have not run because the game had ended.
func (r *Run) FramesMissed() int64 { return r.source.missed + missed(r.source.framesLeft()) }

// missed returns how many of the frames that are left at a game's end count as missed. The first
// does not, since it may be the release of the tap that ended the game.
func missed(frames int64) int64 { return max(frames-1, 0) }

// Unreached returns the [Miss] of a run that ends now, if its script still has a look or a capture
// to do. Otherwise it returns nil.
func (r *Run) Unreached() error {
	if c, _, ok := r.source.find(mustBeReached); ok {
		return r.miss(c, fmt.Sprintf("the run ended after %d frames, before this was done", r.Frames()))
	}
	return nil
}

// PlayOut plays all that is left of the script, even if the game has ended before it began.
func (r *Run) PlayOut() error {
	err := r.afterStep(nil)
	for err == nil && r.Playing() {
		err = r.Step(script.Fixed)
	}
	return err
}

// playPastEnd skips the script of a game that has ended to its next restart, if it has one, and
// restarts the game. A look or a capture straight after the end sees the last frame.
func (r *Run) playPastEnd() (err error) {
	s := &r.source
	isGoal := func(c script.Command) bool { return mustBeReached(c) || c.Op == script.Restart }
	for err == nil && r.Ended() {
		goal, skipped, ok := s.find(isGoal)
		switch {
		case !ok:
			return nil
		case skipped > 0 && r.checker.recording != nil && !r.checker.over:
			return nil // the replay has diverged
		case missed(skipped) > 0 && mustBeReached(goal):
			return r.Unreached()
		case goal.Op == script.Restart:
			s.missed += missed(skipped)
			err = r.switchOff() // before the commands on the way change the memory stick
		}
		reached := s.look.underWay
		s.dropFrames()
		for err == nil && !reached {
			c := s.next()
			reached, err = isGoal(c), r.perform(c)
			s.dropFrames()
		}
		if err == nil && s.look.underWay {
			err = r.look()
		}
	}
	return err
}
