package buttons_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/keymaps"
)

// gameKeys is a game's own keymap. Left has only a key that is usually Square's.
const gameKeys = `
	up = ["W", "Up"]
	left = "A"
	square = "J"
	"l+r" = "E"
	dead_zone = 0.3`

func readOver(t *testing.T, defaults *buttons.Keymap, file string) (*buttons.Keymap, []string) {
	t.Helper()
	m, warnings, err := keymaps.ReadOver(defaults, "k.toml", strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return m, warnings
}

// wantActions checks what keys do, given a list such as "W=up Z=none".
func wantActions(t *testing.T, m *buttons.Keymap, wants string) {
	t.Helper()
	for want := range strings.FieldsSeq(wants) {
		name, action, _ := strings.Cut(want, "=")
		k, err := buttons.ParseKey(name)
		if got := m.Action(k).String(); err != nil || got != action {
			t.Errorf("%s does %s (%v), want %s", name, got, err, action)
		}
	}
}

func TestAFileGoesOverAGamesKeys(t *testing.T) {
	for _, c := range []struct{ name, file, want, warning string }{
		{"no file", "", "W=up Up=up A=left Left=none J=square E=l+r Z=cross", ""},
		{"another button", "cross = 'P'", "W=up A=left P=cross Z=none", ""},
		{"the same button", "up = 'T'", "T=up W=none Up=none", ""},
		{"one of two keys is taken", "cross = 'W'", "W=cross Up=up", ""},
		{"the only key is taken", "cross = 'A'", "A=cross Left=left", ""},
		{"and the usual one too", "cross = ['A', 'Left']", "A=cross Left=cross", "k.toml:1: A is now cross, so it no longer does left"},
		{"no key is wanted", "cross = 'A'\nleft = 'none'", "A=cross Left=none", ""},
		{"part of a chord", "l = 'P'", "P=l E=none", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			game := buttons.MustParseKeymap(gameKeys)
			before := meaning(game)
			m, warnings := readOver(t, game, c.file)
			wantActions(t, m, c.want)
			if got := strings.Join(warnings, "\n"); got != c.warning || m.DeadZone != 0.3 {
				t.Errorf("the warnings are %q, want %q; the dead zone is %v", got, c.warning, m.DeadZone)
			}
			if meaning(game) != before {
				t.Error("the game's own keymap has changed")
			}
		})
	}
}

func TestMustParseKeymapNamesTheMistake(t *testing.T) {
	defer func() {
		if got, want := fmt.Sprint(recover()), `buttons.MustParseKeymap:2: unknown key "Spcae"`; !strings.HasPrefix(got, want) {
			t.Errorf("it panicked with %q, want %q", got, want)
		}
	}()
	buttons.MustParseKeymap("up = 'W'\ncross = 'Spcae'")
}

func TestDisabledHotkeysStayUnbound(t *testing.T) {
	game := buttons.DefaultKeymap()
	keymaps.Disable(game, buttons.HotkeyRewind|buttons.HotkeyFastForward)
	m, warnings := readOver(t, game, "rewind = ['R', 'Z', 'pad:north']\ncross = 'Tab'\nscreenshot = 'P'")
	m.Assign(buttons.PadLeftTrigger, buttons.Action{Hotkey: buttons.HotkeyRewind})
	wantActions(t, m, "Backspace=none R=none Tab=cross P=screenshot")
	if inputs := m.Inputs(buttons.Action{Hotkey: buttons.HotkeyRewind}); inputs != nil || warnings != nil {
		t.Errorf("%v rewind, and the warnings are %q", inputs, warnings)
	}
	wantActions(t, buttons.DefaultKeymap(), "Backspace=rewind")
	if _, _, err := keymaps.ReadOver(game, "k.toml", strings.NewReader("rewind = 'Spcae'")); err == nil {
		t.Error("a file that other games refuse was read")
	}
}

func TestEditsLeaveTheLinesOfDisabledHotkeys(t *testing.T) {
	game := buttons.DefaultKeymap()
	keymaps.Disable(game, buttons.HotkeyRewind|buttons.HotkeyFastForward)
	const mine = "rewind = 'R' # mine\n"
	file := []byte(mine)
	for _, key := range []string{"R", "Tab", "P"} {
		from, _ := readOver(t, game, string(file))
		to, _ := readOver(t, game, "cross = '"+key+"'")
		var err error
		if file, err = keymaps.EditOver(game, "k.toml", file, from, to); err != nil {
			t.Fatal(err)
		}
		if want := mine + `cross = ["` + key + `", "pad:south"]` + "\n"; string(file) != want {
			t.Errorf("the file is %q, want %q", file, want)
		}
	}
}

func FuzzKeymapEditedOverAGamesReadsAsAsked(f *testing.F) {
	files := []string{
		"", "cross = 'A'", "cross = ['A', 'Left']", "cross = 'E'", "l = 'P'", "left = 'J'\nsquare = 'A'",
		"cross = 'A'\nleft = []", "nub = 'pad:right-stick'\nhome = 'W'",
	}
	for _, file := range files {
		for _, other := range files {
			f.Add(gameKeys, file, other)
			f.Add("cross = ['Tab', 'pad:north']\nnub = []", file, other)
		}
	}
	f.Fuzz(func(t *testing.T, own, file, other string) {
		game, _, err := buttons.ReadKeymap("game", strings.NewReader(own))
		if err != nil {
			return
		}
		from, _, err := keymaps.ReadOver(game, "from", strings.NewReader(file))
		to, _, otherErr := keymaps.ReadOver(game, "to", strings.NewReader(other))
		if err != nil || otherErr != nil {
			return
		}
		to.DeadZone, to.InvertX, to.InvertY = from.DeadZone, from.InvertX, from.InvertY
		edited, err := keymaps.EditOver(game, "k.toml", []byte(file), from, to)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := readOver(t, game, string(edited)); meaning(got) != meaning(to) {
			t.Errorf("%q reads as\n%s\nwant\n%s", edited, meaning(got), meaning(to))
		}
	})
}

func TestAControllerFallsBackOnItsDefaultKeymap(t *testing.T) {
	var c buttons.Controller
	game := buttons.MustParseKeymap("cross = 'J'")
	keymaps.SetDefault(&c, game)
	*game = buttons.Keymap{} // it took a copy
	for _, step := range []struct {
		chosen *buttons.Keymap
		want   string
	}{{nil, "J"}, {buttons.DefaultKeymap(), "Z"}, {nil, "J"}} {
		if c.SetKeymap(step.chosen); c.Prompt(buttons.Cross) != step.want {
			t.Errorf("Cross is %q, want %q", c.Prompt(buttons.Cross), step.want)
		}
	}
}
