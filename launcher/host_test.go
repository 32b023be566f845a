//go:build !js

package launcher_test

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/launcher"
)

// A puppet is a host with nothing but the three methods. It takes one step of a plan at each
// poll: "+Z" and "-Z" are a key, "red=90" waits for that picture, and "look" prints the
// picture, as "peek" does for the place of the statistics. Any other word lets a poll go by.
type puppet struct {
	plan    []string
	picture image.RGBA
}

// puppetOptions returns the options of a test binary that runs as a game.
func puppetOptions() launcher.Options {
	plan := os.Getenv("LAUNCHER_TEST_PLAN")
	return launcher.Options{Bare: true, OpenHost: func(title string) (handheld.Host, error) {
		if fmt.Println("opened", title); plan == "" {
			return nil, errors.New("no puppet")
		}
		return &puppet{plan: strings.Fields(plan)}, nil
	}}
}

func (p *puppet) Poll() ([]handheld.Event, error) {
	if len(p.plan) == 0 {
		return nil, nil
	}
	corner, centre := p.picture.RGBAAt(0, 0), p.picture.RGBAAt(240, 136)
	var red uint8
	step := p.plan[0]
	if _, err := fmt.Sscanf(step, "red=%d", &red); err == nil && corner.R != red {
		return nil, nil
	}
	p.plan = p.plan[1:]
	if step == "look" {
		fmt.Println("shows", corner.R, "with a menu:", centre != corner)
	}
	if step == "peek" {
		fmt.Println("peeks", corner.R, p.picture.RGBAAt(20, 20) != corner)
	}
	if step[0] != '+' && step[0] != '-' {
		return nil, nil
	}
	key, err := buttons.ParseKey(step[1:])
	return []handheld.Event{handheld.KeyEvent{Key: key, Down: step[0] == '+'}}, err
}

func (p *puppet) Present(picture *image.RGBA) error {
	p.picture = *picture
	p.picture.Pix = slices.Clone(picture.Pix)
	return nil
}

func (*puppet) Close() error {
	fmt.Println("closed")
	return nil
}

func puppetCommand(t *testing.T, dir, plan string, args ...string) *exec.Cmd {
	t.Helper()
	cmd := command(t, dir, append([]string{"-headless=false", "-loop", "timer", "-memstick", "stick"}, args...)...)
	cmd.Env = append(cmd.Env, "LAUNCHER_TEST_PLAN="+plan)
	return cmd
}

func TestOwnHostGetsHomeRewindAndACrashReport(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	// The timer loop runs one frame for each poll, so the freeze comes after frame 71.
	const plan = "red=70 +F8 -F8 look " +
		"+Backspace -Backspace red=11 " +
		"+Escape -Escape idle look +Enter -Enter idle look " +
		"+W +F7"
	expect(t, puppetCommand(t, dir, plan), 1, "opened Probe", "Frozen before frame 71", "shows 71 with a menu: false",
		"with a menu: true", "shows 11 with a menu: false", "frame 11: panic: R is broken", "To replay it", "hello", "destroyed", "closed")
	crash := filepath.Join(dir, "stick", "PSP", "CRASH", "PROBE_00000")
	wantPicture(t, crash+".png", 11)
	expect(t, command(t, dir, "-replay", crash+".txt"), 1, "frame 11: panic: R is broken")
}

func TestOwnHostIsOpenedOnlyIfItIsNeeded(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	expect(t, puppetCommand(t, dir, ""), 1, "no puppet; use -headless")
	expect(t, puppetCommand(t, dir, "", "-headless", "-frames", "3"), 0, "destroyed after 3\n")
	expect(t, puppetCommand(t, dir, "idle", "-do", "wait 2", "-frames", "5"), 0, "destroyed after 5\n", "closed")
	expect(t, puppetCommand(t, dir, "", "-help"), 0, "without the casing (default true)")
}

// taps returns the steps of a puppet's plan that tap each key.
func taps(keys string) (plan string) {
	for key := range strings.FieldsSeq(keys) {
		plan += "+" + key + " -" + key + " idle "
	}
	return plan
}

const toControls = "Escape Down Down Enter "

func TestAGameWithItsOwnKeysRebindsInAFileOfItsOwn(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	const shared, own = "stick/PSP/SYSTEM/keymap.toml", "stick/PSP/SYSTEM/keymap-STAR_HOPPER.toml"
	write(t, dir, shared, "circle = 'O'\n")
	play := func(keys string, args ...string) *exec.Cmd {
		return withEnv(puppetCommand(t, dir, taps(keys), args...), "GAME_ID=star-hopper", "GAME_KEYMAP=cross = 'C'\nsquare = 'B'")
	}
	// Cross ends the game.
	expect(t, play(toControls+"Enter P Escape Escape P"), 0, "Cross: C ", "Circle: O ", "Square: B ")
	if got, want := read(t, dir, own), `cross = ["P", "pad:south"]`+"\n"; got != want {
		t.Errorf("the game's file is %q, want %q", got, want)
	}
	expect(t, play(toControls+"Up Enter Enter Escape Escape C"), 0, "Cross: P ", "Circle: O ")
	expect(t, play("C"), 0, "Cross: C ", "Circle: X ", "Square: B ")
	if got := read(t, dir, shared); got != "circle = 'O'\n" {
		t.Errorf("the file that all games share is now %q", got)
	}

	write(t, dir, "named.toml", "cross = 'N'")
	expect(t, play("N", "-keymap", "named.toml"), 0, "Cross: N ", "Square: B ")
	write(t, dir, own, "cross = 'Spcae'")
	expect(t, play("C"), 1, "keymap-STAR_HOPPER.toml:1: unknown key")
}
