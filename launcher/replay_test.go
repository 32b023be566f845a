//go:build !js

package launcher_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestReplayGivesTheSamePictureAndLeavesTheStickAlone(t *testing.T) {
	dir := t.TempDir()
	expect(t, command(t, dir, "-do", "wait 40; tap triangle", "-seed", "3", "-record", "run.txt"), 0, "run.txt")
	for _, flag := range []string{"-replay", "-script"} {
		expect(t, command(t, dir, flag, "run.txt", "-memstick", "untouched", "-screenshot", "last.png"), 0, "destroyed after 42\n")
		wantPicture(t, filepath.Join(dir, "last.png"), 42)
		if _, err := os.Stat(filepath.Join(dir, "untouched")); err == nil {
			t.Errorf("%s made the real memory stick", flag)
		}
	}

	changed := command(t, dir, "-replay", "run.txt")
	changed.Env = append(changed.Env, "LAUNCHER_TEST_CHANGED=1")
	expect(t, changed, 1, "diverged between frames 0 and 42", "time.Now", "destroyed")
}

func TestCrashPrintsTheCommandThatReplaysIt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the command is run with sh")
	}
	dir := t.TempDir()
	const stick, greeting = "it's $(a) stick", "a 'b'; `c`\nwait 1"
	crash := command(t, dir, "-memstick", stick, "-greeting", greeting, "-do", "wait 7; memstick ejected; tap r")
	out, _ := crash.CombinedOutput()
	_, advice, found := strings.Cut(string(out), "To replay it:")
	if !found || crash.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "(*probe).Update") {
		t.Fatalf("got:\n%s", out)
	}
	wantPicture(t, filepath.Join(dir, stick, "PSP", "CRASH", "PROBE_00000.png"), 7)

	again := exec.CommandContext(t.Context(), "sh", "-c", strings.TrimSpace(advice)+" -headless")
	again.Dir, again.Env = dir, crash.Env
	expect(t, again, 1, greeting, "frame 7: panic: R is broken")
}

func TestCrashIsSavedElsewhereIfTheStickCannotTakeIt(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "stick/PSP/CRASH", "a file in the folder's place")
	cmd := command(t, dir, "-memstick", "stick", "-do", "tap l")
	cmd.Env = append(cmd.Env, "TMPDIR="+dir, "TMP="+dir)
	expect(t, cmd, 1, "cannot take the recording", "To replay it")
	if saved, _ := filepath.Glob(filepath.Join(dir, "gopsp-crash-*", "PSP", "CRASH", "PROBE_00000.*")); len(saved) != 2 {
		t.Errorf("saved %q", saved)
	}
}

func TestGIFLastsAsLongAsTheRun(t *testing.T) {
	dir := t.TempDir()
	expect(t, command(t, dir, "-frames", "120", "-gif", "run.gif"), 0, "run.gif")
	g, total := readGIF(t, dir, "run.gif"), 0
	for _, delay := range g.Delay {
		total += delay
	}
	if total != 200 || len(g.Image) < 60 {
		t.Errorf("%d pictures last %d hundredths of a second, want 200", len(g.Image), total)
	}
}

func TestRestartIsRecorded(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	lives := []string{"destroyed after 3\n", "destroyed after 1\n", "destroyed after 5\n"}
	expect(t, command(t, dir, "-do", "wait 3; restart; tap cross; restart; wait 100", "-frames", "9", "-record", "run.txt"), 0, lives...)
	expect(t, command(t, dir, "-replay", "run.txt"), 0, lives...)
}

func TestUpdateRefreshesAReplayUnlessThePlayDiffers(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	expect(t, command(t, dir, "-do", "wait 700; tap triangle", "-record", "run.txt"), 0)
	recording := read(t, dir, "run.txt")
	changed := func(update string, args ...string) *exec.Cmd {
		cmd := command(t, dir, append(args, "-replay", "run.txt")...)
		cmd.Env = append(cmd.Env, "LAUNCHER_TEST_CHANGED=1", "GOPSP_UPDATE="+update)
		return cmd
	}
	expect(t, changed(""), 1, "the pictures changed, the play is the same")
	expect(t, changed("1", "-greeting", "bye"), 1, "it drew other texts", "the recording is left as it is")
	expect(t, changed("1", "-frames", "650"), 1, "the pictures changed")
	if read(t, dir, "run.txt") != recording {
		t.Errorf("the recording has become\n%s", read(t, dir, "run.txt"))
	}
	expect(t, changed("1"), 0, "refreshed run.txt: the pictures changed")
	expect(t, changed(""), 0)
	if got := read(t, dir, "run.txt"); strings.Count(got, "\n") != strings.Count(recording, "\n") {
		t.Errorf("it has become\n%s\nfrom\n%s", got, recording)
	}
}
