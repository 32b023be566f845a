// Package reload is a game's part in "gopsp run": it continues the run that the previous
// build left, and leaves its own for the next.
package reload

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/handover"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// In case the game hangs or dies without warning, its recording is kept in a journal, and
// the rest of its state is saved this often.
const saveEvery = time.Second

// A Tool is "gopsp run" as a game sees it: a [*handover.Link].
type Tool interface {
	SetPhase(handover.Phase) error
	SetState(handover.State) error
	JournalPath() string
	Yielding() bool
}

// A Host is what a game with a window is driven on.
type Host interface {
	handheld.Host
	handheld.SoundPlayer
	handheld.RefreshSleeper
}

// A Window is a host that has a place on the desktop.
type Window interface {
	Bounds() image.Rectangle
	FullScreen() bool
}

// A Reload is the life of one build under the tool. It is a host that wraps another: drive the
// run on the Reload, and then end it with [Reload.End].
type Reload struct {
	Host
	Tool      Tool
	Before    handover.State // what the previous build left; zero if there was none
	Run       *run.Run
	Window    Window      // nil if the host has no place to keep
	FromStart bool        // the next build is to start afresh, as it must to play a recording
	Failed    func(error) // tells of a journal that cannot be written

	playing  bool            // the run has caught up, so it replaces the previous build's
	journal  *script.Journal // nil until the run has caught up, and with FromStart
	nextSave time.Time
}

// Follows reports whether a build before this one has played. A nil Reload follows none.
func (r *Reload) Follows() bool { return r != nil && r.Before != handover.State{} }

// Continue returns a run that catches up with the previous build's. If that build hung or
// died, the frame in which it did is left out.
func (r *Reload) Continue(g engine.Game, c run.Config) (*run.Run, error) {
	recording, err := script.Parse("the run so far", r.Before.Recording)
	if err != nil {
		return nil, err
	}
	frames := int64(math.MaxInt64)
	if recording.Unfinished {
		frames = max(recording.Frames-1, 0)
	}
	return run.Continue(g, recording, frames, c), nil
}

// Begin tells the tool that the window is open. After any later failure the tool waits for the
// author to save a fix. If the previous build was paused, the run waits for the player.
func (r *Reload) Begin() error {
	r.Run.SetStopped(run.Away, r.Before.Paused && r.Run.CatchingUp())
	return r.Tool.SetPhase(handover.Replaying)
}

// Poll saves the run when that is due, and holds back the events of a player who is away.
func (r *Reload) Poll() ([]handheld.Event, error) {
	events, err := r.Host.Poll()
	if err == nil && !r.playing && !r.Run.CatchingUp() {
		r.playing, err = true, r.Tool.SetPhase(handover.Playing)
		r.keepJournal()
	}
	if now := time.Now(); now.After(r.nextSave) && r.playing {
		state := r.state()
		state.Journaled = r.journal != nil && r.journal.Begun()
		_ = r.Tool.SetState(state) // a failure is not worth the game: it is reported if the last save fails too
		r.nextSave = now.Add(saveEvery)
	}
	if !r.playing && slices.Contains(events, handheld.Event(handheld.FocusEvent{Focused: false})) {
		r.Run.SetStopped(run.Away, true) // a run that is catching up cannot be paused
	}
	if r.Run.Stopped().Has(run.Away) {
		first := slices.IndexFunc(events, showsPlayerIsBack)
		if first < 0 {
			return nil, err
		}
		r.Run.SetStopped(run.Away, false)
		events = events[first:]
	}
	return events, err
}

func (r *Reload) keepJournal() {
	if !r.FromStart {
		r.journal = &script.Journal{Path: r.Tool.JournalPath(), Failed: func(err error) {
			r.Failed(fmt.Errorf("the next build will not carry on from here if this one dies: %w", err))
		}}
		r.Run.Keep(r.journal)
	}
}

// showsPlayerIsBack reports whether an event shows that the player is back. A new window may have
// the focus from the start, and then no event says so.
func showsPlayerIsBack(event handheld.Event) bool {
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

// End closes the game, and tells the tool how it ended. If another build is to carry
// on, because the game failed or the tool has one ready, the run is saved for it. What
// Destroy writes is then discarded.
func (r *Reload) End() error {
	if r.journal != nil {
		r.journal.Close()
	}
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

// save leaves the run so far for the next build. A run that has not caught up is not saved,
// since the previous build's recording is longer.
func (r *Reload) save() error {
	if !r.playing {
		return nil
	}
	state := r.state()
	if !r.FromStart {
		state.Recording = r.Run.Recording()
	}
	if err := r.Tool.SetState(state); err != nil {
		return fmt.Errorf("cannot keep the run for the next build: %w", err)
	}
	return nil
}

// state returns all of the state but the recording.
func (r *Reload) state() (s handover.State) {
	if r.Window != nil {
		s.Bounds, s.FullScreen = r.Window.Bounds(), r.Window.FullScreen()
	}
	s.Paused = !r.FromStart && r.Run.Stopped().Has(run.Paused|run.Frozen|run.InMenu|run.Away)
	return s
}
