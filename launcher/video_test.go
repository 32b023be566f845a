//go:build linux

package launcher_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/gopsp/gopsp/internal/desktoptest"
	"github.com/gopsp/gopsp/speaker"
)

func needFFmpeg(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("makes videos")
	}
	desktoptest.RequireTools(t, "ffmpeg", "ffprobe")
	t.Parallel()
}

func tool(t *testing.T, dir, line string) []byte {
	t.Helper()
	words := strings.Fields(line)
	cmd := exec.CommandContext(t.Context(), words[0], append([]string{"-loglevel", "error"}, words[1:]...)...)
	cmd.Dir, cmd.Stderr = dir, t.Output()
	out, err := cmd.Output()
	must(t, err)
	return out
}

// greens returns how green each frame of a video is.
func greens(t *testing.T, dir, name string) []byte {
	t.Helper()
	return tool(t, dir, "ffmpeg -i "+name+" -fps_mode passthrough -vf format=gbrp,extractplanes=g,scale=1:1 -f rawvideo -")
}

func TestVideoHasEveryFrameAndAClickIsHeardWhereItIsSeen(t *testing.T) {
	needFFmpeg(t)
	for name, codecs := range map[string][]string{"a.mp4": {"h264", "aac"}, "a.webm": {"vp9", "opus"}} {
		dir := filepath.Join(t.TempDir(), "a: 100% 'odd'")
		must(t, os.Mkdir(dir, 0o777))
		const script = "wait 7; film %s; wait 30; restart; delta 50ms; wait 10; delta 5ms; wait 100; delta fixed; tap select; wait 28; cut"
		expect(t, command(t, dir, "-zoom", "2", "-do", fmt.Sprintf(script, name)), 0)
		wantFiles(t, dir, name)

		facts := strings.Fields(string(tool(t, dir, "ffprobe -count_frames -show_streams "+name)))
		for _, want := range []string{
			"codec_name=" + codecs[0], "codec_name=" + codecs[1], "width=960", "height=544", "pix_fmt=yuv420p",
			"color_space=bt709", "r_frame_rate=60/1", "nb_read_frames=120", "channels=2",
		} {
			if !slices.Contains(facts, want) {
				t.Errorf("%s: no %s among %q", name, want, facts)
			}
		}
		seen := slices.IndexFunc(greens(t, dir, name), func(green byte) bool { return green > 250 })
		tool(t, dir, "ffmpeg -i "+name+" -af aresample=44100:first_pts=0 sound.wav")
		heard := slices.IndexFunc(readWAV(t, dir, "sound.wav"), func(s speaker.Sample) bool { return s.Left > clickLevel/2 })
		if seen != 90 || heard <= 89*735 || heard >= 91*735 {
			t.Errorf("%s: the click is seen in frame %d and heard at %.2f, want 90", name, seen, float64(heard)/735)
		}
	}
}

func TestReplayIsFilmedAsItWasPlayed(t *testing.T) {
	needFFmpeg(t)
	for _, extension := range []string{".mp4", ".webm"} {
		dir := t.TempDir()
		expect(t, command(t, dir, "-do", "tap select up select", "-record", "run.txt", "-framed", "-video", "played"+extension), 0)
		expect(t, command(t, dir, "-replay", "run.txt", "-framed", "-video", "replayed"+extension), 0)
		video := read(t, dir, "played"+extension)
		if video != read(t, dir, "replayed"+extension) {
			t.Errorf("the two %s files differ", extension)
		}
		if extension == ".mp4" && strings.Index(video, "moov") > strings.Index(video, "mdat") {
			t.Error("the MP4 cannot play until it is all downloaded")
		}
	}
}

// listsEncoders begins a script that passes for a good ffmpeg.
const listsEncoders = `case $* in *-encoders) echo libx264 aac; exit;; esac; `

// withFFmpeg gives cmd a shell script for its only ffmpeg, or with "" none.
func withFFmpeg(t *testing.T, cmd *exec.Cmd, script string) *exec.Cmd {
	t.Helper()
	bin := t.TempDir()
	if script != "" {
		// A file that this process has had open may be busy in a child that another test is starting.
		must(t, exec.CommandContext(t.Context(), "sh", "-c", `printf '#!/bin/sh\n%s\n' "$1" >"$0"; chmod +x "$0"`, filepath.Join(bin, "ffmpeg"), script).Run())
	}
	cmd.Env = append(cmd.Env, "PATH="+bin)
	return cmd
}

func TestWithoutAGoodFFmpegOneLineSaysSoBeforeTheRun(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]string{"": "apt-get install ffmpeg", "echo aac libx264rgb": "has no libx264 encoder"} {
		for _, args := range [][]string{{"-do", "wait 1; screenshot a.png; film a.mp4; wait 1"}, {"-frames", "1", "-gif", "a.gif", "-video", "a.mp4"}} {
			dir := t.TempDir()
			cmd := withFFmpeg(t, command(t, dir, args...), script)
			if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 1 || bytes.Count(out, []byte("\n")) != 1 || !bytes.Contains(out, []byte(want)) {
				t.Errorf("%q: want one line with %q, got:\n%s", args, want, out)
			}
			wantFiles(t, dir)
		}
	}
}

func wantOldFilm(t *testing.T, dir, name string) {
	t.Helper()
	wantOldFile(t, dir, name)
	wantFiles(t, dir, name)
}

func TestFailedFilmLeavesAnOlderOneWhole(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, ffmpeg, script, want string }{
		{"a.mp4", listsEncoders + "echo no room >&2; exit 1", "film a.mp4; wait 5; cut; wait 1", "no room"},
		{"a.mp4", listsEncoders + `case $* in *pipe:0*) exec /bin/cat >/dev/null;; esac; echo cannot join >&2; exit 1`, "film a.mp4; wait 5", "cannot join"},
		{"a.mp4", listsEncoders + `case $* in *pipe:0*) exec /bin/cat >/dev/null;; esac`, "film a.mp4; wait 5", "it wrote nothing"},
		{"a.gif", "", "film a.gif; wait 5; tap cross; wait 5; cut", "left as it was, since the run failed"},
		{"a.gif", "", `film a.gif; until "Victory" 5; cut`, "left as it was, since the run failed"},
		{"a.wav", "", "film a.wav; wait 5; tap r; cut", "left as it was, since the run failed"},
	} {
		dir := t.TempDir()
		write(t, dir, c.name, oldText)
		expect(t, withFFmpeg(t, command(t, dir, "-do", c.script), c.ffmpeg), 1, c.want)
		wantOldFilm(t, dir, c.name)
	}
}

// pressCtrlC signals a game that is filming, and all that is in its process group.
func pressCtrlC(t *testing.T, cmd *exec.Cmd, when string) (printed string) {
	t.Helper()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	game := begin(t, cmd)
	game.await(when)
	must(t, syscall.Kill(-game.Process.Pid, syscall.SIGINT))
	return game.wantExit(0)
}

func TestInterruptedFilmLeavesAnOlderOneWhole(t *testing.T) {
	needFFmpeg(t)
	for want, args := range map[string][]string{
		"-do:1: cut: the run ended":     {"-do", "film a.mp4; tap triangle; wait 999999; cut"},
		"since the run was interrupted": {"-do", "tap triangle", "-frames", "999999", "-video", "a.mp4"},
	} {
		dir := t.TempDir()
		write(t, dir, "a.mp4", oldText)
		if printed := pressCtrlC(t, command(t, dir, args...), "shot.png"); !strings.Contains(printed, want) {
			t.Errorf("%q printed:\n%s", args, printed)
		}
		wantOldFilm(t, dir, "a.mp4")
	}
}

func TestSavingAFilmIsNoHang(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	const slow = listsEncoders + `for last; do :; done; /bin/cat >/dev/null; echo film >"${last#file:}"; /bin/sleep 2`
	cmd := withFFmpeg(t, command(t, dir, "-do", "film a.mp4; wait 1; screenshot a.png; cut"), slow)
	if printed := pressCtrlC(t, cmd, "a.png"); strings.Contains(printed, "hang") || read(t, dir, "a.mp4") != "film\n" {
		t.Errorf("it printed:\n%s", printed)
	}
}

func TestFilmOfACrashReportReplacesAnOlderOne(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "a.wav", oldText)
	expect(t, command(t, dir, "-do", "wait 5; tap r", "-record", "run.txt"), 1)
	expect(t, command(t, dir, "-replay", "run.txt", "-video", "a.wav"), 1, "R is broken")
	if samples := len(readWAV(t, dir, "a.wav")); samples != 5*735 {
		t.Errorf("the film has %d samples, want five frames", samples)
	}
}

func TestQuittingInterruptsAScriptButEndsAPlayersFilm(t *testing.T) {
	needFFmpeg(t)
	dir := t.TempDir()
	write(t, dir, "a.mp4", oldText)
	const quit = "red=5 +Escape -Escape idle +Up -Up idle +Enter -Enter idle"
	expect(t, puppetCommand(t, dir, quit, "-do", "wait 999999", "-video", "a.mp4"), 0, "since the run was interrupted")
	wantOldFilm(t, dir, "a.mp4")

	pressCtrlC(t, puppetCommand(t, dir, "red=20 look", "-video", "a.mp4"), "shows")
	if frames := len(greens(t, dir, "a.mp4")); frames < 20 {
		t.Errorf("the film has %d frames, want 20 or more", frames)
	}
}
