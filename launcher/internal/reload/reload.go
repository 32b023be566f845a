// Package reload is a game's part in "gopsp run": it takes up the run that the build
// before it left, and leaves its own for the next.
//
// A build's turn is [Reload.CatchUp] if it follows another, then [Reload.Keep] while the
// player plays, and [Reload.End].
package reload

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/handover"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// slow is how long a replay takes before its progress is worth showing.
const slow = 300 * time.Millisecond

// A Tool is "gopsp run" as a game sees it: a [*handover.Link].
type Tool interface {
	SetPhase(handover.Phase) error
	SetState(handover.State) error
	Yielding() bool
}

// A Window is a host that has a place on the desktop.
type Window interface {
	Bounds() image.Rectangle
	FullScreen() bool
}

// A Reload is one build's turn.
type Reload struct {
	Tool   Tool
	Before handover.State // what the build before left; zero if there was none

	// These must be set before the turn begins.
	Run       *run.Run
	Window    Window // nil if the host has no place to keep
	FromStart bool   // the next build is to start afresh, as it must to play a recording
}

// Follows reports whether a build before this one has played.
func (r *Reload) Follows() bool { return r.Before != handover.State{} }

// Recording returns the run that the build before left, or nil if there is none.
func (r *Reload) Recording() (*script.Script, error) {
	if r.Before.Recording == "" {
		return nil, nil
	}
	return script.Parse("the run so far", r.Before.Recording)
}

// Opened tells the tool that the window is open, so that any failure from here on is one to
// wait for a fix of.
func (r *Reload) Opened() error { return r.Tool.SetPhase(handover.Replaying) }

// CatchUp starts the run, and plays the frames of the build before into it. If it does not
// get to their end, as when it fails or is told to stop, it ends the turn and reports false.
// The recording of the build before is then kept.
func (r *Reload) CatchUp(ctx context.Context, h handheld.Host, progress func(text string)) (caughtUp bool, err error) {
	away, closed := r.Before.Paused, false
	err = r.explain(r.Run.Start())
	for began := time.Now(); err == nil && !closed && ctx.Err() == nil; {
		var percent int
		if percent, err = r.Run.CatchUp(); err != nil {
			err = r.explain(err)
			break
		}
		if !r.Run.CatchingUp() {
			progress("")
			r.Run.SetStopped(run.Away, away)
			if err = h.Present(r.Run.Device().Screen().Image()); err == nil { // no frame may follow
				return true, nil
			}
			break
		}
		if time.Since(began) > slow {
			progress(fmt.Sprintf("Replaying: %d%%", percent))
		}
		var events []handheld.Event
		events, err = h.Poll()
		for _, event := range events {
			if focus, ok := event.(handheld.FocusEvent); ok {
				away = r.Before.Paused || !focus.Focused
			}
			closed = closed || event == handheld.CloseEvent{}
		}
	}
	if err != nil || r.Tool.Yielding() && !closed {
		return false, errors.Join(err, r.Run.Abandon())
	}
	return false, errors.Join(r.Run.Close(), r.Tool.SetPhase(handover.Over))
}

// explain words an error of the game while it catches up. It keeps nil.
func (r *Reload) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the new build cannot replay the %d frames so far, which are kept for the next save: %w", r.Run.Target(), err)
}

// End closes the game, and tells the tool how its turn ended. If another build is to carry
// on, because the game failed or the tool has one ready, the run is saved for it. What
// Destroy writes is then discarded.
func (r *Reload) End() error {
	over := r.Run.Stopped().Has(run.Ended | run.Finished)
	if r.Run.Err() != nil || r.Tool.Yielding() && !over {
		return errors.Join(r.save(), r.Run.Abandon())
	}
	err := r.Run.Close()
	if r.Run.Err() != nil { // only Close tells of a panic in Pause or Resume
		return errors.Join(err, r.save())
	}
	return errors.Join(err, r.Tool.SetPhase(handover.Over))
}

// save leaves the run so far for the next build.
func (r *Reload) save() error {
	var state handover.State
	if r.Window != nil {
		state.Bounds, state.FullScreen = r.Window.Bounds(), r.Window.FullScreen()
	}
	if !r.FromStart {
		state.Recording = r.Run.Recording()
		state.Paused = r.Run.Stopped().Has(run.Paused | run.Frozen | run.InMenu | run.Away)
	}
	if err := r.Tool.SetState(state); err != nil {
		return fmt.Errorf("cannot keep the run for the next build: %w", err)
	}
	return nil
}
