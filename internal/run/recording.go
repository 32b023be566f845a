package run

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/gopsp/gopsp/internal/script"
)

// settings returns a recording with no facts and no commands.
func (r *recorder) settings(prompts script.List) *script.Script {
	return &script.Script{IsRecording: true, Game: r.in.game.Name, Build: thisBuild(), Seed: r.seed, Prompts: prompts}
}

// asScript returns an earlier result of soFar as a recording that lacks its last lines.
func (r *recorder) asScript(part recorded) *script.Script {
	s := r.settings(part.prompts)
	s.Facts, s.Commands = part.Facts.Since(0), part.Log.Commands()
	return s
}

// text returns an earlier result of soFar as the text of a whole recording.
func (r *recorder) text(part recorded, last lastLines) string {
	s := r.asScript(part)
	s.Commands, s.Plays = s.Commands.Append(last.Command), part.Play.Commands(last.Frames, last.sums)
	if part.failure != nil {
		return fmt.Sprintf("%s # %.200q\n", s.Recording(), part.failure)
	}
	return s.Recording() + "\n"
}

// Script returns the seed and the input so far, as a script that a person can read and
// paste into a test. Any goroutine may call it.
func (r *Run) Script() string { return r.SoFar().Input() }

// SoFar returns the recording up to now, without its last lines. Any goroutine may call it.
func (r *Run) SoFar() *script.Script {
	rec := r.current.Load()
	return rec.asScript(rec.soFar())
}

// Recording returns the run so far as the text of a recording.
func (r *Run) Recording() string {
	return r.recorder.text(r.recorder.soFar(), r.recorder.lastLines(false))
}

// HungRecording is [Run.Recording] for any goroutine to call. A frame that is under way is
// its last, and counts as failed.
func (r *Run) HungRecording() string {
	rec := r.current.Load()
	part := rec.soFar()
	return rec.text(part, *cmp.Or(part.last, new(failedAfter(part.Log.Frames))))
}

// OverLimit returns why the recording cannot be replayed, if the game has read more from the
// memory stick than one can hold. Any goroutine may call it.
func (r *Run) OverLimit() error { return r.current.Load().soFar().overLimit }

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
