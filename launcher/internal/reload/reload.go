// Package reload is a game's part in "gopsp run": it takes up the run that the build
// before it left, and leaves its own for the next.
package reload

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/handover"
	"github.com/gopsp/gopsp/internal/run"
)

// The run is saved now and then, in case the game hangs or dies without warning. A long
// recording is saved less often, so that saving takes a small share of the time.
const (
	saveEvery = time.Second
	saveShare = 200
)

// A Tool is "gopsp run" as a game sees it: a [*handover.Link].
type Tool interface {
	SetPhase(handover.Phase) error
	SetState(handover.State) error
	Yielding() bool
}

// A Host is what a game with a window is driven on.
type Host interface {
	handheld.Host
	handheld.SoundPlayer
}

// A Window is a host that has a place on the desktop.
type Window interface {
	Bounds() image.Rectangle
	FullScreen() bool
}

// A Reload is one build's turn. The run is driven on it, in place of its Host, and then
// ended with [Reload.End].
type Reload struct {
	Host
	Tool      Tool
	Before    handover.State // what the build before left; zero if there was none
	Run       *run.Run
	Window    Window // nil if the host has no place to keep
	FromStart bool   // the next build is to start afresh, as it must to play a recording

	playing bool      // the run has caught up, so it replaces the one before
	due     time.Time // for the next save
}

// Follows reports whether a build before this one has played. A nil Reload follows none.
func (r *Reload) Follows() bool { return r != nil && r.Before != handover.State{} }

// Begin tells the tool that the window is open, so that any failure from here on is one to
// wait for a fix of. If the build before was stopped, the run waits for the player.
func (r *Reload) Begin() error {
	r.Run.SetStopped(run.Away, r.Before.Paused && r.Run.CatchingUp())
	return r.Tool.SetPhase(handover.Replaying)
}

// Poll saves the run when that is due, and holds back the events of a player who is away.
func (r *Reload) Poll() ([]handheld.Event, error) {
	events, err := r.Host.Poll()
	if err == nil && !r.playing && !r.Run.CatchingUp() {
		r.playing, err = true, r.Tool.SetPhase(handover.Playing)
	}
	if now := time.Now(); now.After(r.due) && !r.Run.CatchingUp() {
		_ = r.save() // a failure is not worth the game: it is reported if the last save fails too
		r.due = now.Add(max(saveEvery, saveShare*time.Since(now)))
	}
	if !r.playing && slices.Contains(events, handheld.Event(handheld.FocusEvent{Focused: false})) {
		r.Run.SetStopped(run.Away, true) // a run that is catching up cannot be paused
	}
	if r.Run.Stopped().Has(run.Away) {
		first := slices.IndexFunc(events, wakes)
		if first < 0 {
			return nil, err
		}
		r.Run.SetStopped(run.Away, false)
		events = events[first:]
	}
	return events, err
}

// wakes reports whether an event shows that the player is back. A new window may have
// the focus from the start, and then no event says so.
func wakes(event handheld.Event) bool {
	switch e := event.(type) {
	case handheld.FocusEvent:
		return e.Focused
	case handheld.KeyEvent:
		return e.Down
	case handheld.PadEvent:
		return e.Pad.Buttons != 0
	case handheld.ControlsEvent:
		return e.Buttons != 0
	case handheld.PointerEvent, handheld.CloseEvent:
		return true
	}
	return false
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

// save leaves the run so far for the next build. One that has not caught up has less of it
// than is there already.
func (r *Reload) save() error {
	if !r.playing {
		return nil
	}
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
