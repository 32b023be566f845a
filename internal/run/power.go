package run

import (
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/stick"
)

// A real device stops when its power is cut, but a game here runs on with a dead memory stick. So
// nothing that it does between the cut and a restart is held against it.

// PowerIsOut reports whether the game's last call on its memory stick met a cut of the power.
func (r *Run) PowerIsOut() bool {
	r.recorder.mu.Lock()
	defer r.recorder.mu.Unlock()
	return r.recorder.powerOut
}

// AwaitsPower reports whether the power is out, and the script is going to bring it back.
func (r *Run) AwaitsPower() bool {
	if !r.PowerIsOut() {
		return false
	}
	_, _, restarts := r.source.find(func(c script.Command) bool { return c.Op == script.Restart })
	return restarts
}

// powerOn ends a power cut that has happened. The stick's condition stays.
func (r *Run) powerOn() {
	if !r.catchingUp { // while catching up, the facts stand in for the stick
		_, _ = stick.Of(r.config.MemStick).Do(stick.Request{Op: stick.OpPowerOn}) // a setting cannot fail
	}
}
