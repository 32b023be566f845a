package gametest

import (
	"runtime"

	"github.com/gopsp/gopsp/internal/snapshot"
	"github.com/gopsp/gopsp/internal/trace"
)

// maxSteps is how many of a test's calls are kept for its trace. At that many, the older half is
// dropped.
const maxSteps = 20_000

// A step is a call of a Player's method, or several in a row from one line of a test.
type step struct {
	frame  int // how many frames had run before it
	method string
	caller uintptr
}

// steps holds a test's latest steps. A copy of it does not change as the test goes on.
type steps struct {
	all  snapshot.Trail[step]
	last uintptr // the caller of the latest step
}

// withLines returns the steps, each with its file and line.
func (s *steps) withLines() (all []trace.Step) {
	for _, one := range s.all.Since(0) {
		at, _ := runtime.CallersFrames([]uintptr{one.caller}).Next()
		all = append(all, trace.Step{Frame: one.frame, Call: one.method, File: at.File, Line: at.Line})
	}
	return all
}

// A firstFailure is the moment at which a test failed, and then went on.
type firstFailure struct {
	frame  int
	screen string // what the player saw and had pressed
}

// noticeFailure remembers the screen if the test has failed for the first time since the player was
// last called.
func (p *Player) noticeFailure() {
	if p.first == nil && p.t.Failed() {
		p.first = &firstFailure{p.Frame(), p.run.Explain()}
	}
}

// step notes, for the trace, the line of the test that has called a method. That method must call
// step directly.
func (p *Player) step(method string) {
	p.noticeFailure()
	var caller [1]uintptr
	runtime.Callers(3, caller[:])
	s := &p.past.steps
	if caller[0] == s.last {
		return
	}
	if s.all.Len() == maxSteps {
		newer := s.all.Since(maxSteps / 2)
		s.all = snapshot.Trail[step]{}
		s.all.Append(newer...)
	}
	s.last = caller[0]
	s.all.Append(step{p.Frame(), method, caller[0]})
}
