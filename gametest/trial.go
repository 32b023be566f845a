package gametest

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// A trial plays input into a new game, on a goroutine that it watches.
type trial struct {
	game      engine.Game
	seed      uint64
	prefix    *script.Script // or a recording, which brings its memory stick
	rest      *script.Script // may be nil
	patience  time.Duration
	check     func(*run.Run) error            // after every frame; may be nil
	observe   func(*run.Run, run.Event) error // may be nil
	abandoned func() bool                     // may be nil

	watchdog
	prefixFrames atomic.Pointer[int] // how many frames the prefix ran; nil until it is over
	missed       int64               // as in outcome
}

// An outcome is how a trial ended.
type outcome struct {
	run    *run.Run
	err    error
	frames int // that ran and passed their check
	hung   bool

	pastPrefix   bool  // the prefix was played to its end
	prefixFrames int   // how many frames it ran, if so
	missed       int64 // frames of the input that did not run, since the game had ended
}

func (o outcome) failedRun() failedRun {
	return failedRun{run: o.run, err: o.err, hung: o.hung}
}

// try runs t with some moves after its prefix, from their text.
func (t *trial) try(ms []moves.Move) attempt {
	a := attempt{seed: t.seed, moves: ms}
	if t.rest, a.err = script.Parse("script", moves.Text(ms)); a.err == nil {
		a.outcome = t.run()
	}
	return a
}

// newRun returns a run that has not started.
func (t *trial) newRun() *run.Run {
	if t.prefix.IsRecording {
		return run.ReplayUnchecked(t.game, t.prefix, run.Config{})
	}
	return run.New(t.game, run.Config{Seed: t.seed})
}

func (t *trial) run() outcome {
	r := t.newRun()
	if t.observe != nil {
		r.Observe(func(e run.Event) error { return protect(func() error { return t.observe(r, e) }) })
	}
	hung, err := t.watch(t.patience, func() error { return t.play(r) })
	o := outcome{run: r, err: err, frames: int(t.frames.Load()), hung: hung}
	if frames := t.prefixFrames.Load(); frames != nil {
		o.pastPrefix, o.prefixFrames = true, *frames
	}
	if !hung {
		o.missed = t.missed
	}
	return o
}

func (t *trial) play(r *run.Run) error {
	err := t.playPrefix(r)
	if err == nil && t.rest != nil {
		err = t.playRest(r)
	}
	t.missed = r.FramesMissed()
	// If the game has failed already, an error of Destroy is likely only a consequence.
	return cmp.Or(err, r.Close())
}

// playPrefix starts r, and plays the prefix.
func (t *trial) playPrefix(r *run.Run) error {
	err := r.Start()
	if err == nil && !t.prefix.IsRecording { // a recording has begun already
		err = r.Begin(t.prefix)
	}
	if err == nil {
		err = t.playOut(r)
	}
	return err
}

func (t *trial) playRest(r *run.Run) error {
	if r.Ended() && len(t.prefix.Commands) > 0 {
		return fmt.Errorf("the search's Prefix ends the game, after %d frames, so no input can follow it", r.Frames())
	}
	t.prefixFrames.Store(new(r.Frames()))
	if err := r.Begin(t.rest); err != nil {
		return err
	}
	return t.playOut(r)
}

func (t *trial) playOut(r *run.Run) error {
	for r.Playing() && (t.abandoned == nil || !t.abandoned()) {
		before := r.Frames()
		if err := r.Step(script.Fixed); err != nil {
			return err
		}
		if r.Frames() == before {
			continue
		}
		if t.check != nil && isCheckable(r) {
			if err := protect(func() error { return t.check(r) }); err != nil {
				return fmt.Errorf("check after frame %d: %w", before, err)
			}
		}
		t.frames.Add(1)
	}
	return nil
}

// isCheckable reports whether a search's functions may look at the game. They may not just after a
// restart, before the new App has run a frame, nor between a power cut and the restart that follows
// it.
func isCheckable(r *run.Run) bool { return r.Engine().Frame() > 0 && !r.AwaitsPower() }

// protect returns a panic in f as an error.
func protect(f func() error) (err error) {
	defer func() {
		if v := recover(); v != nil {
			cause, ok := v.(error)
			if !ok {
				cause = fmt.Errorf("%v", v)
			}
			err = &engine.PanicError{Err: cause, Stack: debug.Stack()}
		}
	}()
	return f()
}
