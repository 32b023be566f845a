// Package describe learns about a game by running it, with no window and on a memory stick
// that is thrown away.
package describe

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/gocmd"
	"github.com/gopsp/gopsp/internal/handover"
)

// A Run says how to run a game.
type Run struct {
	Program []byte   // built for this machine
	Play    []string // the flags that say what to play, such as -frames=60
	Limit   time.Duration

	// WorkDirs are the folders in which the author may be used to running the game.
	WorkDirs []string
}

// A Report is what a game has told and shown.
type Report struct {
	handover.Description
	Screenshot image.Image // the last frame

	// EmptyDirErr says how the game failed in an empty folder, if it ran only in one of
	// the WorkDirs. Such a game reads files that its package will lack.
	EmptyDirErr error
}

var (
	errHung          = errors.New("the game was still running")
	errNoDescription = errors.New("the game did not describe itself: it must call launcher.Main, " +
		"of a version of gopsp that has \"gopsp build\"\nTo upgrade: go get github.com/gopsp/gopsp@latest")
)

// Game runs a game in an empty folder, as a player's machine would. If it fails there, it is
// tried in each of r.WorkDirs.
func Game(ctx context.Context, r Run) (Report, error) {
	dir, err := os.MkdirTemp("", "gopsp-describe-")
	if err != nil {
		return Report{}, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // the system clears what is left
	if dir, err = filepath.Abs(dir); err != nil {
		return Report{}, err
	}
	program, empty := gocmd.ProgramPath(dir, "game"), filepath.Join(dir, "empty")
	if err := errors.Join(os.WriteFile(program, r.Program, 0o777), os.Mkdir(empty, 0o777)); err != nil {
		return Report{}, err
	}
	report, failure := r.runIn(ctx, program, empty)
	if _, exited := errors.AsType[*exec.ExitError](failure); !exited {
		return report, failure
	}
	for _, workDir := range r.WorkDirs {
		if report, err := r.runIn(ctx, program, workDir); err == nil {
			report.EmptyDirErr = failure
			return report, nil
		}
	}
	return Report{}, failure
}

// runIn runs the program once, in the given folder.
func (r Run) runIn(ctx context.Context, program, folder string) (Report, error) {
	results, err := os.MkdirTemp(filepath.Dir(program), "results-")
	if err != nil {
		return Report{}, err
	}
	description, screenshot := filepath.Join(results, "game.json"), filepath.Join(results, "screenshot.png")
	ctx, cancel := context.WithTimeoutCause(ctx, r.Limit, errHung)
	defer cancel()
	var output tail
	cmd := exec.CommandContext(ctx, program, append([]string{
		"-headless", "-memstick=" + filepath.Join(results, "ms0"), "-screenshot=" + screenshot,
	}, r.Play...)...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = folder, &output, &output, time.Second
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(v string) bool { return strings.HasPrefix(v, "GOPSP_") })
	cmd.Env = append(cmd.Env, handover.DescribeVariable+"="+description)
	err = cmd.Run()
	output = bytes.Replace(output, []byte("Saved "+screenshot+"\n"), nil, 1) // that file is about to go
	switch {
	case errors.Is(context.Cause(ctx), errHung):
		return Report{}, fmt.Errorf("%w after %v with -headless %s, and was stopped%v", errHung, r.Limit, strings.Join(r.Play, " "), output)
	case ctx.Err() != nil:
		return Report{}, ctx.Err()
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return Report{}, fmt.Errorf("the game failed with -headless %s: %w%v", strings.Join(r.Play, " "), err, output)
	}
	return readReport(description, screenshot)
}

func readReport(description, screenshot string) (report Report, err error) {
	data, err := os.ReadFile(description)
	if errors.Is(err, fs.ErrNotExist) {
		return Report{}, errNoDescription
	} else if err == nil {
		err = json.Unmarshal(data, &report.Description)
	}
	if err != nil {
		return Report{}, fmt.Errorf("cannot read the game's description: %w", err)
	}
	if data, err = os.ReadFile(screenshot); err == nil {
		report.Screenshot, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return Report{}, fmt.Errorf("the game ended without a screenshot: %w", err)
	}
	return report, nil
}

// A tail keeps the end of what a game prints.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const limit = 8 << 10
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-limit):]
	return len(p), nil
}

// String returns the text as indented lines, each after a line break.
func (t tail) String() string {
	var text strings.Builder
	for line := range strings.Lines(strings.TrimSpace(string(t))) {
		text.WriteString("\n    " + strings.TrimRight(line, "\r\n"))
	}
	return text.String()
}
