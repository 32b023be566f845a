//go:build linux

package e2e_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/gopsp/gopsp/internal/desktoptest"
	"github.com/gopsp/gopsp/internal/script"
)

func TestLosingFocusReleasesKeysAndPauses(t *testing.T) {
	t.Parallel()
	g := startProbe(t, setup{})
	g.desktop.Press("Right")
	g.expect("click right")
	g.desktop.Cover()
	g.expect("pause")
	before := len(g.frames())
	g.desktop.Release("Right") // the other window gets these
	g.desktop.Tap("z")
	g.window.Focus()
	g.expect("resume", "release right")
	g.runFrames(5)
	g.expect()

	if !strings.Contains(g.Stdout(), "> pause\n> resume\n") {
		t.Error("frames ran between Pause and Resume")
	}
	for _, f := range g.frames()[before:] {
		if f.held || f.delta != 1.0/60 {
			t.Fatalf("a frame after Resume saw %+v, want nothing held and a Delta of 1/60", f)
		}
	}
}

func TestPadButtonDownOnReturnIsHeldNotClicked(t *testing.T) {
	t.Parallel()
	hub := desktoptest.NewHub(t)
	pad := hub.Plug()
	g := startProbe(t, setup{hub: hub})
	pad.Set(desktoptest.South, 1)
	g.expect("click cross")
	g.desktop.Cover()
	g.expect("pause")
	pad.Set(desktoptest.East, 1)
	g.window.Focus()
	g.expect("resume")
	g.runFrames(5)
	pad.Set(desktoptest.South, 0)
	g.expect("release cross")
	pad.Set(desktoptest.East, 0)
	g.expect("release circle")
}

func TestMinimisedGamePausesAndStillEnds(t *testing.T) {
	t.Parallel()
	picture := headlessPicture(t, probePackage)
	g := startProbe(t, setup{Options: desktoptest.Options{WindowManager: true}})
	g.window.Minimise()
	g.expect("pause")
	g.window.Restore()
	g.expect("resume")
	g.wantWindow(picture, 480, 272, picture.Rect)
	g.window.Minimise()
	g.expect("pause")
	g.Signal(syscall.SIGTERM)
	g.wantCleanExit()
	g.expect("destroy")
}

func TestEveryEndingCallsDestroyOnce(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name    string
		managed bool
		end     func(*game)
	}{
		{"close", true, func(g *game) { g.window.Close() }},
		{"SIGINT", false, func(g *game) { g.Signal(syscall.SIGINT) }},
		{"SIGTERM", false, func(g *game) { g.Signal(syscall.SIGTERM) }},
		{"SIGHUP", false, func(g *game) { g.Signal(syscall.SIGHUP) }},
		{"the X server drops it", false, func(g *game) {
			g.desktop.Xdotool("search", "--name", "^Probe$", "windowkill")
		}},
		{"the window is destroyed", false, func(g *game) {
			g.desktop.Xdotool("search", "--name", "^Probe$", "windowclose")
		}},
		{"the X server dies", false, func(g *game) { g.desktop.Kill() }},
		{"the X server dies during a pause", false, func(g *game) {
			g.desktop.Cover()
			g.expect("pause")
			g.desktop.Kill()
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			g := startProbe(t, setup{Options: desktoptest.Options{WindowManager: c.managed}})
			c.end(g)
			g.wantCleanExit()
			if events := g.lines("> "); slices.Index(events, "destroy") != len(events)-1 {
				t.Errorf("the game saw %q, want one destroy, at the end", events)
			}
		})
	}
}

func TestScoreOutlivesTheTerminalAndTheDisplay(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*game){
		"SIGHUP":            func(g *game) { g.Signal(syscall.SIGHUP) },
		"the X server dies": func(g *game) { g.desktop.Kill() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const bomb = "tap cross; press cross; wait 200; tap circle; wait 100000"
			g := start(t, "../samples/shooter", "Perihelion", setup{flags: []string{"-do", bomb, "-record", "run.txt"}})
			g.Eventually(func() error {
				run, err := script.Load(filepath.Join(g.Dir, "run.unfinished.log"))
				if err == nil && run.Frames < 224 {
					err = fmt.Errorf("the bomb has not scored yet, in frame %d", run.Frames)
				}
				return err
			})
			saved := filepath.Join(g.Dir, "PSP/SAVEDATA/PERIHELIONSCORES/DATA.BIN")
			_, before := os.Stat(saved)
			end(g)
			g.wantCleanExit()
			if _, after := os.Stat(saved); before == nil || after != nil {
				t.Errorf("looking for the scores gives %v in mid-battle, and %v after", before, after)
			}
		})
	}
}

// The tests of engine/loop show, on a fake clock, that no burst of frames follows a stall.
func TestStoppedProgramGoesOnAndLosesNoKey(t *testing.T) {
	t.Parallel()
	g := startProbe(t, setup{})
	g.Suspend()
	g.desktop.Tap("z")
	g.expect()
	g.Signal(syscall.SIGCONT)
	g.expect("click cross", "release cross")
	g.runFrames(5)
	g.expect()
}
