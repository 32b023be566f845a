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
)

func TestBackspaceRewindsASecondAndKeepsWhatIsHeld(t *testing.T) {
	t.Parallel()
	g := startProbe(t, setup{flags: []string{"-record", "run.txt"}})
	g.desktop.Press("Right")
	g.expect("click right")
	g.runFrames(70)
	g.desktop.Tap("s")
	g.expect("click triangle", "release triangle")
	g.desktop.Tap("F8")
	g.WaitFor("Frozen before frame ", 1)
	frozenAt := len(g.frames())

	// The probe prints in the catching up too.
	g.desktop.Tap("BackSpace")
	g.WaitFor("> destroy", 1)
	rewoundTo := len(g.frames()) - frozenAt
	if rewoundTo != frozenAt-60 {
		t.Fatalf("it went from frame %d to %d, want 60 frames back", frozenAt, rewoundTo)
	}
	g.seen = len(g.lines("> "))
	g.desktop.Tap("F7")
	g.Eventually(func() error {
		if after := g.frames()[frozenAt+rewoundTo:]; len(after) != 1 || !after[0].held {
			return fmt.Errorf("the frames since the rewind are %v, want one with a button held", after)
		}
		return nil
	})
	g.Signal(syscall.SIGTERM)
	g.wantCleanExit()
	g.expect("destroy")
	if _, err := os.Stat(filepath.Join(g.Dir, "screenshot.png")); err != nil || len(g.lines("Saved "+filepath.Join(g.Dir, "screenshot.png"))) != 1 {
		t.Errorf("the screenshot is gone (%v), or was not announced once: %q", err, g.lines("Saved "))
	}

	p := g.desktop.Run(programs.Build(t, probePackage), "-headless", "-replay", filepath.Join(g.Dir, "run.txt"))
	status := p.Wait()
	frames := slices.DeleteFunc(strings.Split(p.Stdout(), "\n"), func(line string) bool { return !strings.HasPrefix(line, "frame ") })
	if status != 0 || len(frames) != rewoundTo+1 {
		t.Errorf("the recording replayed %d frames with status %d, want %d and 0", len(frames), status, rewoundTo+1)
	}
}
