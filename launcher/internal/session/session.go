// Package session is one sitting with a game: it plays the script, if there is one,
// and then hands the controls to the player.
package session

import (
	"context"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/replay"
)

// A Session is an [engine.Stepper].
type Session struct {
	runner *engine.Runner
	script *replay.Player
	frames int  // when to end, or 0 for never
	live   bool // the player has the controls
}

// Start starts g. If frames is not 0, the session ends after that many.
func Start(g engine.Game, c engine.Config, script *replay.Script, frames int) (*Session, error) {
	r, err := engine.Start(g, c)
	if err != nil {
		return nil, err
	}
	s := &Session{runner: r, script: replay.NewPlayer(r), frames: frames}
	s.script.Begin(script)
	return s, nil
}

// PlayOut runs the session to its end with no player and no pacing. If the script
// ends before the frame limit, the input stays as the script left it.
func (s *Session) PlayOut(ctx context.Context) error {
	for !s.Done() && ctx.Err() == nil {
		var err error
		switch {
		case s.script.Playing():
			err = s.script.Step()
		case s.frames > 0 && !s.runner.Paused():
			err = s.runner.Step()
		default:
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Handle passes on a host's event. While a script plays, the player can only quit.
func (s *Session) Handle(event handheld.Event) {
	if _, quit := event.(handheld.CloseEvent); quit || s.takeOver() {
		s.runner.Handle(event)
	}
}

// Step runs a frame.
func (s *Session) Step() error {
	if s.takeOver() {
		return s.runner.Step()
	}
	return s.script.Step()
}

// StepBy runs a frame of a measured length. A script's frames keep their own, so
// that it plays the same in every loop.
func (s *Session) StepBy(dt time.Duration) error {
	if s.takeOver() {
		return s.runner.StepBy(dt)
	}
	return s.script.Step()
}

// takeOver gives the player the controls once the script is over, with nothing left
// pressed or paused, and reports whether the player has them.
func (s *Session) takeOver() bool {
	if !s.live && !s.script.Playing() {
		s.live = true
		s.Device().Controller().ReleaseAll()
		s.runner.Resume()
	}
	return s.live
}

// Paused reports whether the session has nothing to do until an event comes.
func (s *Session) Paused() bool { return s.live && s.runner.Paused() }

// Done reports whether the game has ended or run all its frames.
func (s *Session) Done() bool {
	return s.runner.Done() || s.frames > 0 && s.runner.Engine().Frame() >= s.frames
}

// Device returns the device that the game runs on.
func (s *Session) Device() *handheld.Device { return s.runner.Device() }

// Close ends the game and calls its Destroy.
func (s *Session) Close() error { return s.runner.Close() }
