package run

// A Stop is a set of reasons why no frame runs. Only Paused is known to the game.
type Stop uint8

// The reasons. A run works out the first three itself, and is given the others.
const (
	Ended    Stop = 1 << iota // the game has ended, failed or been closed
	Finished                  // the run has gone as far as its Config says
	Paused                    // the game's Pause was called, and no script is left to resume it

	Frozen    // the player stopped the frames, to step through them
	InMenu    // the HOME menu is open
	Away      // the game was reloaded while the player was in an editor
	Rewinding // the rewind key is down, or the rewind is not over
)

// Has reports whether s holds any of the reasons.
func (s Stop) Has(reasons Stop) bool { return s&reasons != 0 }

// Stopped returns every reason why [Run.Step] would run no frame now.
func (r *Run) Stopped() Stop {
	if r.Ended() {
		return Ended | r.stops
	}
	stop, playing, c := r.stops, r.source.playing(), &r.config
	if !r.catchingUp && (c.EndWithScript && !playing || r.atLastFrame()) {
		stop |= Finished
	}
	if r.runner.Paused() && !playing {
		stop |= Paused
	}
	if r.steps > 0 {
		stop &^= Frozen
	}
	return stop
}

func (r *Run) atLastFrame() bool { return r.config.MaxFrames > 0 && r.Frames() >= r.config.MaxFrames }

// Ended reports whether the game has ended, failed or been closed, or a replay has diverged.
func (r *Run) Ended() bool { return r.runner == nil || r.runner.Done() }

// SetStopped gives the run a reason to stop, or takes it away.
func (r *Run) SetStopped(reason Stop, stopped bool) {
	if stopped {
		r.stops |= reason
	} else {
		r.stops &^= reason
	}
}

// ToggleFrozen freezes the run or lets it go, and reports whether it is now [Frozen].
func (r *Run) ToggleFrozen() bool {
	r.stops, r.steps = r.stops^Frozen, 0
	return r.stops.Has(Frozen)
}

// AllowStep freezes the run, and lets one more frame run.
func (r *Run) AllowStep() { r.stops, r.steps = r.stops|Frozen, r.steps+1 }
