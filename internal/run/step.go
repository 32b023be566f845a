package run

import (
	"cmp"
	"errors"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/script"
)

// Step runs a frame of the given length, which may be [script.Fixed], unless the run is
// [Run.Stopped]. While a script is playing, that is the script's next frame with the
// script's length, along with the commands before it; if it has only commands left, no
// frame runs.
func (r *Run) Step(length time.Duration) error {
	switch stop := r.Stopped(); {
	case stop.Has(Ended):
		return engine.ErrDone
	case stop != 0:
		return nil
	}
	r.steps = max(r.steps-1, 0)
	err := r.advance(length)
	if err == nil && r.atLastFrame() {
		err = r.Unreached()
	}
	return r.afterStep(err)
}

// advance gives the controller the script's next input, if there is a script, and runs a frame.
func (r *Run) advance(length time.Duration) error {
	if !r.source.playing() {
		return r.frame(length)
	}
	for !r.source.hasFrame() {
		var err error
		if r.source.look.underWay {
			err = r.look()
		} else {
			err = r.perform(r.source.next())
		}
		if err != nil || !r.Playing() {
			return err
		}
	}
	r.source.takeFrame(r.device.Controller())
	if r.runner.Paused() {
		return nil // a script's frames are lost on a paused game
	}
	if err := r.frame(r.source.length); err != nil {
		return err
	}
	return r.watchNow()
}

// frame runs one frame, with the input that the controller holds. Every frame of a run,
// be it played, scripted or caught up with, goes through here.
func (r *Run) frame(length time.Duration) (err error) {
	var began time.Time
	if r.config.Timed {
		began = time.Now()
	}
	r.joinJournals()
	r.input.Length = length
	if length == script.Fixed {
		err = r.runner.Step()
	} else {
		err = r.runner.StepBy(length)
	}
	if err != nil && r.AwaitsPower() {
		err = nil
		r.framesBefore++ // the engine does not count a frame that fails
	}
	r.picture.summed = false
	e := Event{Kind: Frame, Input: r.input}
	if err != nil {
		e.Kind = FailedFrame
		return cmp.Or(err, r.notify(&e))
	}
	if r.config.Timed {
		e.Took = time.Since(began)
	}
	e.Sounds = withFrame(backstage.Sounds(r.device.Speaker()).LastFrame, r.Frames()-1)
	return r.notify(&e)
}

// recordCall records a call of the game's Update, Pause or Resume. It does so before the call,
// which may never return.
func (in *instance) recordCall(call backstage.Call) {
	switch state := in.runner.Engine().Input(); call {
	case backstage.Update:
		in.input.Buttons, in.input.Typed = state.Buttons(), state.Typed()
		in.input.NubX, in.input.NubY = state.Nub()
		in.recorder.beginFrame(in.input)
	case backstage.Pause:
		in.recorder.add(script.Command{Op: script.Pause})
	case backstage.Resume:
		in.recorder.add(script.Command{Op: script.Resume, Buttons: state.Buttons()})
	}
}

// perform carries out a command of the script. If the command has frames, it only gets them ready
// to run.
func (r *Run) perform(c script.Command) error {
	switch stick := r.config.MemStick; {
	case c.Op == script.Pause:
		r.notePause(r.runner.Pause)
		return r.pauseFailure()
	case c.Op == script.Resume:
		r.notePause(r.runner.Resume)
		return r.pauseFailure()
	case c.Op == script.Restart:
		return r.restart()
	case c.Op == script.Screenshot && r.Engine().Frame() == 0:
		return r.miss(c, nothingDrawn)
	case c.Op.Captures():
	case c.ChangesStick() && r.catchingUp: // the facts hold what the game saw of the change
	case c.Op == script.SetCondition:
		stick.SetCondition(c.Condition)
	case c.Op == script.SetCapacity:
		stick.SetCapacity(c.Bytes)
	case c.Op == script.CutPower:
		stick.CutPowerAfter(c.Bytes)
	case c.Op == script.Prompt:
		setPrompts(r.device.Controller(), script.List{}.Append(c))
	case c.Op != script.Check && c.Op != script.End && c.Op != script.Failed:
		r.source.perform(c, r.device.Controller(), r.Engine().Input().Buttons())
		return nil // observers learn of input with each frame
	}
	return r.notify(&Event{Kind: Change, Command: c})
}

// Handle acts on an event from a host, as [engine.Runner.Handle] does.
func (r *Run) Handle(event handheld.Event) {
	if r.Ended() {
		return
	}
	if event == (handheld.FocusEvent{Focused: false}) {
		r.source.down = 0 // the controller lets go of everything
	}
	r.notePause(func() { r.runner.Handle(event) })
}

// notePause calls act, and tells the observers if that paused or resumed the game.
func (r *Run) notePause(act func()) {
	was := r.runner.Paused()
	r.joinJournals()
	act()
	if is := r.runner.Paused(); is != was {
		c := script.Command{Op: script.Pause}
		if was {
			c = script.Command{Op: script.Resume, Buttons: r.Engine().Input().Buttons()}
		}
		_ = r.notify(&Event{Kind: Change, Command: c}) // only a check can fail
	}
}

// pauseFailure returns the error of a game that panicked in Pause or Resume.
func (r *Run) pauseFailure() error {
	if !r.runner.Done() {
		return nil
	}
	if err := r.runner.Step(); !errors.Is(err, engine.ErrDone) { // no frame runs
		return err
	}
	return nil
}

// afterStep must follow anything that may have ended the game or finished a catching up. It goes on
// to the script's next restart, hands over, or ends the run with err, whichever is due.
func (r *Run) afterStep(err error) error {
	if err == nil && r.Ended() {
		err = r.playPastEnd()
	}
	if err == nil && r.catchingUp && !r.source.playing() && !r.Ended() {
		err = r.handOver()
	}
	if err == nil && !r.Ended() {
		return nil
	}
	return r.end(err)
}

// end ends the game with err, which may be nil, and tells the observers unless they have been told.
func (r *Run) end(err error) error {
	if r.runner != nil {
		r.Engine().End()
	}
	if r.recorder.last == nil {
		if more := r.notify(&Event{Kind: Ending, Err: err}); more != nil {
			return errors.Join(err, more)
		}
	}
	return err
}
