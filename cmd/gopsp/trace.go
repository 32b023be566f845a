package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/gocmd"
	"github.com/gopsp/gopsp/internal/handover"
	"github.com/gopsp/gopsp/internal/hostfile"
	"github.com/gopsp/gopsp/internal/script"
)

const traceHelp = `Trace builds a game, replays a recording or plays a script with no window, and saves
the run as one web page: its pictures, input, texts, sounds and use of the memory
stick. A script gets an empty memory stick of its own.

The package is the current folder unless one is named. What follows "--" goes to the
game. The exit status is 0 if the page is saved, even if the run that it shows fails.
If the game hangs, press Ctrl+C.`

func runTrace(ctx context.Context, c *call) error {
	page := c.flags.String("o", "", "save the page as `FILE` (default: run.trace.html for run.txt, in the current folder)")
	var gameFlags []string
	if i := slices.Index(c.args, "--"); i >= 0 {
		c.args, gameFlags = c.args[:i], c.args[i+1:]
	}
	args, err := c.parse(2)
	if err != nil {
		return err
	}
	if len(args) == 0 {
		return usageError("name a recording or a script")
	}
	file, pkg := args[0], "."
	if len(args) == 2 {
		pkg = args[1]
	}
	*page = cmp.Or(*page, strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))+".trace.html")

	input, err := script.Load(file) // so that a mistake is reported before the slow build
	if err != nil {
		return err
	}
	if isSameFile(file, *page) {
		return usageError(fmt.Sprintf("-o %s would replace the file that is to be played", *page))
	}
	if err := hostfile.Check(*page); err != nil {
		return err
	}
	html, err := makeTrace(ctx, c, pkg, append([]string{"-headless", playFlag(input, file)}, gameFlags...))
	if err != nil {
		return err
	}
	if err := hostfile.Write(*page, html); err != nil {
		return err
	}
	path, err := filepath.Abs(*page)
	if err == nil {
		fmt.Fprintln(c.stdout, "Saved the trace:", path)
	}
	return err
}

func isSameFile(a, b string) bool {
	first, _ := os.Stat(a) // SameFile is false for a missing file
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// makeTrace builds a game, runs it with some arguments, and returns the trace that it makes.
func makeTrace(ctx context.Context, c *call, pkg string, args []string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "gopsp-trace-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // the system clears what is left
	program, page := gocmd.ProgramPath(dir, "game"), filepath.Join(dir, "trace.html")
	if err := buildHeadless(ctx, pkg, program); err != nil {
		return nil, fmt.Errorf("cannot build %s: %w", pkg, err)
	}
	game := exec.CommandContext(ctx, program, args...)
	game.Stdout, game.Stderr = c.stdout, c.stderr
	game.Env = append(os.Environ(), handover.TraceVariable+"="+page, "GOPSP_MEMSTICK="+filepath.Join(dir, "ms0"), "GOPSP_UPDATE=")
	// A game that is interrupted saves its trace, even if it hangs.
	game.Cancel, game.WaitDelay = func() error { return game.Process.Signal(os.Interrupt) }, 20*time.Second
	runErr := game.Run()
	html, err := os.ReadFile(page)
	switch {
	case !errors.Is(err, fs.ErrNotExist):
		return html, err
	case runErr != nil:
		return nil, fmt.Errorf("the game made no trace: %w", runErr)
	}
	return nil, errors.New("the game made no trace: it must call launcher.Main, of a version of gopsp that has traces")
}

// buildHeadless builds a game without its window, which would need a C compiler.
func buildHeadless(ctx context.Context, pkg, program string) error {
	const nameAndTags = `{{.Name}} headless{{range context.BuildTags}},{{.}}{{end}}` // keeps the tags of GOFLAGS
	out, err := gocmd.Output(exec.CommandContext(ctx, "go", "list", "-find", "-buildvcs=false", "-f", nameAndTags, "--", pkg))
	if err != nil {
		return err
	}
	words := strings.Fields(string(out))
	if len(words) != 2 || words[0] != "main" {
		return errors.New("it is not one main package: name the one that calls launcher.Main")
	}
	_, err = gocmd.Output(exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-ldflags=-w", "-tags="+words[1], "-o", program, "--", pkg))
	return err
}
