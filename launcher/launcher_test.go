//go:build !js

package launcher_test

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

// The tests run their own binary as a game, since Main exits.
func TestMain(m *testing.M) {
	if os.Getenv("LAUNCHER_TEST_GAME") != "" {
		greeting := flag.String("greeting", "hello", "a flag of the game's own")
		for name := range strings.FieldsSeq(os.Getenv("LAUNCHER_TEST_FLAGS")) {
			flag.Func(name, "another of the game's own", func(value string) error {
				fmt.Println("own", name, value)
				return nil
			})
		}
		game := engine.Game{Name: "Probe", New: func() engine.App { return &probe{greeting: *greeting} }}
		if game = withTestFields(game); os.Getenv("LAUNCHER_TEST_BUILD") != "" {
			mainAsBuilt(game)
		}
		if _, ok := os.LookupEnv("LAUNCHER_TEST_PLAN"); ok {
			launcher.MainWith(game, puppetOptions())
		}
		if os.Getenv("LAUNCHER_TEST_OFF_MAIN") != "" { // as inside window.Main on Windows and macOS
			go launcher.Main(game)
			select {}
		}
		launcher.Main(game)
	}
	m.Run()
}

// A probe is a game that prints its life. Triangle takes a screenshot, Cross ends,
// L fails and R panics. The screen's red is the number of frames, but it is white in a frame
// where Select is clicked, which makes a sound too.
type probe struct {
	engine.Base
	greeting string
	frames   int
	flash    bool
}

const clickLevel = 20000

var click = speaker.NewSound(slices.Repeat([]speaker.Sample{{Left: clickLevel, Right: -clickLevel}}, 40))

func (p *probe) Create(e *engine.Engine) error {
	fmt.Println(p.greeting, e.Rand().Uint64())
	return mishap("create", e)
}

func (p *probe) Update(e *engine.Engine) error {
	p.frames++
	if os.Getenv("LAUNCHER_TEST_CHANGED") != "" {
		p.frames++
	}
	if p.flash = e.Input().Clicked(buttons.Select); p.flash {
		e.Speaker().Play(click)
	}
	switch e.Input().Buttons() {
	case buttons.Triangle:
		return e.Screenshot("ms0:/shot.png")
	case buttons.Cross:
		e.End()
	case buttons.L:
		return errors.New("L is broken")
	case buttons.R:
		panic("R is broken")
	}
	return mishap("update", e)
}

func (*probe) Pause(e *engine.Engine) { _ = mishap("pause", e) }

func (p *probe) Render(s *screen.Screen) {
	s.Clear(screen.RGB(uint8(p.frames), 0, 0))
	if p.flash {
		s.Clear(screen.White)
	}
	s.Label(strings.ToUpper(p.greeting), 0, 0, 9, 9)
}

func (p *probe) Destroy(e *engine.Engine) error {
	fmt.Println("destroyed after", p.frames)
	return mishap("destroy", e)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// command returns a headless run of the probe, with dir as its home and working folder.
func command(t *testing.T, dir string, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	cmd := exec.CommandContext(t.Context(), self, append([]string{"-headless"}, args...)...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "LAUNCHER_TEST_GAME=1", "GOPSP_MEMSTICK=", "GOPSP_UPDATE=", "GORACE=atexit_sleep_ms=0",
		"HOME="+dir, "XDG_CONFIG_HOME="+filepath.Join(dir, "config"), "AppData="+filepath.Join(dir, "config"))
	return cmd
}

func withEnv(cmd *exec.Cmd, env ...string) *exec.Cmd {
	cmd.Env = append(cmd.Env, env...)
	return cmd
}

// output runs cmd, checks its exit status, and returns all that it printed.
func output(t *testing.T, cmd *exec.Cmd, status int) string {
	t.Helper()
	out, _ := cmd.CombinedOutput()
	if got := cmd.ProcessState.ExitCode(); got != status {
		t.Errorf("%q: exit status %d, want %d:\n%s", cmd.Args[1:], got, status, out)
	}
	return string(out)
}

// expect runs cmd, and checks its exit status and that it prints each of wants once.
func expect(t *testing.T, cmd *exec.Cmd, status int, wants ...string) {
	t.Helper()
	out := output(t, cmd, status)
	for _, want := range wants {
		if strings.Count(out, want) != 1 {
			t.Errorf("%q: want %q once in:\n%s", cmd.Args[1:], want, out)
		}
	}
}

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func readPNG(t *testing.T, path ...string) image.Image {
	t.Helper()
	img, err := png.Decode(strings.NewReader(read(t, path...)))
	must(t, err)
	return img
}

func readGIF(t *testing.T, path ...string) *gif.GIF {
	t.Helper()
	g, err := gif.DecodeAll(strings.NewReader(read(t, path...)))
	must(t, err)
	return g
}

func wantPicture(t *testing.T, path string, red uint8) {
	t.Helper()
	if got, want := readPNG(t, path).At(479, 271), (color.RGBA{red, 0, 0, 255}); got != want {
		t.Errorf("%s is %v, want %v", path, got, want)
	}
}

func TestFlagsAndExitStatus(t *testing.T) {
	luck := func(seed uint64) string { return fmt.Sprint("hello ", rand.NewPCG(seed, 0).Uint64()) }
	for _, c := range []struct {
		args   string // separated by |
		status int
		wants  []string
	}{
		{"-frames|7|-greeting|ahoy", 0, []string{"ahoy", "destroyed after 7\n"}},
		{"-do|wait 3", 0, []string{luck(0), "destroyed after 3\n"}},
		{"-do|tap cross; wait 9", 0, []string{"destroyed after 1\n"}},
		{"-do|wait 9|-frames|4", 0, []string{"destroyed after 4\n"}},
		{"-do|wait 2|-frames|4|-loop|variable", 0, []string{"destroyed after 4\n"}},
		{"-do|wait 2; pause|-frames|4", 0, []string{"destroyed after 2\n"}},
		{"-frames|1|-seed|5", 0, []string{luck(5)}},
		{"-script|good.txt", 0, []string{luck(9), "destroyed after 2\n"}},
		{"-do|wait 1; tap l", 1, []string{"frame 1: L is broken", "destroyed"}},
		{"-do|tap r", 1, []string{"frame 0: panic: R is broken", "(*probe).Update", "destroyed"}},
		{"-replay|good.txt", 1, []string{"good.txt:1: not a recording"}},
		{"-replay|good.txt|-do|wait 1", 2, []string{"leave out -do"}},
		{"-frames|1|-record|good.txt/r", 1, []string{"-record: "}},
		{"-script|bad.txt", 1, []string{`bad.txt:2: unknown button "trinagel" (did you mean "triangle"?)`}},
		{"-script|missing.txt", 1, []string{"missing.txt"}},
		{"-frames|1|-memstick|good.txt", 1, []string{"good.txt: is a file, not a folder"}},
		{"-frames|1|-screenshot|good.txt/a.png", 1, []string{"-screenshot: "}},
		{"-frames|1|-keymap|missing.toml", 1, []string{"missing.toml"}},
		{"-frames|1|-keymap|bad.toml", 1, []string{`bad.toml:2: unknown key "Spcae" (did you mean "Space"?)`}},
		{"-frames|1|-memstick|stick", 0, []string{"keymap.toml:1: F12 is now cross"}},
		{"-seed|1", 2, []string{"-headless needs"}},
		{"-do|tap crss", 2, []string{`-do:1: unknown button "crss"`}},
		{"-do|tap|cross", 2, []string{"in quotes"}},
		{"-do|wait 1|-script|good.txt", 2, []string{"not both"}},
		{"-script|good.txt|-seed|1", 2, []string{"contradicts"}},
		{"-frames|-1", 2, []string{"at least 1"}},
		{"-frames|1|-scale|NaN", 2, []string{"-scale must be"}},
		{"-frames|1|-zoom|17", 2, []string{"-zoom must be from 1 to 16"}},
		{"-frames|1|-gifrate|0", 2, []string{"-gifrate must be from 1 to 50"}},
		{"-frames|1|-video|a.mov", 2, []string{"must end in .mp4, .webm, .gif or .wav"}},
		{"-frames|1|-video|a.gif|-gif|./a.gif", 2, []string{"-video and -gif both name"}},
		{"-do|wait 1; screenshot a.png|-screenshot|a.png", 2, []string{"-do:1: -screenshot names a.png too"}},
		{"-frames|1|-video|a.gif|-framed|-zoom|6", 1, []string{"the most zoom for it is 5"}},
		{"-do|wait 1; screenshot a.png|-out|good.txt", 1, []string{"-do:1: ", "good.txt/a.png"}},
		{"-do|screenshot a.png", 1, []string{"run a frame first"}},
		{"-do|wait 5; screenshot a.png|-frames|4", 1, []string{`screenshot "a.png": the run ended after 4 frames`}},
		{"-do|tap cross; wait 5; film a.gif", 1, []string{`film "a.gif": the run ended after 1 frames`}},
		{"-do|film a.gif; tap cross; wait 5; cut", 1, []string{"-do:1: cut: the run ended after 1 frames", "Saved"}},
		{"-do|film a.wav; cut; wait 3", 1, []string{"a.wav is not saved: no frame ran", "destroyed after 3\n"}},
		{"-do|delta 7h; film a.wav; wait 1", 1, []string{"limit of 6 hours"}},
		{"-frames|1|-loop|fxed", 2, []string{`did you mean "fixed"?`}},
	} {
		dir := t.TempDir()
		write(t, dir, "good.txt", "seed 9\ntap up\n")
		write(t, dir, "bad.txt", "wait 1\ntap trinagel\n")
		write(t, dir, "bad.toml", "\ncross = 'Spcae'")
		write(t, dir, "stick/psp/system/keymap.toml", "cross = 'F12'")
		expect(t, command(t, dir, strings.Split(c.args, "|")...), c.status, c.wants...)
	}
}

func TestScreenshotFlagSavesTheLastFrame(t *testing.T) {
	dir := t.TempDir()
	expect(t, command(t, dir, "-frames", "42", "-screenshot", "new/last.png"), 0, "last.png")
	wantPicture(t, filepath.Join(dir, "new", "last.png"), 42)
}

func TestWhereTheMemoryStickIs(t *testing.T) {
	dir := t.TempDir()
	shoot := func(folder, env string, args ...string) {
		t.Helper()
		cmd := command(t, dir, append(args, "-do", "wait 3; tap triangle")...)
		cmd.Env = append(cmd.Env, "GOPSP_MEMSTICK="+env)
		path := filepath.Join(dir, folder, "shot.png")
		expect(t, cmd, 0, path)
		wantPicture(t, path, 3)
	}
	if runtime.GOOS != "darwin" {
		shoot("config/gopsp/ms0", "")
	}
	must(t, os.Mkdir(filepath.Join(dir, "ms0"), 0o777))
	shoot("ms0", "")
	shoot("from env", "from env")
	shoot("from flag", "from env", "-memstick", "from flag")
}
