package gametest

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/hostfile"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/trace"
)

// maxLoggedLines is how much of a script goes into a test's log.
const maxLoggedLines = 100

// A failedRun is a run that has failed a test, with all that its report needs.
type failedRun struct {
	run  *run.Run
	err  error // nil if the test failed by a check of its own
	hung bool  // the game's goroutine is still in the run, so only a few of its methods are safe

	failedAt []int // if the test went on after it first failed: the frames run by then, and in all
	steps    []trace.Step
	pictures map[string]image.Image // more pictures to save, by the suffixes of their names
}

// report says how a test that failed got there.
func (p *Player) report() {
	p.t.Helper()
	script := p.run.Script()
	if lines := strings.SplitAfter(script, "\n"); len(lines) > maxLoggedLines {
		cut := len(lines) - maxLoggedLines
		script = fmt.Sprintf("# ... %d earlier lines are in the recording\n%s", cut, strings.Join(lines[cut:], ""))
	}
	f := failedRun{run: p.run, err: p.failure, steps: p.past.steps.withLines()}
	if first := p.first; first != nil && first.screen != "" && first.screen != p.run.Explain() {
		p.t.Logf("when the test first failed, %s", first.screen)
		f.failedAt = []int{first.frame, p.Frame()}
	}
	p.t.Logf("the script so far:\n%s", script)
	p.t.Logf("%s", f.report(p.t))
}

// report saves the files that show the failure. It returns, for the test's log, what was on the
// screen, the last input, and the paths of the files.
func (f failedRun) report(t testing.TB) string {
	place, err := newArtifacts(t)
	if err != nil {
		return fmt.Sprintf("%s\nthe trace, the recording and the last picture were not saved: %v", f.explain(), err)
	}
	lines := []string{f.explain()}
	recording := f.run.HungRecording
	if !f.hung {
		recording = f.run.Recording
		lines = append(lines, "last picture: "+savePicture(place.path(".last.png"), f.run.Device().Screen().Image()))
	}
	if d, ok := errors.AsType[*run.Divergence](f.err); ok && d.Frame < f.run.Frames() {
		f.pictures = map[string]image.Image{"diverged": d.Picture}
	}
	for _, name := range slices.Sorted(maps.Keys(f.pictures)) {
		lines = append(lines, fmt.Sprintf("%s picture: %s", name, savePicture(place.path("."+name+".png"), f.pictures[name])))
	}
	text := recording()
	lines = append(lines, "recording, for -replay: "+pathOrError(place.recording(), hostfile.Write(place.recording(), []byte(text))))
	page := place.path(".trace.html")
	lines = append(lines, "trace: "+pathOrError(page, f.saveTrace(page, t.Name(), text)))
	return strings.Join(lines, "\n")
}

func (f failedRun) explain() string {
	if f.hung {
		return f.run.Roll()
	}
	return f.run.Explain()
}

// pathOrError returns where a file is, or why it is not there.
func pathOrError(path string, err error) string {
	if err != nil {
		return fmt.Sprintf("not saved (%v)", err)
	}
	return path
}

// describe returns the text of err, with the stack if it holds a panic.
func describe(err error) string {
	if p, ok := errors.AsType[*engine.PanicError](err); ok {
		return fmt.Sprintf("%v\n\n%s", err, p.Stack)
	}
	return err.Error()
}
