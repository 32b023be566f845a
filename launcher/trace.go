//go:build !js && !shipped

package launcher

import (
	"errors"
	"fmt"
	"os"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/hostfile"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/trace"
)

func (l *launch) beginTrace(out *output) error {
	if old, err := os.Stat(out.path); err == nil && os.SameFile(old, l.inputFile) {
		return fmt.Errorf("%s is the file that is to be played", out.path)
	}
	tracer, path := trace.Follow(l.run), out.path
	write := func(d trace.Details) error {
		draft, err := hostfile.Create(path)
		if err != nil {
			return err
		}
		defer draft.Discard()
		if err := tracer.Write(draft, d); err != nil {
			return err
		}
		return draft.Commit()
	}
	out.alwaysReplaces, out.quiet = true, l.flags.traceOnly
	out.save = func() error { return write(detailsOf(l.failure)) }
	l.traceHang = func(stack string) error {
		err := write(trace.Details{Error: "the game seems to hang\n\n" + stack, Hung: true})
		if err == nil && !l.flags.traceOnly {
			fmt.Println("Saved", path)
		}
		return err
	}
	return hostfile.Check(path)
}

// detailsOf describes for a trace the error that ended a run. For nil it returns the zero Details.
func detailsOf(err error) (d trace.Details) {
	if err == nil {
		return d
	}
	d.Error = err.Error()
	if p, ok := errors.AsType[*engine.PanicError](err); ok {
		d.Error += fmt.Sprintf("\n\n%s", p.Stack)
	}
	if divergence, ok := errors.AsType[*run.Divergence](err); ok {
		d.FailedAt = []int{divergence.Frame}
	}
	return d
}
