package run

import (
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/script"
)

// A source takes input from a script. It sets the controller before each frame, as a host's events
// do when no script is playing.
type source struct {
	name   string      // of the script, for errors
	rest   script.List // the commands that have not begun
	look   look
	runs   [3]heldRun // the frames left of the command under way; a Hold needs three: up, down, up
	down   buttons.Button
	length time.Duration // of its frames
	missed int64         // frames that were skipped to get to a restart
}

// A heldRun is some frames with the same buttons down.
type heldRun struct {
	down   buttons.Button
	frames int64
}

// begin replaces what is left of the script with other commands.
func (s *source) begin(name string, commands script.List) {
	s.name, s.rest, s.look, s.runs = name, commands, look{}, [3]heldRun{}
}

func (s *source) playing() bool { return s.hasFrame() || len(s.rest) > 0 || s.look.underWay }

// dropFrames skips what is left of the command under way.
func (s *source) dropFrames() { s.runs = [3]heldRun{} }

// hasFrame reports whether the command under way has a frame left to run.
func (s *source) hasFrame() bool { return s.runs[len(s.runs)-1].frames > 0 }

// framesLeft returns about how many frames the script has yet to run.
func (s *source) framesLeft() int64 {
	_, frames, _ := s.find(func(script.Command) bool { return false })
	return frames
}

// find returns the next command that is wanted, and about how many frames come before it.
func (s *source) find(wanted func(script.Command) bool) (c script.Command, frames int64, found bool) {
	if s.look.underWay && wanted(s.look.Command) {
		return s.look.Command, 0, true
	}
	for _, run := range s.runs {
		frames += run.frames
	}
	for c := range s.rest.All {
		if wanted(c) {
			return c, frames, true
		}
		frames += c.Duration()
	}
	return script.Command{}, frames, false
}

func (s *source) next() (c script.Command) {
	c, s.rest = s.rest.Next()
	return c
}

// perform begins a command that gives input. lastSeen is the buttons that were down in the game's
// last frame.
func (s *source) perform(c script.Command, controller *buttons.Controller, lastSeen buttons.Button) {
	switch c.Op {
	case script.Hold:
		up := s.down &^ c.Buttons
		s.runs = [...]heldRun{{up, 0}, {up | c.Buttons, c.Frames}, {up, 1}}
		if (s.down|lastSeen)&c.Buttons != 0 {
			s.runs[0].frames = 1 // or the game would miss the click
		}
	case script.Set:
		s.setDown(c.Buttons, controller)
		fallthrough
	case script.Wait:
		s.runs = [...]heldRun{{}, {}, {s.down, c.Frames}}
	case script.Press:
		s.setDown(s.down|c.Buttons, controller)
	case script.Release:
		s.setDown(s.down&^c.Buttons, controller)
	case script.Nub:
		controller.SetNub(c.NubX, c.NubY)
	case script.Char:
		controller.Type(c.Text)
	case script.Expect, script.Until, script.Choose, script.Type:
		s.look = look{Command: c, underWay: true}
	case script.Delta:
		s.length = c.Length
	}
}

// takeFrame sets the controller for the next frame of the command under way.
func (s *source) takeFrame(controller *buttons.Controller) {
	for i := range s.runs {
		if run := &s.runs[i]; run.frames > 0 {
			run.frames--
			s.setDown(run.down, controller)
			return
		}
	}
}

func (s *source) setDown(b buttons.Button, controller *buttons.Controller) {
	if b != s.down {
		s.down = b
		controller.Set(b)
	}
}
