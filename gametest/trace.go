package gametest

import (
	"bytes"
	"errors"

	"github.com/gopsp/gopsp/internal/hostfile"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/trace"
)

// saveTrace plays the recording again to make the trace, so that a test which passes
// pays nothing for one.
func (f failedRun) saveTrace(path, title, recordingText string) error {
	recording, err := script.Parse("the recording", recordingText)
	if err != nil {
		return err
	}
	var dog watchdog
	d := trace.Details{Title: title, FailedAt: f.failedAt, Steps: f.steps, Hung: f.hung, OnFrame: func() { dog.frames.Add(1) }}
	d.Error = "A check of the test's own has failed. Its message is in the test's log."
	if f.err != nil {
		d.Error = describe(f.err)
	}
	if divergence, ok := errors.AsType[*run.Divergence](f.err); ok {
		d.FailedAt = []int{divergence.Frame}
	}
	if !f.hung {
		d.Last = f.run.Device().Screen().Image()
	}
	var page bytes.Buffer
	hung, err := dog.watch(defaultPatience(), func() error { return trace.Replay(&page, f.run.Game(), recording, d) })
	switch {
	case hung:
		return errors.New("the game hangs when it is played again")
	case err != nil:
		return err
	}
	return hostfile.Write(path, page.Bytes())
}
