//go:build !js

package launcher_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestScriptThatMissesFailsButIsNoCrash(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	do := func(script string, more ...string) *exec.Cmd {
		return command(t, dir, append(more, "-memstick", "stick", "-do", script)...)
	}
	expect(t, do(`until "HELL" 1; wait 9; expect "HELLO"`, "-frames", "10"), 0, "destroyed after 10")
	expect(t, do(`tap up; expect "bye"; wait 9`, "-record", "run.txt"), 1,
		`-do:1: expect "bye": it is not on the screen, which shows "HELLO"`, "destroyed after 2", "  up       #.\n")
	expect(t, command(t, dir, "-replay", "run.txt"), 0, "destroyed after 2")
	expect(t, do(`wait 20; expect "HELLO"`, "-frames", "10"), 1, `expect "HELLO": the run ended after 10 frames, before this was done`)
	expect(t, do(`tap cross; wait 20; expect "HELLO"`), 1, "the run ended after 1 frames")
	if _, err := os.Stat(filepath.Join(dir, "stick/PSP/CRASH")); err == nil {
		t.Error("a crash was reported")
	}
}
