package particle

import "math"

// longestRun is how many seconds of JGE's timer are simulated. A run that lasts longer counts as endless.
const longestRun = 3600

// repeatAsJGE sets the Duration and Runs of an emitter whose mode in a file is REPEAT.
//
// JGE has one timer for an emitter's life and for its births. Each birth winds the timer back, and
// the emitter starts again when the timer passes its life. So a run lasts until the births have
// paused for about that long. A steady emitter, whose births never pause so long, has only one run
// and one burst. This function simulates the timer to find out which is the case.
func (e *Emitter) repeatAsJGE() {
	life, last := e.Duration, Key{}
	if len(e.Rate) > 0 {
		last = e.Rate[len(e.Rate)-1]
	}
	isSteady := last.Value*life > 1
	woundBack := 0.0
	for step := 1; step <= longestRun*stepRate; step++ {
		now := float64(float64(step) / stepRate)
		timer := now - woundBack
		isRateFinal := now > last.Time+1
		if timer > life || isRateFinal && !isSteady {
			e.Duration = min(life+woundBack, maxNumber)
			return
		}
		if isRateFinal {
			break
		}
		if rate := e.Rate.At(now - stepTime); rate > 0 {
			woundBack += math.Floor(timer*rate) / rate
		}
	}
	e.Duration, e.Runs = Forever, 0
}
