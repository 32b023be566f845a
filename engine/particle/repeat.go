package particle

import "math"

// longestRun is the seconds after which a run of JGE's that has not ended counts as endless.
const longestRun = 3600

// repeatAsJGE sets when e, which repeats in a file, starts again. JGE has one timer for an emitter's
// life and for its births, and each birth winds it back. So a run lasts until the births have paused
// for about its Duration, and a steady emitter has only one run, and one burst.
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
		if timer > life || now > last.Time+1 && !isSteady {
			e.Duration = min(life+woundBack, maxNumber)
			return
		}
		if now > last.Time+1 {
			break
		}
		if rate := e.Rate.At(now - stepTime); rate > 0 {
			woundBack += math.Floor(timer*rate) / rate
		}
	}
	e.Duration, e.Runs = Forever, 0
}
