//go:build linux

package e2e_test

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/internal/desktoptest"
)

const helloPackage, probePackage = "../samples/hello", "./testdata/probe"

var programs desktoptest.Builder

func TestMain(m *testing.M) { programs.Main(m) }

// onOneToolkit is for a test of the launcher or the tool, which gains nothing from running
// again with another window.
func onOneToolkit(t *testing.T) {
	t.Helper()
	desktoptest.SkipOn(t, "it runs with GLFW", desktoptest.Ebitengine, desktoptest.SDL2)
}

// A game is a program in its window, with its memory stick in its own folder.
type game struct {
	*desktoptest.Process
	t       *testing.T
	desktop *desktoptest.Desktop
	window  *desktoptest.Window
	seen    int // how many of the probe's events are accounted for
}

// A setup is how a game is run. The zero value is scale 1, with no casing, on a bare X server.
type setup struct {
	desktoptest.Options
	hub        *desktoptest.Hub // nil: an empty one, which hides the machine's own pads
	stick      string           // the memory stick's folder, if not the game's own
	cased      bool             // the casing is shown
	keymap     string           // the text of a file for -keymap
	env, flags []string
}

// writeFile writes a file under a new folder, and returns the folder.
func writeFile(t *testing.T, name, text string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	path := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	return dir
}

func start(t *testing.T, pkg, title string, s setup) *game {
	t.Helper()
	d := desktoptest.Start(t, s.Options)
	if s.hub == nil {
		s.hub = desktoptest.NewHub(t)
	}
	args := append([]string{"-memstick", cmp.Or(s.stick, "."), "-scale", "1"}, s.flags...)
	if !s.cased {
		args = append(args, "-bare")
	}
	if s.keymap != "" {
		args = append(args, "-keymap", filepath.Join(writeFile(t, "keymap.toml", s.keymap), "keymap.toml"))
	}
	p := desktoptest.Run(t, slices.Concat(d.Env(), s.hub.Env(), s.env), programs.Build(t, pkg), args...)
	return &game{Process: p, t: t, desktop: d, window: d.Window(p, title)}
}

// startProbe returns once the probe has the focus and is running frames.
func startProbe(t *testing.T, s setup) *game {
	t.Helper()
	g := start(t, probePackage, "Probe", s)
	g.expect("create")
	g.runFrames(2)
	return g
}

// lines returns the rest of each whole line of output that has the prefix.
func (g *game) lines(prefix string) []string {
	var found []string
	for line := range strings.Lines(g.Stdout()) {
		if strings.HasPrefix(line, prefix) && strings.HasSuffix(line, "\n") {
			found = append(found, line[len(prefix):len(line)-1])
		}
	}
	return found
}

// expect waits for the probe's next events, which must be these and no more.
func (g *game) expect(want ...string) {
	g.t.Helper()
	var got []string
	g.Eventually(func() error {
		if got = g.lines("> ")[g.seen:]; len(got) < len(want) {
			return fmt.Errorf("the game saw %q, want %q", got, want)
		}
		return nil
	})
	if !slices.Equal(got, want) {
		g.t.Fatalf("the game saw %q, want %q", got, want)
	}
	g.seen += len(got)
}

// expectNub waits for the probe's next event, which must move the nub, and
// returns where to.
func (g *game) expectNub() (x, y int) {
	g.t.Helper()
	event := ""
	g.Eventually(func() error {
		events := g.lines("> ")[g.seen:]
		if len(events) == 0 {
			return errors.New("the nub has not moved")
		}
		event = events[0]
		return nil
	})
	if _, err := fmt.Sscanf(event, "nub %d %d", &x, &y); err != nil {
		g.t.Fatalf("the game saw %q, want the nub to move", event)
	}
	g.seen++
	return x, y
}

// runFrames waits until the probe has run n more frames.
func (g *game) runFrames(n int) {
	g.t.Helper()
	want := len(g.lines("frame ")) + n
	g.Eventually(func() error {
		if got := len(g.lines("frame ")); got < want {
			return fmt.Errorf("%d frames ran, want %d", got, want)
		}
		return nil
	})
}

// A frame is what the probe saw in one Update.
type frame struct {
	delta float64
	held  bool // any button
}

func (g *game) frames() []frame {
	g.t.Helper()
	var frames []frame
	for _, line := range g.lines("frame ") {
		var f frame
		if _, err := fmt.Sscan(line, &f.delta, &f.held); err != nil {
			g.t.Fatalf("frame %s: %v", line, err)
		}
		frames = append(frames, f)
	}
	return frames
}

func (g *game) wantCleanExit() {
	g.t.Helper()
	if got := g.Wait(); got != 0 {
		g.t.Fatalf("exit status %d, want 0", got)
	}
}
