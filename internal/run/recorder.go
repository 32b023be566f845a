package run

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/snapshot"
	"github.com/gopsp/gopsp/internal/stick/record"
)

// checkEvery is how many frames lie between two checksums of the picture in a recording.
const checkEvery = 600

// A recorder is the observer that keeps a run's recording.
type recorder struct {
	picture *picture
	mu      sync.Mutex // guards facts, since a game may use its memory stick from any goroutine
	recorded
}

// recorded is a run so far. A copy of it does not change as the run goes on.
type recorded struct {
	prompts []script.Command // those that differed from the default ones at the start
	log     script.Log
	facts   snapshot.Trail[record.Fact]
	last    *script.Command // the End or Failed line, once the run is over
	failure error           // that ended it
}

func (r *recorder) observe(e *Event) {
	switch c := &e.Command; e.Kind {
	case Frame, FailedFrame:
		r.log.Frame(e.Input)
		if e.Kind == Frame && r.log.Frames%checkEvery == 0 {
			r.log.Add(script.Command{Op: script.Check, Frames: r.log.Frames, Checksum: r.picture.checksum()})
		}
	case Change:
		if c.Op == script.Resume {
			r.log.SetButtons(c.Buttons) // so that a replay has them held, not clicked
		}
		if c.Op != script.Check && c.Op != script.End { // the recorder makes its own
			r.log.Add(*c)
		}
	case Ending:
		r.failure = e.Err
		r.last = new(r.lastLine())
	}
}

func (r *recorder) learn(f record.Fact) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.facts.Append(f)
}

// soFar returns the run up to now.
func (r *recorder) soFar() recorded {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.recorded
}

func (r *recorder) lastLine() script.Command {
	switch {
	case r.last != nil:
		return *r.last
	case r.failure != nil:
		return script.Command{Op: script.Failed, Frames: r.log.Frames}
	}
	return script.Command{Op: script.End, Frames: r.log.Frames, Checksum: r.picture.checksum()}
}

// asScript returns part of r's run as a recording that lacks its last line.
func (r *Run) asScript(part recorded) *script.Script {
	return &script.Script{
		IsRecording: true, Game: r.game.Name, Build: thisBuild(), Seed: r.config.Seed,
		Prompts: part.prompts, Facts: part.facts.Since(0), Commands: part.log.Commands(),
	}
}

// Script returns the seed and the input so far, as a script that a person can read and
// paste into a test.
func (r *Run) Script() string { return r.asScript(r.recorder.soFar()).Input() }

// Recording returns the run so far as the text of a recording.
func (r *Run) Recording() string {
	s := r.asScript(r.recorder.soFar())
	s.Commands = s.Commands.Append(r.recorder.lastLine())
	if r.Err() != nil {
		return fmt.Sprintf("%s # %.200q\n", s.Recording(), r.Err())
	}
	return s.Recording() + "\n"
}

// thisBuild names what decides how a program's floating-point arithmetic rounds.
var thisBuild = sync.OnceValue(func() string {
	arch := runtime.GOARCH
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			if s.Key == "GOAMD64" && s.Value != "v1" {
				arch = runtime.GOARCH + "/" + s.Value
			}
		}
	}
	return arch + " " + runtime.Version()
})
