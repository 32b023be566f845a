//go:build !js

package launcher_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/launcher"
)

// mainAsBuilt plays g on a puppet, as the words of LAUNCHER_TEST_BUILD say: "shipped", "gui" for
// a program with no console, "keep" to keep the freeze, and "display" for a host that has a
// casing and full screen.
func mainAsBuilt(g engine.Game) {
	words, o := strings.Fields(os.Getenv("LAUNCHER_TEST_BUILD")), puppetOptions()
	var box func(title, text string)
	if slices.Contains(words, "gui") {
		box = func(title, text string) { fmt.Printf("box %q %q\n", title, text) }
	}
	if slices.Contains(words, "keep") {
		o.Keep = buttons.HotkeyFreeze
	}
	if slices.Contains(words, "display") {
		o = launcher.Options{OpenHost: func(string) (handheld.Host, error) { return new(display), nil }}
	}
	launcher.MainAsBuilt(g, o, slices.Contains(words, "shipped"), box)
}

// A display is a puppet that says at the end how it showed the game.
type display struct {
	puppet
	full, encased bool
}

func (d *display) ToggleFullScreen()         { d.full = !d.full }
func (d *display) FullScreen() bool          { return d.full }
func (*display) Size() (width, height int)   { return 400, 200 }
func (d *display) SetCasing(handheld.Casing) { d.encased = true }

func (d *display) Close() error {
	fmt.Printf("full=%t casing=%t\n", d.full, d.encased)
	return nil
}

func builtCommand(t *testing.T, dir, build, plan string, args ...string) *exec.Cmd {
	t.Helper()
	return withEnv(puppetCommand(t, dir, plan, args...), "SteamDeck=", "LAUNCHER_TEST_BUILD="+build)
}

func TestAShippedGameHasNoneOfTheAuthorsHotkeys(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ key, name string }{
		{"Backspace", "rewind"}, {"F8", "freeze"}, {"F7", "step"}, {"Tab", "fast_forward"}, {"F3", "stats"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			write(t, dir, "mine.toml", c.name+" = 'P'")
			// The timer loop runs one frame for each poll. F3's panel covers the place that "peek" looks at.
			sight := func(build, key string, args ...string) string {
				plan := "red=5 +" + key + " idle -" + key + " idle peek " + taps("Escape Up Enter")
				_, after, _ := strings.Cut(output(t, builtCommand(t, dir, build, plan, args...), 0), "peeks ")
				line, _, _ := strings.Cut(after, "\n")
				return line
			}
			const untouched = "10 false"
			if got := sight("plain", c.key); got == untouched {
				t.Errorf("%s does nothing in the author's build", c.key)
			}
			if got := sight("shipped", c.key); got != untouched {
				t.Errorf("after %s the player sees %q, want %q", c.key, got, untouched)
			}
			if got := sight("shipped", "P", "-keymap", "mine.toml"); got != untouched {
				t.Errorf("with a keymap file the player sees %q, want %q", got, untouched)
			}
		})
	}
}

func TestAShippedGameHasAndListsTheHotkeysThatItKeeps(t *testing.T) {
	t.Parallel()
	out := output(t, builtCommand(t, t.TempDir(), "shipped keep", "red=3 "+taps("F8 Escape Up Enter")), 0)
	for text, want := range map[string]bool{
		"Frozen before frame 4": true, "F8: freeze": true, "F12: screenshot": true, "Escape: home": true,
		"rewind": false, "step": false, "fast forward": false, "stats": false,
	} {
		if strings.Contains(out, text) != want {
			t.Errorf("it prints %q: %t, want %t:\n%s", text, !want, want, out)
		}
	}
}

func TestAShippedGameKeepsNoHistoryUnlessItRewinds(t *testing.T) {
	for _, c := range []struct {
		shipped        bool
		keep           buttons.Hotkey
		history, timed bool
	}{
		{false, 0, true, true},
		{true, 0, false, false},
		{true, buttons.HotkeyRewind, true, false},
		{true, buttons.HotkeyStats, false, true},
	} {
		if got := launcher.RunConfig(launcher.Options{Keep: c.keep}, c.shipped, new(puppet)); got.Rewindable != c.history || got.Timed != c.timed {
			t.Errorf("%+v: the run keeps a history: %t, and is timed: %t", c, got.Rewindable, got.Timed)
		}
	}
}

func TestAShippedGamesResetSparesThePlayersOtherHotkeys(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	const file, mine = "stick/PSP/SYSTEM/keymap.toml", "rewind = 'R' # mine\n"
	write(t, dir, file, mine)
	expect(t, builtCommand(t, dir, "shipped", taps(toControls+"Enter R Enter Tab Up Enter Enter Escape Escape Z")), 0)
	if got, want := read(t, dir, file), mine+`cross = ["Z", "pad:south"]`+"\n"; got != want {
		t.Errorf("the file is %q, want %q", got, want)
	}
}

func TestAPlayersCrashIsReplayedByTheAuthor(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	game := []string{"GAME_VERSION=1.2.0", "GAME_KEYMAP=r = 'P'"}
	out := output(t, withEnv(builtCommand(t, dir, "shipped gui", "red=7 +P"), game...), 1)
	_, box, _ := strings.Cut(out, "closed\n")
	_, box, _ = strings.Cut(box, "box ")
	for _, want := range []string{`"Probe" "The game has stopped`, "panic: R is broken", "CRASH", "send PROBE_00000.txt to the game's author"} {
		if !strings.Contains(box, want) {
			t.Errorf("want %q in a box after the host has closed:\n%s", want, out)
		}
	}
	if strings.Contains(out, "-replay") || strings.Contains(box, "goroutine") {
		t.Errorf("the player is told what only an author can use:\n%s", out)
	}
	crash := filepath.Join(dir, "stick", "PSP", "CRASH", "PROBE_00000.txt")
	if !strings.Contains(read(t, crash), "# The game's version was 1.2.0\n") {
		t.Errorf("the recording does not give the version:\n%s", read(t, crash))
	}
	expect(t, withEnv(command(t, dir, "-replay", crash), game...), 1, "frame 8: panic: R is broken")
}

func TestOnlyAProgramWithNoConsoleShowsAFailureInABox(t *testing.T) {
	t.Parallel()
	const cannot = `box "Probe" "The game could not start.\n\n`
	for _, c := range []struct {
		build, plan, env, args string
		status                 int
		box                    string
	}{
		{"shipped gui", "", "", "", 1, cannot + `no puppet"`},
		{"gui", "idle", "GAME_ID=a b", "", 1, cannot + "Game.ID: "},
		{"shipped gui", "idle", "LAUNCHER_TEST_MISHAP=error in create", "", 1, cannot + "create: unexpected EOF"},
		{"shipped gui", "idle", "", "-scale 99", 2, cannot + "-scale must be"},
		{"shipped gui", "idle", "", "-fulscreen", 2, cannot + "flag provided but not defined: -fulscreen"},
		{"shipped gui", "idle", "", "-fulscreen -headless", 2, ""},
		{"shipped gui", "idle", "GAME_ID=a b", "-headless -frames 1", 1, ""},
		{"shipped gui", "idle", "", "-frames 1", 0, ""},
		{"shipped gui", "idle", "", "-help", 0, ""},
		{"shipped", "", "", "", 1, ""},
	} {
		out := output(t, withEnv(builtCommand(t, t.TempDir(), c.build, c.plan, strings.Fields(c.args)...), cmp.Or(c.env, "UNUSED=")), c.status)
		if strings.Contains(out, `box "`) != (c.box != "") || !strings.Contains(out, c.box) {
			t.Errorf("%+v:\n%s", c, out)
		}
	}
}

func TestAShippedGameFillsASteamDeck(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ build, deck, args, want string }{
		{"shipped", "1", "", "full=true casing=false"},
		{"shipped", "1", "-fullscreen=false", "full=false casing=false"},
		{"shipped", "1", "-scale 2", "full=false casing=false"},
		{"shipped", "1", "-bare=false", "full=false casing=true"},
		{"shipped", "0", "", "full=false casing=true"},
		{"plain", "1", "", "full=false casing=true"},
	} {
		cmd := builtCommand(t, t.TempDir(), c.build+" display", "", append(strings.Fields(c.args), "-frames", "2")...)
		expect(t, withEnv(cmd, "SteamDeck="+c.deck), 0, c.want)
	}
}

func TestAGameStartsAsTheFinderStartsIt(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	cmd := command(t, home, "-do", "tap triangle")
	cmd.Dir, cmd.Args = string(filepath.Separator), slices.Insert(cmd.Args, 1, "-psn_0_1234567")
	expect(t, cmd, 0, "Saved "+home)
}
