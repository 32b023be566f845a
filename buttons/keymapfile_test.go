package buttons_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/gopsp/gopsp/buttons"
)

func readKeymap(t *testing.T, text string) (*buttons.Keymap, []string) {
	t.Helper()
	m, warnings, err := buttons.ReadKeymap("k.toml", strings.NewReader(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return m, warnings
}

func TestWhatAFileBindsAndWhatItLeaves(t *testing.T) {
	type action = buttons.Action
	for _, c := range []struct {
		file string
		ask  action
		want string
	}{
		{``, action{Buttons: cross}, "[Z pad:south]"},
		{`cross = ["C", "B", "pad:rt"]`, action{Buttons: cross}, "[C B pad:right-trigger]"},
		{`cross = "C"`, action{Buttons: cross}, "[C pad:south]"},
		{`cross = "pad:west"`, action{Buttons: cross}, "[pad:west Z]"},
		{`cross = ["C", "pad:none"]`, action{Buttons: cross}, "[C]"},
		{`cross = "none"`, action{Buttons: cross}, "[pad:south]"},
		{`cross = []`, action{Buttons: cross}, "[]"},
		{`cross = "Space"`, action{Buttons: buttons.Start}, "[Enter pad:start]"},
		{"l = 'E'\nr = 'E'", action{Buttons: buttons.L | buttons.R}, "[E]"},
		{`l+r = "E"`, action{Buttons: buttons.L}, "[E Q pad:left-shoulder]"},
		{`nub = "pad:right-stick"`, action{Nub: buttons.Left}, "[pad:right-stick-left J]"},
		{`nub = ["pad:left-stick", "pad:right-stick"]`, action{Nub: buttons.Up}, "[pad:left-stick-up pad:right-stick-up I]"},
		{`nub = []`, action{Nub: buttons.Down}, "[]"},
		{`nub_right = "D"`, action{Nub: buttons.Right}, "[D pad:left-stick-right]"},
		{`up = "pad:left-stick-up"`, action{Nub: buttons.Up}, "[I]"},
		{"version = 1\nscreenshot = ['P', 'pad:r3']", action{Hotkey: buttons.HotkeyScreenshot}, "[P pad:right-stick-press]"},
	} {
		m, warnings := readKeymap(t, c.file)
		if got := fmt.Sprint(m.Inputs(c.ask)); got != c.want || len(warnings) > 0 {
			t.Errorf("%q: %v is on %s, want %s; warnings: %q", c.file, c.ask, got, c.want, warnings)
		}
	}
}

func TestFileReachesTheController(t *testing.T) {
	m, _ := readKeymap(t, "nub = 'pad:right-stick'\ndead_zone = 0\ninvert_y = true\nleft = 'pad:left-stick-left'")
	c := controller(m)
	c.SetPad(0, buttons.Pad{LeftX: -0.7, RightY: -0.05})
	wantFrames(t, c, buttons.Left)
	wantNub(t, c, 128, 135)
}

func TestButtonWinsAHotkeysKeyWithAWarning(t *testing.T) {
	for file, want := range map[string]string{
		"\ncross = 'F12'":                       "k.toml:2: F12 is now cross, so it no longer does screenshot",
		"cross = 'F12'\nscreenshot = ['F12']\n": "k.toml:1: F12 is now cross, so it no longer does screenshot",
	} {
		m, warnings := readKeymap(t, file)
		c := controller(m)
		c.KeyDown(key(t, "F12"))
		wantFrames(t, c, cross)
		if c.Hotkeys() != 0 || !slices.Equal(warnings, []string{want}) {
			t.Errorf("%q: hotkeys %v, warnings %q", file, c.Hotkeys(), warnings)
		}
	}
}

func TestButtonLeftWithoutAKeyGetsAWarning(t *testing.T) {
	_, warnings := readKeymap(t, `cross = "X"`)
	if want := []string{"k.toml:1: X is now cross, so it no longer does circle"}; !slices.Equal(warnings, want) {
		t.Errorf("warnings = %q, want %q", warnings, want)
	}
}

func TestPromptsFollowTheKeymapAndTheLayout(t *testing.T) {
	swapped, warnings := readKeymap(t, "cross = 'X'\ncircle = 'Z'\nselect = []\nl+r = 'E'")
	c := controller(swapped)
	prompts := func() string {
		return fmt.Sprintf("%q", []string{c.Prompt(cross), c.Prompt(circle), c.Prompt(buttons.L | buttons.R), c.Prompt(buttons.Select | cross)})
	}
	if got, want := prompts(), `["X" "Z" "Q+W" ""]`; got != want || len(warnings) > 0 {
		t.Errorf("prompts = %s, want %s; warnings: %q", got, want, warnings)
	}
	if got, want := c.Prompt(buttons.NubKeys), "I J K L"; got != want {
		t.Errorf("the nub's prompt is %q, want %q", got, want)
	}
	azerty := map[string]string{"Z": "W", "W": "Z", "Q": "A", "A": "Q"}
	c.SetLayout(func(k buttons.Key) string { return azerty[k.String()] })
	c.SetPrompt(buttons.Select, "Tab")
	if got, want := prompts(), `["X" "W" "A+Z" "X+Tab"]`; got != want {
		t.Errorf("AZERTY prompts = %s, want %s", got, want)
	}
}

const cleanKeymap = `# mine
cross = ["C", "pad:south"]
triangle = "T"
nub_up = "LeftShift"
invert_y = true
dead_zone = 0.2
`

func TestKeymapsAsPeopleSaveThem(t *testing.T) {
	want, _ := readKeymap(t, cleanKeymap)
	var wide []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + strings.ReplaceAll(cleanKeymap, "triangle", "△"))) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanKeymap) }
	for name, text := range map[string]string{
		"BOM and CRLF": "\uFEFF" + with("\n", "\r\n"),
		"UTF-16":       string(wide),
		"tabs":         with(" ", "\t", "\n", "\t\n\t"),
		"capitals":     strings.ToUpper(cleanKeymap),
		"signs":        with("cross", "×", "triangle", `"△"`),
		"ANSI":         with("cross", "\xD7"),
		"stray byte":   with("cross", "×", "triangle", `"△"`, "mine", "caf\xE9"),
		"other words":  with("nub_up", "Nub Up", "dead_zone", "deadzone", "LeftShift", "left shift", "invert_y", "invert-y"),
		"curly quotes": with(`"T"`, "“T”", " = ", "\u00A0=\u00A0"),
		"long list":    with("[", "[\n  ", ", ", ", # a = b\n  ", "]", ",\n]"),
	} {
		if got, _ := readKeymap(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestKeymapErrorsNameLineAndCause(t *testing.T) {
	for file, want := range map[string]string{
		"\n\n\ncross = 'Spcae'":            `k.toml:4: unknown key "Spcae" (did you mean "Space"?)`,
		"cross = [\n'Z',\n'pad:suoth',\n]": `k.toml:3: unknown gamepad control "pad:suoth" (did you mean "pad:south"?)`,
		"l = 'Q'\ncorss = 'Z'":             `k.toml:2: unknown name "corss" (did you mean "cross"?)`,
		"x = 'Z'":                          `k.toml:1: unknown button "x" (did you mean "cross"?)`,
		"nub = 'right-stick'":              `k.toml:1: unknown stick "right-stick" (did you mean "pad:right-stick"?)`,
		"cross = 'Z'\n× = 'B'":             `k.toml:2: cross is already set on line 1`,
		"cross = 1":                        `k.toml:1: cross needs a name in quotes`,
		"\ncross = Z":                      `k.toml:2: not TOML`,
		"cross: 'Z'":                       `k.toml:1: not TOML`,
		"[keys]\ncross = 'Z'":              `k.toml:1: a keymap has no sections: remove "[keys]"`,
		"\n[my keys] # a":                  `k.toml:2: a keymap has no sections: remove "[my keys] # a"`,
		"# \xE9\n× = 'Z'\nl = 'Spcae'":     `k.toml:3: unknown key "Spcae"`,
		"\n'a'.'b' = 'Z'":                  `k.toml:2: a name must be a plain word`,
		"version = '1'":                    `k.toml:1: version must be a number such as 1, without quotes`,
		"dead_zone = 15":                   `k.toml:1: dead_zone must be a number from 0 to 0.9`,
		"dead_zone = nan":                  `k.toml:1: dead_zone must be a number from 0 to 0.9`,
		"invert_x = 'yes'":                 `k.toml:1: invert_x must be true or false`,
		"warp = 'Z'\nversion = 2":          `k.toml:2: version 2 is not known`,
		strings.Repeat("#", 64<<10+1):      `k.toml: file is larger than the limit of 64 KiB`,
	} {
		if _, _, err := buttons.ReadKeymap("k.toml", strings.NewReader(file)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q:\n got %v\nwant %s", file, err, want)
		}
	}
}

func FuzzReadKeymap(f *testing.F) {
	f.Add(cleanKeymap)
	f.Add("l+r = ['F12', 'pad:lt']\nnub = []\nscreenshot = 'Z'\nversion = 1")
	placed := regexp.MustCompile(`^k:( file is larger|[1-9]\d*: )`)
	f.Fuzz(func(t *testing.T, text string) {
		m, warnings, err := buttons.ReadKeymap("k", strings.NewReader(text))
		if err != nil {
			warnings = append(warnings, err.Error())
		} else if m.DeadZone < 0 || m.DeadZone > 0.9 {
			t.Errorf("dead zone %v", m.DeadZone)
		}
		for _, message := range warnings {
			if !placed.MatchString(message) {
				t.Errorf("no place in %q", message)
			}
		}
	})
}
