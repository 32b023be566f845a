//go:build !js

package compat_test

import (
	"bytes"
	"flag"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/compat/internal/lantern"
	"github.com/gopsp/gopsp/internal/picturetest"
	"github.com/gopsp/gopsp/launcher"
	"github.com/gopsp/gopsp/speaker/audiofile"
)

// gameEnv makes the test program the game that it names.
const gameEnv = "GOPSP_TEST_GAME"

func TestMain(m *testing.M) {
	if game := os.Getenv(gameEnv); game != "" {
		flag.CommandLine = flag.NewFlagSet("game", flag.ExitOnError) // without those of package testing
		if game == "lantern" {
			launcher.MainWith(lantern.Game, launcher.Options{Bare: true, OpenHost: openHost, Keep: buttons.HotkeyRewind})
		}
		launcher.Main(witnessGame)
	}
	m.Run()
}

// launchLantern runs the game in dir, with its memory stick in dir/ms0, and returns its output.
func launchLantern(t *testing.T, dir, flags string) string {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	cmd := exec.CommandContext(t.Context(), self, strings.Fields("-memstick ms0 "+flags)...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), gameEnv+"=lantern", "GOPSP_UPDATE=", "GORACE=atexit_sleep_ms=0")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", flags, err, out)
	}
	return string(out)
}

func TestCaptureCommandsAndFlagsMeanWhatTheyDid(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "script.txt"), stored(t, "v2/script.txt"), 0o666))
	launchLantern(t, dir, "-headless -script script.txt -out store -zoom 2 -gifrate 30 -video all.wav -trace run.html")

	title := picturetest.Load(t, filepath.Join(dir, "store", "title #1.png"))
	if !picturetest.Shows(title, picturetest.Load(t, "testdata/v2/title.png"), 2) {
		t.Error("the screenshot is not title.png at twice the size")
	}
	for name, want := range map[string]struct{ pictures, hundredths int }{"fade.gif": {10, 100}, "step.gif": {2, 7}} {
		data, err := os.ReadFile(filepath.Join(dir, "store", name))
		must(t, err)
		film, err := gif.DecodeAll(bytes.NewReader(data))
		must(t, err)
		length := 0
		for _, delay := range film.Delay {
			length += delay
		}
		if film.Config.Width != 960 || len(film.Image) != want.pictures || length != want.hundredths {
			t.Errorf("%s is %d wide, with %d pictures in %d hundredths of a second; want 960 and %+v",
				name, film.Config.Width, len(film.Image), length, want)
		}
	}
	for name, frames := range map[string]int{"store/walk.wav": 30, "all.wav": 158} {
		sound, err := audiofile.LoadSound(os.DirFS(dir), name)
		must(t, err)
		if sound.Len() != 735*frames {
			t.Errorf("%s has %d samples, want 735 for each of %d frames", name, sound.Len(), frames)
		}
	}
	if page, err := os.ReadFile(filepath.Join(dir, "run.html")); !bytes.Contains(page, []byte("<script")) {
		t.Errorf("the trace is not a web page: %.40q, %v", page, err)
	}

	launchLantern(t, dir, "-headless -frames 1 -framed -screenshot framed.png")
	if size := picturetest.Load(t, filepath.Join(dir, "framed.png")).Bounds().Size(); size.X != 760 || size.Y != 340 {
		t.Errorf("a framed picture is %v, want 760x340", size)
	}
}

// The host's player can reach the keyboard only with the keys of the stick's two keymaps.
func TestUnpackedStickAndOwnHostPlayAsTheyDid(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.CopyFS(filepath.Join(dir, "ms0"), exportedStick(t)))
	var calls []string
	for line := range strings.Lines(launchLantern(t, dir, "-record run.txt")) {
		if call, ok := strings.CutPrefix(line, hostPrefix); ok {
			calls = append(calls, strings.TrimSpace(call))
		}
	}
	const want = "open Lantern, full screen true, typing true, typing false, close"
	if got := strings.Join(calls, ", "); got != want {
		t.Errorf("the host was told: %s\nwant: %s", got, want)
	}
	// The prompts follow the player: from the host's gamepad, to the keyboard, to a finger.
	recording, err := os.ReadFile(filepath.Join(dir, "run.txt"))
	must(t, err)
	var prompts []string
	for line := range strings.Lines(string(recording)) {
		if prompt, ok := strings.CutPrefix(line, "prompt cross "); ok {
			prompts = append(prompts, strings.TrimSpace(prompt))
		}
	}
	if got, want := strings.Join(prompts, " "), `"M" "A" "M" "" "M" "Cross"`; got != want {
		t.Errorf("the prompts for Cross were %s, want %s", got, want)
	}
	must(t, os.WriteFile(filepath.Join(dir, "check.txt"), []byte(`until "Hello, Zoëy!" 1`), 0o666))
	launchLantern(t, dir, "-headless -script check.txt")
}
