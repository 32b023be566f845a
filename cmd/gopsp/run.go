package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/live"
)

const runHelp = `Run builds a game, runs it, and watches its code and assets. When one is saved it
builds the game again, replays the input so far into the new build, and carries on
from the same frame. After a compile error the old build keeps running. After a
crash, the next save carries on.

It needs no C compiler: where cgo cannot build GLFW, the game gets a window that
needs only Go. "gopsp doctor" says which.

The package is the current folder unless one is named. The other arguments go to
the game: "gopsp run . -help" lists its flags. The exit status is the game's.`

// An exitStatus makes the tool exit with a game's status, and print nothing: the game has
// already said what went wrong.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

func runRun(ctx context.Context, c *call) error {
	config := live.Config{Package: ".", Args: c.args, Stdout: c.stdout, Stderr: c.stderr}
	switch {
	case len(c.args) == 0:
	case slices.Contains([]string{"-h", "--h", "-help", "--help"}, c.args[0]):
		_, err := c.parse(0)
		return err
	case !strings.HasPrefix(c.args[0], "-"):
		config.Package, config.Args = c.args[0], c.args[1:]
	}
	if strings.HasSuffix(config.Package, ".go") {
		return usageError(fmt.Sprintf("name the game's folder, not the file %s", config.Package))
	}
	status, err := live.Run(ctx, config)
	if err == nil && status != 0 {
		return exitStatus(status)
	}
	return err
}
