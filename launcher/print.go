package launcher

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/memstick"
)

// A usageError is a mistake in the command line.
type usageError struct{ error }

// report prints what went wrong, if anything did, and returns the exit status.
func report(err error) int {
	if err == nil {
		return 0
	}
	warn(err.Error())
	if p, ok := errors.AsType[*engine.PanicError](err); ok {
		fmt.Fprintf(os.Stderr, "\n%s", p.Stack)
	}
	if c, ok := errors.AsType[*crash](err); ok {
		fmt.Fprintf(os.Stderr, "\n%s\n", c.advice)
	}
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

func warn(text string) { fmt.Fprintf(os.Stderr, "%s: %s\n", filepath.Base(os.Args[0]), text) }

func say(text string) { fmt.Println(text) }

// realPath returns where a file of the memory stick is on the host.
func realPath(stick *memstick.Stick, path string) string {
	if onHost, ok := stick.HostPath(path); ok {
		return onHost
	}
	return path
}

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}
