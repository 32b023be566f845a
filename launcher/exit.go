package launcher

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gopsp/gopsp/engine"
)

// A usageError is a mistake in the command line.
type usageError struct{ error }

// exit ends the program with the outcome of the launch.
func (l *launch) exit(err error) {
	status := report(err)
	if err != nil && !l.flags.headless {
		l.alert(err)
	}
	os.Exit(status)
}

// alert shows a failure in a message box, if the program has no console.
func (l *launch) alert(err error) {
	if l.build.messageBox == nil {
		return
	}
	text := "The game could not start.\n\n"
	if l.started {
		text = "The game has stopped because of an error.\n\n"
	}
	text += fmt.Sprintf("%.600s", err) // a longer box would not fit on the screen
	if c, ok := errors.AsType[*crash](err); ok {
		text += "\n\n" + c.advice
	}
	l.build.messageBox(cmp.Or(l.game.Name, filepath.Base(os.Args[0])), text)
}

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
