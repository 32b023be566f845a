// Package session plays a run for a player. It hands the player the controls when the script is
// over, and acts on the hotkeys that fast-forward, freeze and rewind the game.
package session

import (
	"context"
	"fmt"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// fastForward is how many frames run for one while fast-forwarding.
const fastForward = 8

// PlayOut plays a run with no player and no pacing, to the end of its script. If untilFinished
// is set it goes on from there, with the input as the script left it.
func PlayOut(ctx context.Context, r *run.Run, untilFinished bool) error {
	for r.Stopped() == 0 && ctx.Err() == nil && (r.Playing() || untilFinished) {
		if err := r.Step(script.Fixed); err != nil {
			return err
		}
	}
	return nil
}

// Config is how a [Session] reaches the player. Nothing in it may be nil.
type Config struct {
	Held     func() []handheld.Event // the events that tell a rewound game what the player holds
	Notify   func(text string)
	Progress func(text string) // shows how far slow work is; "" takes that away
	Failed   func(error)       // tells of a rewind that failed
}

// A Session is the engine.Stepper of a run in a window.
type Session struct {
	*run.Run
	config            Config
	began             time.Time
	playerHasControls bool // the script is over
	quitScript        bool // the player has quit while the script played
	fastForwarding    bool
	rewind            rewind
}

// New returns a session of r, which must start before the session is driven.
func New(r *run.Run, c Config) *Session { return &Session{Run: r, config: c, began: time.Now()} }

// Handle passes on a host's event. While a script plays, and in the middle of a rewind, the
// player can only quit. After a rewind the game is told what the player holds.
func (s *Session) Handle(event handheld.Event) {
	if _, quit := event.(handheld.CloseEvent); quit {
		s.quitScript = s.Interrupted()
		s.StopRewind()
	} else if !s.handOverControls() || s.CatchingUp() {
		return
	}
	s.Run.Handle(event)
}

// Step is one turn of the loop: a frame, several if fast-forwarding, or some rewinding or
// catching up.
func (s *Session) Step() error { return s.turn(script.Fixed) }

// StepBy is Step with a measured length.
func (s *Session) StepBy(dt time.Duration) error { return s.turn(dt) }

func (s *Session) turn(length time.Duration) error {
	if s.Stopped().Has(run.Rewinding) {
		s.stepRewind()
		return nil
	}
	if s.CatchingUp() {
		return s.catchUp()
	}
	frames := 1
	if s.fastForwarding {
		frames = fastForward
	}
	for ; frames > 0 && !s.Done() && !s.Paused(); frames-- {
		s.handOverControls()
		if err := s.Run.Step(length); err != nil {
			return err
		}
	}
	return nil
}

// catchUp spends a turn on the frames that the previous build played.
func (s *Session) catchUp() error {
	percent, err := s.CatchUp()
	if !s.CatchingUp() {
		s.config.Progress("")
		s.config.Notify(fmt.Sprint("Reloaded at frame ", s.Frames()))
	} else if time.Since(s.began) >= progressAfter {
		s.config.Progress(fmt.Sprintf("Replaying: %d%%", percent))
	}
	return err
}

// handOverControls gives the player the controls once the script is over, with nothing left
// pressed or paused, and reports whether the player has them.
func (s *Session) handOverControls() bool {
	if !s.playerHasControls && !s.Playing() && !s.Done() {
		s.playerHasControls = true
		s.Device().Controller().ReleaseAll()
		s.Run.Handle(handheld.FocusEvent{Focused: true})
	}
	return s.playerHasControls
}

// Hotkey acts on a hotkey that has gone down or up, if it is one of the session's.
func (s *Session) Hotkey(h buttons.Hotkey, down bool) {
	switch {
	case h == buttons.HotkeyFastForward:
		s.fastForwarding = down
	case h == buttons.HotkeyRewind:
		s.setRewindKey(down)
	case h == buttons.HotkeyStep && down:
		s.AllowStep()
	case h == buttons.HotkeyFreeze && down && s.ToggleFrozen():
		s.config.Notify(fmt.Sprint("Frozen before frame ", s.Frames()))
	}
}

// Input returns the controls as the game sees them: at rest while it is paused.
func (s *Session) Input() buttons.State {
	if s.Stopped().Has(run.Paused) {
		return buttons.State{}
	}
	return s.Engine().Input()
}

// Paused reports whether the loop has nothing to do until an event comes.
func (s *Session) Paused() bool {
	stop := s.Stopped()
	if !s.playerHasControls {
		stop &^= run.Paused // the next turn ends a pause that the script left
	}
	return stop != 0 && !stop.Has(run.Rewinding) && !s.CatchingUp()
}

// Interrupted reports whether some of the script is left to play, or was when the player quit.
func (s *Session) Interrupted() bool { return s.quitScript || s.Playing() && !s.Done() }

// Done reports whether the session is over.
func (s *Session) Done() bool { return s.Stopped().Has(run.Ended | run.Finished) }
