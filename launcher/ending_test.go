//go:build linux

package launcher_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/gopsp/gopsp/internal/desktoptest"
)

func withMishap(cmd *exec.Cmd, mishap string) *exec.Cmd {
	return withEnv(cmd, "LAUNCHER_TEST_MISHAP="+mishap)
}

// A running is a game that has started, with all that it prints in one pipe.
type running struct {
	*exec.Cmd
	t   *testing.T
	in  io.Closer
	out io.Closer
	*bufio.Reader
}

func begin(t *testing.T, cmd *exec.Cmd) *running {
	t.Helper()
	desktoptest.HeedHangUps()
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	cmd.Stderr = cmd.Stdout
	must(t, cmd.Start())
	return &running{cmd, t, in, out, bufio.NewReader(out)}
}

// await reads up to a line that holds text.
func (r *running) await(text string) {
	r.t.Helper()
	for printed := ""; ; {
		line, err := r.ReadString('\n')
		if printed += line; strings.Contains(line, text) {
			return
		}
		if err != nil {
			r.t.Fatalf("the game did not print %q, but:\n%s", text, printed)
		}
	}
}

func (r *running) send(s os.Signal) {
	r.t.Helper()
	must(r.t, r.Process.Signal(s))
}

// wantExit returns the rest of what the game prints. The status of one that is killed is -1.
func (r *running) wantExit(status int) string {
	r.t.Helper()
	rest, _ := io.ReadAll(r.Reader) // the test may have closed the pipe
	if err := r.Wait(); r.ProcessState.ExitCode() != status {
		r.t.Errorf("got %v, want status %d, after:\n%s", err, status, rest)
	}
	return string(rest)
}

const oldText = "# a file that took an hour to make\n"

// withOldFiles returns a folder with three files, and the flags that would replace them.
func withOldFiles(t *testing.T) (dir string, flags []string) {
	t.Helper()
	dir = t.TempDir()
	for _, name := range []string{"old.txt", "old.png", "old.gif"} {
		write(t, dir, name, oldText)
	}
	return dir, []string{"-memstick", "stick", "-record", "old.txt", "-screenshot", "old.png", "-gif", "old.gif"}
}

func wantOldFiles(t *testing.T, dir string) {
	t.Helper()
	for _, name := range []string{"old.txt", "old.png", "old.gif"} {
		wantOldFile(t, dir, name)
	}
}

func wantOldFile(t *testing.T, dir, name string) {
	t.Helper()
	if got := read(t, dir, name); got != oldText {
		t.Errorf("%s was replaced by %d bytes", name, len(got))
	}
}

// wantFiles checks the names of all the files in dir, hidden or not.
func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	var got []string
	for _, e := range entries {
		if !e.IsDir() {
			got = append(got, e.Name())
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the files are %q, want %q", got, want)
	}
}

func TestSignalDestroysOnceAndExitsCleanly(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		dir := t.TempDir()
		game := begin(t, command(t, dir, "-do", "wait 2000000000", "-record", "run.txt"))
		game.await("hello")
		game.send(signal)
		if rest := game.wantExit(0); strings.Count(rest, "destroyed") != 1 {
			t.Errorf("%v: it printed %q", signal, rest)
		}
		wantFiles(t, dir, "run.txt")
	}
}

func TestClosedTerminalDoesNotCutDestroyShort(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	game := begin(t, withMishap(command(t, dir, "-do", "wait 2000000000", "-screenshot", "last.png"), "waits in destroy"))
	game.await("hello")
	game.send(syscall.SIGHUP)
	game.await("waiting")
	game.send(syscall.SIGHUP) // the shell's
	must(t, game.out.Close()) // a "tee" has died of it
	must(t, game.in.Close())
	game.wantExit(0)
	wantFiles(t, dir, "last.png")
}

func TestGameUnderNohupOutlivesItsTerminal(t *testing.T) {
	t.Parallel()
	cmd := withMishap(command(t, t.TempDir(), "-do", "tap square; wait 500000"), "waits in update")
	cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", `trap "" HUP; exec "$@"`, "sh"}, cmd.Args...)
	game := begin(t, cmd)
	game.await("waiting")
	game.send(syscall.SIGHUP)
	must(t, game.in.Close())
	game.await("destroyed after 500002")
	game.wantExit(0)
}

func TestRunThatDiesLeavesOldFilesWholeAndItselfBeside(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		mishap string
		end    func(*running)
		status int
	}{
		{"goroutine panics in update", func(*running) {}, 2},
		{"fatal in update", func(*running) {}, 1},
		{"hangs in update", func(g *running) { g.await("hanging"); g.send(os.Kill) }, -1},
		{"prints in update", func(g *running) { g.await("hanging"); must(t, g.out.Close()) }, -1}, // as "head" does
	} {
		dir, flags := withOldFiles(t)
		game := begin(t, withMishap(command(t, dir, append(flags, "-do", "wait 1234; tap square; wait 9")...), c.mishap))
		c.end(game)
		game.wantExit(c.status)
		wantOldFiles(t, dir)
		expect(t, command(t, dir, "-replay", "old.unfinished.log"), 0, "did not end. It has 1235 frames", "destroyed after 1235\n")
		expect(t, withMishap(command(t, dir, "-replay", "old.unfinished.log"), "fatal in update"), 1, "fatal")

		// The next run clears away the GIF's draft, and leaves the journal.
		left := read(t, dir, "old.unfinished.log")
		expect(t, command(t, dir, append(flags, "-frames", "3")...), 0)
		wantFiles(t, dir, "old.gif", "old.png", "old.txt", "old.unfinished.log")
		if read(t, dir, "old.unfinished.log") != left {
			t.Errorf("%s: the next run changed the journal", c.mishap)
		}
	}
}

func TestRunThatIsCutShortReplacesNoFile(t *testing.T) {
	t.Parallel()
	dir, flags := withOldFiles(t)
	expect(t, command(t, dir, "-do", "wait 700; tap square; wait 700", "-record", "run.txt"), 0)
	recording := read(t, dir, "run.txt")
	changed := func(args ...string) *exec.Cmd {
		cmd := command(t, dir, append(args, "-replay", "run.txt")...)
		cmd.Env = append(cmd.Env, "LAUNCHER_TEST_CHANGED=1")
		return cmd
	}
	expect(t, changed("-record", "run.txt"), 1, "run.txt is left as it was, since the replay diverged")
	expect(t, changed(flags...), 1, "old.txt is left", "old.png is left", "old.gif is left")
	expect(t, withMishap(command(t, dir, append(flags, "-frames", "9")...), "error in create"), 1, "old.png is left as it was, since the game did not start")
	for _, flag := range []string{"-record", "-screenshot", "-gif"} {
		expect(t, command(t, dir, append(flags, "-frames", "9", flag, "run.txt/bad")...), 1, flag+": ", "run.txt/bad")
	}

	expect(t, command(t, dir, "-replay", "run.txt", "-record", "./run.txt"), 0, "Saved") // played to its end, it is replaced by its equal
	write(t, dir, "long.txt", "wait 2000000000\n")
	game := begin(t, command(t, dir, "-script", "long.txt", "-record", "./long.txt", "-memstick", "stick"))
	game.await("hello")
	game.send(os.Interrupt)
	game.await("long.txt is left as it was, since it was not played to its end")
	game.wantExit(0)

	wantOldFiles(t, dir)
	wantFiles(t, dir, "long.txt", "old.gif", "old.png", "old.txt", "run.txt")
	if read(t, dir, "run.txt") != recording || read(t, dir, "long.txt") != "wait 2000000000\n" {
		t.Error("a file that was played has changed")
	}

	// With no old file to lose, the picture at which a replay diverged is worth having.
	expect(t, changed("-screenshot", "new.png"), 1, "new.png")
	wantPicture(t, filepath.Join(dir, "new.png"), 1200%256)
}

func TestOutputsStayWhereTheyWereAskedForThoughTheGameMoves(t *testing.T) {
	dir, flags := withOldFiles(t)
	expect(t, withMishap(command(t, dir, append(flags, "-frames", "5")...), "moves in create"), 0)
	wantFiles(t, dir, "old.gif", "old.png", "old.txt")
	wantFiles(t, filepath.Join(dir, "stick"))
	wantPicture(t, filepath.Join(dir, "old.png"), 5)
}

func TestRecordingCanGoToAPipe(t *testing.T) {
	expect(t, command(t, t.TempDir(), "-do", "tap up", "-record", "/dev/stdout"), 0, "\ntap up\nend 2 ")
}

func TestSignalSavesTheRunAndTheStackOfAGameThatHangs(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		mishap  string
		signals int // with one, it ends by itself
		last    string
	}{
		{"hangs in update", 1, "press square\nwait 1\nfailed 101\n"},
		{"hangs in update", 2, "failed 101\n"},
		{"hangs in pause", 2, "pause\nfailed 111\n"},
		{"hangs in create", 2, "failed 0\n"},
		{"hangs in destroy", 2, "end 111 "},
	} {
		t.Run(fmt.Sprint(c.mishap, c.signals), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			game := begin(t, withMishap(command(t, dir, "-memstick", "stick", "-do", "wait 100; tap square; wait 9; pause"), c.mishap))
			game.await("hanging")
			for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM}[:c.signals] { // two of one kind may merge
				game.send(s)
			}
			printed, saved := game.wantExit(1), filepath.Join(dir, "stick", "PSP", "CRASH", "PROBE_00000.txt")
			if text := read(t, saved); !strings.Contains(text, c.last) || !strings.Contains(text, "launcher_test.spin") ||
				!strings.Contains(printed, "launcher_test.spin") || !strings.Contains(printed, "-replay "+saved) {
				t.Fatalf("it printed\n%s\nand saved\n%s", printed, text)
			}
			again := begin(t, withMishap(command(t, dir, "-replay", saved), c.mishap))
			again.await("hanging")
			again.send(os.Kill)
			again.wantExit(-1)
			expect(t, command(t, dir, "-replay", saved), 0, "destroyed") // once it is mended
		})
	}
}

func TestHangIsFoundOnAGoroutineThatIsNotTheMainOne(t *testing.T) {
	t.Parallel()
	cmd := withMishap(command(t, t.TempDir(), "-memstick", "stick", "-do", "tap square"), "hangs in update")
	cmd.Env = append(cmd.Env, "LAUNCHER_TEST_OFF_MAIN=1")
	game := begin(t, cmd)
	game.await("hanging")
	game.send(os.Interrupt)
	game.send(syscall.SIGTERM)
	if printed := game.wantExit(1); !strings.Contains(printed, "launcher_test.spin") {
		t.Errorf("it printed another stack than the game's:\n%s", printed)
	}
}

func TestSlowFrameThatIsReportedStillEndsCleanly(t *testing.T) {
	t.Parallel()
	game := begin(t, withMishap(command(t, t.TempDir(), "-do", "tap square; wait 9"), "waits in update"))
	game.await("waiting")
	game.send(os.Interrupt)
	game.await("the game seems to hang")
	must(t, game.in.Close())
	game.await("destroyed after 1")
	game.wantExit(0)
}

func TestRunPastTheLimitsOfARecordingMakesNoFalseOffer(t *testing.T) {
	t.Parallel()
	dir, flags := withOldFiles(t)
	write(t, dir, "stick/big", "")
	must(t, os.Truncate(filepath.Join(dir, "stick", "big"), 32<<20+1))
	game := begin(t, withMishap(command(t, dir, append(flags[:4], "-do", "wait 50; tap square; tap r")...), "reads in update"))
	game.await("too big to replay from here on")
	rest := game.wantExit(1)
	for _, want := range []string{"cannot be replayed: the recording stops at read ms0:/big", "The first 50 frames are recorded in " + filepath.Join(dir, "old.unfinished.log")} {
		if !strings.Contains(rest, want) || regexp.MustCompile(`-replay|Saved`).MatchString(rest) {
			t.Errorf("want %q, and no offer, in:\n%s", want, rest)
		}
	}
	wantOldFiles(t, dir)
	expect(t, withMishap(command(t, dir, "-replay", "old.unfinished.log"), "reads in update"), 0, "destroyed after 50\n")
	expect(t, command(t, dir, "-script", "stick/PSP/CRASH/PROBE_00000.txt"), 1, "frame 52: panic: R is broken")
}

func TestLongScriptTakesAtMostFourTimesItsSize(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	t.Parallel()
	const size = 32 << 20
	for name, text := range map[string]string{
		"densest":      strings.Repeat("tap l;", size/6),
		"from Windows": "# caf\xE9\r\n" + strings.Repeat("tap cross\r\n", size/11),
	} {
		dir := t.TempDir()
		write(t, dir, "long.txt", text)
		peak := func(args ...string) (kilobytes int) {
			cmd := withEnv(command(t, dir, append(args, "-frames", "1")...), "GOGC=100", "GOMEMLIMIT=off")
			out, err := withMishap(cmd, "measures in create").Output()
			_, figure, _ := strings.Cut(string(out), "VmHWM:")
			if _, scanErr := fmt.Sscan(figure, &kilobytes); scanErr != nil {
				t.Fatalf("%s: %v, after %q", name, err, out)
			}
			return kilobytes
		}
		if extra := (peak("-script", "long.txt") - peak()) << 10; extra > 4*size {
			t.Errorf("%s: it takes %.1f times its size", name, float64(extra)/size)
		}
	}
}

func TestSignalSavesTheTraceOfAGameThatHangs(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	game := begin(t, withMishap(command(t, dir, "-do", "wait 101; tap square", "-trace", "run.html"), "hangs in update"))
	game.await("hanging")
	game.send(os.Interrupt)
	game.wantExit(1)
	p := readTrace(t, dir)
	if !p.Hung || !p.Unfinished || p.Frames != 102 || !strings.Contains(p.Error, "launcher_test.spin") {
		t.Errorf("hung: %v, in the last of %d frames: %v, with the error %q", p.Hung, p.Frames, p.Unfinished, p.Error)
	}
	wantTracedPicture(t, p, 101, 101)
}
