//go:build linux

package e2e_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/e2e/internal/form"
	"github.com/gopsp/gopsp/internal/desktoptest"
)

const formPackage = "./internal/form/play"

// startForm returns once the form has the focus and is running frames.
func startForm(t *testing.T, s setup) *game {
	t.Helper()
	g := start(t, formPackage, "Form", s)
	g.window.Focus()
	g.WaitFor(form.Settled, 1)
	g.seen = 2
	return g
}

// clickAt clicks a place in the window.
func (g *game) clickAt(at image.Point) {
	g.t.Helper()
	id := strings.TrimSpace(g.desktop.Xdotool("getwindowfocus"))
	g.desktop.Xdotool("mousemove", "--window", id, fmt.Sprint(at.X), fmt.Sprint(at.Y), "sleep", "0.05", "click", "1")
}

// settle does something to the form, and waits until that is over.
func (g *game) settle(act func()) {
	g.t.Helper()
	before := strings.Count(g.Stdout(), form.Settled)
	act()
	g.WaitFor(form.Settled, before+1)
}

// typeKeys presses keys, and waits for the text that they leave.
func (g *game) typeKeys(keys, text string) {
	g.t.Helper()
	line := fmt.Sprintf("typed %q\n", text)
	before := strings.Count(g.Stdout(), line)
	g.desktop.Xdotool(append([]string{"key", "--delay", "80"}, strings.Fields(keys)...)...)
	g.WaitFor(line, before+1)
}

func (g *game) wantSize(width, height int) {
	g.t.Helper()
	g.waitForWindow(func(shown *image.RGBA) error {
		if shown.Rect.Size() != image.Pt(width, height) {
			return fmt.Errorf("the window is %v, want %dx%d", shown.Rect.Size(), width, height)
		}
		return nil
	})
}

// wantReplay quits the form, and checks that its recording prints the same events.
func (g *game) wantReplay() {
	g.t.Helper()
	g.clickAt(form.Quit)
	g.wantCleanExit()
	again := &game{Process: desktoptest.Run(g.t, nil, programs.Build(g.t, formPackage), "-headless", "-replay", filepath.Join(g.Dir, "run.txt")), t: g.t}
	again.wantCleanExit()
	again.expect(g.lines("> ")...)
}

func TestNameIsTypedInTheKeyboardsOwnLayout(t *testing.T) {
	t.Parallel()
	g := startForm(t, setup{Options: desktoptest.Options{Layout: "fr"}, env: []string{"LANG=C.UTF-8"}, flags: []string{"-record", "run.txt"}})
	g.desktop.Tap("w")
	g.expect(form.Typing)
	g.typeKeys("D a v e space eacute", "Dave é")
	g.typeKeys("BackSpace", "Dave ")
	g.typeKeys("dead_circumflex e", "Dave ê")
	g.desktop.Tap("Return")
	g.expect(`Chosen "Dave ê"`, form.Ready)

	g.desktop.Tap("w")
	g.expect(form.Typing)
	g.typeKeys("BackSpace x", "Dave x")
	g.desktop.Tap("Escape")
	g.expect(`Canceled "Dave ê"`, form.Ready)
	g.wantReplay()
}

func TestMouseAloneEntersANameAndWorksHome(t *testing.T) {
	t.Parallel()
	g := startForm(t, setup{flags: []string{"-record", "run.txt"}})
	g.settle(func() { g.clickAt(form.Name) })
	g.expect(form.Typing)
	for _, at := range form.Dave {
		g.settle(func() { g.clickAt(at) })
	}
	g.expect(`Chosen "Dave"`, form.Ready)

	g.desktop.Tap("Escape")
	g.clickAt(form.HomeScreenshot)
	g.WaitFor("Saved ", 1)
	g.settle(func() { g.desktop.Tap("Escape") })
	g.wantReplay()
}

func TestDrawnButtonMarkedEnterChoosesInHome(t *testing.T) {
	t.Parallel()
	onOneToolkit(t)
	g := startProbe(t, setup{cased: true})
	g.window.Focus()
	g.clickAt(drawnHome)
	g.expect("pause")
	g.clickAt(drawnStart)
	g.expect("resume")
}

func TestShortcutsClickNothingAndAltEnterIsFullScreen(t *testing.T) {
	t.Parallel()
	g := startProbe(t, setup{Options: desktoptest.Options{WindowManager: true}})
	g.desktop.Xdotool("key", "--delay", "120", "ctrl+s", "super+q", "alt+Return")
	g.wantSize(desktoptest.Width, desktoptest.Height)
	g.runFrames(2)
	g.desktop.Tap("z")
	g.WaitFor("> release cross", 1)
	if clicks := g.lines("> click "); len(clicks) != 1 {
		t.Errorf("the clicks were %q, want only cross", clicks)
	}
}

func TestGameAsksForFullScreenAndItsRunReplays(t *testing.T) {
	t.Parallel()
	g := startForm(t, setup{Options: desktoptest.Options{WindowManager: true}, flags: []string{"-ask", "-record", "run.txt"}})
	g.wantSize(480, 272) // the player has asked for -scale
	g.settle(func() { g.clickAt(form.FullScreen) })
	g.wantSize(desktoptest.Width, desktoptest.Height)
	g.settle(func() { g.desktop.Tap("z") })
	g.wantSize(480, 272)
	g.wantReplay()

	p := g.desktop.Run(programs.Build(t, formPackage), "-memstick", ".", "-ask")
	asking := &game{Process: p, t: t, desktop: g.desktop, window: g.desktop.Window(p, "Form")}
	asking.wantSize(desktoptest.Width, desktoptest.Height)
}

func TestPromptsFollowAGamepad(t *testing.T) {
	t.Parallel()
	hub := desktoptest.NewHub(t)
	g := startForm(t, setup{hub: hub})
	pad := g.plug(hub.Plug)
	pad.Set(desktoptest.East, 1)
	g.expect(`Circle is "B"`)
	g.desktop.Tap("x")
	g.expect(form.Ready)
}

func TestControlsInAWindowHaveRewind(t *testing.T) {
	t.Parallel()
	onOneToolkit(t)
	g := startForm(t, setup{})
	g.desktop.Xdotool("key", "Escape", "Down", "Down", "Return", "Up", "Up", "Up", "Return", "r")
	g.wantFile("PSP/SYSTEM/keymap.toml", `rewind = "R"`)
}

// wantFile waits until a file in the game's folder holds a text.
func (g *game) wantFile(name, text string) {
	g.t.Helper()
	g.Eventually(func() error {
		if data, err := os.ReadFile(filepath.Join(g.Dir, name)); !strings.Contains(string(data), text) {
			return fmt.Errorf("%s has %q (%w), want %q", name, data, err, text)
		}
		return nil
	})
}
