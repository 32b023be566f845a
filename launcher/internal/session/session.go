// Package session is one sitting with a game: it plays the script, if there is one,
// hands the controls to the player, and lets the player freeze, hurry or rewind the frames.
package session

import (
	"context"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/replay"
)

// fastForward is how many frames run for one while fast-forwarding.
const fastForward = 8

// Config says how long a [Session] lasts, and who watches it.
type Config struct {
	Frames      int  // it ends after this many, unless that is 0
	EndAtScript bool // it ends with the script, instead of handing over
	AfterFrame  func()
	Rewind      *Rewind // nil: it never rewinds
}

// A Session is an engine.Stepper around a game that has started.
type Session struct {
	game   *replay.Player
	config Config
	live   bool // the player has the controls
	err    error

	frozen, fast bool
	steps        int // asked for while frozen
	suspended    bool

	measuring bool // the next frame
	cost      Cost

	rewinder
}

// New returns a session of game, whose script has begun.
func New(game *replay.Player, c Config) *Session { return &Session{game: game, config: c} }

// PlayOut runs the session to its end with no player and no pacing. If the script
// ends before the frame limit, the input stays as the script left it.
func (s *Session) PlayOut(ctx context.Context) error {
	for !s.Done() && ctx.Err() == nil && (s.game.Playing() || s.config.Frames > 0 && !s.game.Paused()) {
		if err := s.frame(s.game.Step); err != nil {
			return err
		}
	}
	return nil
}

// Handle passes on a host's event. While a script plays, the player can only quit.
func (s *Session) Handle(event handheld.Event) {
	if _, quit := event.(handheld.CloseEvent); quit || s.takeOver() {
		s.game.Handle(event)
	}
}

// Step runs a frame: none if frozen or rewinding, and several if fast-forwarding.
func (s *Session) Step() error { return s.tick(s.game.Step) }

// StepBy is Step with a measured length.
func (s *Session) StepBy(dt time.Duration) error {
	return s.tick(func() error { return s.game.StepBy(dt) })
}

func (s *Session) tick(step func() error) error {
	frames := 1
	switch {
	case s.rewinding():
		s.rewind()
		return nil
	case s.suspended:
		frames = 0
	case s.frozen:
		frames, s.steps = s.steps, 0
	case s.fast:
		frames = fastForward
	}
	for ; frames > 0 && !s.Done(); frames-- {
		s.takeOver()
		if err := s.frame(step); err != nil {
			return err
		}
	}
	return nil
}

func (s *Session) frame(step func() error) error {
	before := s.game.Engine().Frame()
	var began time.Time
	if s.measuring {
		began = time.Now()
	}
	if err := step(); err != nil {
		s.err = err
		return err
	}
	if s.game.Engine().Frame() != before {
		if s.measuring {
			s.measure(began)
		}
		if s.config.Rewind != nil && s.game.Engine().Frame()%markEvery == 0 {
			s.game.Mark()
		}
		s.config.AfterFrame()
	}
	return nil
}

// takeOver gives the player the controls once the script is over, with nothing left
// pressed or paused, and reports whether the player has them.
func (s *Session) takeOver() bool {
	if !s.live && !s.game.Playing() && !s.Done() {
		s.live = true
		s.Device().Controller().ReleaseAll()
		s.game.Handle(handheld.FocusEvent{Focused: true})
	}
	return s.live
}

// ToggleFreeze stops or starts the frames, and reports whether they are now stopped.
// Unlike a pause, the game does not know of it.
func (s *Session) ToggleFreeze() bool {
	s.frozen, s.steps = !s.frozen, 0
	return s.frozen
}

// StepOnce freezes the session, and lets one frame run.
func (s *Session) StepOnce() {
	s.frozen = true
	s.steps++
}

// SetFastForward says whether frames run several at a time.
func (s *Session) SetFastForward(on bool) { s.fast = on }

// SetSuspended stops all frames, or lets them go. It holds up a script too, which a
// loss of focus does not.
func (s *Session) SetSuspended(on bool) { s.suspended = on }

// Input returns the controls as the game sees them: at rest while it is paused.
func (s *Session) Input() buttons.State {
	if s.game.Paused() {
		return buttons.State{}
	}
	return s.game.Engine().Input()
}

// Paused reports whether the session has nothing to do until an event comes.
func (s *Session) Paused() bool {
	return !s.rewinding() && (s.suspended || s.live && s.game.Paused() || s.frozen && s.steps == 0)
}

// Done reports whether the session is over.
func (s *Session) Done() bool {
	return s.game.Done() || s.config.EndAtScript && !s.game.Playing() ||
		s.config.Frames > 0 && s.game.Engine().Frame() >= s.config.Frames
}

// Err returns the error with which a frame failed, if one did. Other errors of a
// session are not the game's fault.
func (s *Session) Err() error { return s.err }

// Device returns the device that the game runs on.
func (s *Session) Device() *handheld.Device { return s.game.Device() }
