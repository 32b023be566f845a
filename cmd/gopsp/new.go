package main

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/gocmd"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/scaffold"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/toolkit"
	"github.com/gopsp/gopsp/internal/commandline"
)

const newHelp = `New makes a small game in DIR, with a picture, a sound and tests that pass. The
game is named after the folder. No file is ever overwritten.

The game uses the version of gopsp that this tool was installed from, or the clone
that it was built in.`

func runNew(ctx context.Context, c *call) error {
	clone := c.flags.String("engine", "", "build the game on the clone of gopsp in `DIR`")
	args, err := c.parse(1)
	if err != nil {
		return err
	}
	if len(args) == 0 || args[0] == "" {
		return usageError("name the game's folder")
	}
	dir := args[0]
	engine, err := findEngine(ctx, *clone)
	if err != nil {
		return err
	}
	if err := scaffold.Create(dir, engine); err != nil {
		return err
	}
	fmt.Fprintf(c.stdout, "Made a game in %s, on gopsp at %v. Next:\n\n", dir, engine)
	if filepath.Clean(dir) != "." {
		fmt.Fprintf(c.stdout, "    cd %s\n", shellPath(dir))
	}
	fmt.Fprintf(c.stdout, "    gopsp run\n    %s\n\nIf it does not build or open, run 'gopsp doctor'.\n", testCommand(ctx))
	return nil
}

// testCommand returns a command that tests a game on this computer.
func testCommand(ctx context.Context) string {
	if choice, err := toolkit.Choose(runtime.GOOS, toolkit.Local(ctx)); err == nil && choice.PlainGoFails {
		return "go test -tags headless ./..."
	}
	return "go test ./..."
}

func findEngine(ctx context.Context, clone string) (*scaffold.Engine, error) {
	if err := gocmd.CheckInstalled(); err != nil {
		return nil, err
	}
	if clone != "" {
		return scaffold.Clone(ctx, clone)
	}
	engine, err := scaffold.Self().Engine(ctx)
	if err != nil {
		return nil, fmt.Errorf("%w\nName a clone of gopsp with -engine DIR", err)
	}
	return engine, nil
}

// shellPath returns path in a form that is safe to paste into sh or PowerShell.
func shellPath(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	return commandline.Quote(path)
}
