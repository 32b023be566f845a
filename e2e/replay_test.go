//go:build linux

package e2e_test

import (
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/gopsp/gopsp/internal/desktoptest"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/picturetest"
)

// The picture of padtest holds the keys' labels, and the frame and length of each click.
const padtestPackage = "../samples/padtest"

func TestRunRecordedInAWindowReplaysEverywhere(t *testing.T) {
	t.Parallel()
	onOneToolkit(t)
	for _, loop := range []string{"fixed", "timer", "variable"} {
		t.Run(loop, func(t *testing.T) {
			t.Parallel()
			g := start(t, padtestPackage, "Pad Test", setup{
				Options: desktoptest.Options{Layout: "fr"}, flags: []string{"-loop", loop, "-record", "run.txt", "-screenshot", "last.png"},
			})
			g.window.Focus()
			g.desktop.Tap("w", "s", "Right", "x")
			g.desktop.Press("i")
			g.desktop.Press("Left")
			// Each screenshot shows that the game has had the keys before it, and takes a few frames.
			for n := range 3 {
				g.desktop.Tap("F12")
				g.WaitFor("Saved ", n+1)
			}
			g.Signal(syscall.SIGTERM)
			g.wantCleanExit()
			recording := filepath.Join(g.Dir, "run.txt")
			if text, err := os.ReadFile(recording); !strings.Contains(string(text), "cross\n") || !strings.Contains(string(text), `prompt cross "W"`) ||
				strings.Contains(string(text), "delta") != (loop == "variable") {
				t.Fatalf("the recording is (%v):\n%s", err, text)
			}

			want := picturetest.Load(t, filepath.Join(g.Dir, "last.png"))
			replay := func(t *testing.T, program string, args ...string) {
				t.Helper()
				p := desktoptest.Run(t, g.desktop.Env(), program, append(args, "-replay", recording, "-screenshot", "last.png")...)
				if status := p.Wait(); status != 0 {
					t.Fatalf("exit status %d", status)
				}
				if diff := picture.Compare(want, picturetest.Load(t, filepath.Join(p.Dir, "last.png"))); diff.Pixels > 0 {
					t.Error(diff)
				}
			}
			t.Run("headless", func(t *testing.T) { replay(t, programs.Build(t, padtestPackage), "-headless") })
			t.Run("window", func(t *testing.T) { replay(t, programs.Build(t, padtestPackage)) })
			t.Run("arm64", func(t *testing.T) {
				desktoptest.RequireTools(t, "qemu-aarch64")
				replay(t, "qemu-aarch64", programs.Build(t, padtestPackage, "GOARCH=arm64", "CGO_ENABLED=0"), "-headless")
			})
		})
	}
}

func TestF8FreezesAndF7StepsUnknownToTheGame(t *testing.T) {
	t.Parallel()
	onOneToolkit(t)
	g := startProbe(t, setup{})
	g.desktop.Tap("F8")
	g.WaitFor("Frozen", 1)
	frozenAt := len(g.frames())
	g.desktop.Tap("z", "F7")
	g.expect("click cross")
	g.desktop.Tap("F12")
	g.WaitFor("Saved ", 1)
	if n := len(g.frames()) - frozenAt; n != 1 {
		t.Errorf("F7 ran %d frames", n)
	}
	g.desktop.Tap("F8")
	g.expect("release cross")
	g.runFrames(3)
}

func TestTabFastForwardsAndF9SavesTheLastTenSeconds(t *testing.T) {
	t.Parallel()
	onOneToolkit(t)
	g := startProbe(t, setup{})
	g.desktop.Press("Tab")
	for range 3 {
		g.desktop.Press("z")
		g.expect("click cross")
		g.desktop.Release("z")
		g.expect("release cross")
	}
	g.runFrames(700)
	g.desktop.Release("Tab")

	// The keyboard is read once a turn, so a key changes only on the first frame of a turn.
	const framesInATurn = 8
	var changes []int
	frames := g.frames()
	for i := 1; i < len(frames); i++ {
		if frames[i].held != frames[i-1].held {
			changes = append(changes, i)
		}
	}
	isInsideATurn := func(frame int) bool { return (frame-changes[0])%framesInATurn != 0 }
	if len(changes) != 6 || slices.ContainsFunc(changes, isInsideATurn) {
		t.Errorf("the key changed in frames %d, want 6 that are multiples of %d apart", changes, framesInATurn)
	}

	g.desktop.Tap("F9")
	g.WaitFor("PROBE_00000.gif", 1)
	f, err := os.Open(shots(t, g.Dir)[0])
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = f.Close() }()
	clip, err := gif.DecodeAll(f)
	if err != nil {
		t.Fatal(err)
	}
	total := 0
	for _, delay := range clip.Delay {
		total += delay
	}
	if total < 995 || total > 1005 {
		t.Errorf("the GIF lasts %d hundredths of a second", total)
	}
}
