package buttons_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
)

func TestEditKeymapChangesOnlyWhatItMust(t *testing.T) {
	const crossOnP = `cross = "P"`
	for _, c := range []struct{ name, file, to, want string }{
		{"no file", "", crossOnP, `cross = ["P", "pad:south"]` + "\n"},
		{"no change", "# mine\n×='P'", crossOnP, "# mine\n×='P'"},
		{"no last line end", "dead_zone = 0.3 # worn", crossOnP, "dead_zone = 0.3 # worn\ncross = [\"P\", \"pad:south\"]\n"},
		{"comments", "# mine\n  × = 'C'  # a [jump]\ninvert_y = True\n", crossOnP, "# mine\n  × = [\"P\", \"pad:south\"]  # a [jump]\ninvert_y = True\n"},
		{"a long list", "cross = [ # jump\n  \"]\", # left hand\n  “C”,\n] # end\n# next\n", crossOnP, "cross = [\"P\", \"pad:south\"] # jump\n# left hand\n# end\n# next\n"},
		{"Windows", "\uFEFF# mine\r\ncross = 'C'\r\n", crossOnP, "# mine\r\ncross = [\"P\", \"pad:south\"]\r\n"},
		{"a chord", "l+r = ['P', 'E'] # both\n", crossOnP + "\nl+r = 'E'", "l+r = \"E\" # both\ncross = [\"P\", \"pad:south\"]\n"},
		{"a freed default", "cross = 'S'\n", crossOnP + "\ntriangle = 'none'", "cross = [\"P\", \"pad:south\"]\ntriangle = [\"none\", \"pad:north\"]\n"},
		{"a hotkey", "", "stats = 'F4'", "stats = \"F4\"\n"},
	} {
		from, _ := readKeymap(t, c.file)
		to, _ := readKeymap(t, c.to)
		if got, err := buttons.EditKeymap("k.toml", []byte(c.file), from, to); err != nil || string(got) != c.want {
			t.Errorf("%s: got %q (%v), want %q", c.name, got, err, c.want)
		}
	}
}

func TestEditKeymapRefusesAFileThatItCannotRead(t *testing.T) {
	m := buttons.DefaultKeymap()
	if _, err := buttons.EditKeymap("k.toml", []byte("\ncross = 'Spcae'"), m, m); err == nil || !strings.HasPrefix(err.Error(), "k.toml:2:") {
		t.Errorf("got %v, want an error on line 2", err)
	}
}

// meaning lists all that a keymap does.
func meaning(m *buttons.Keymap) string {
	text := fmt.Sprintln(m.DeadZone, m.InvertX, m.InvertY)
	note := func(in buttons.Input) {
		if a := m.Action(in); a != (buttons.Action{}) {
			text += fmt.Sprintln(in, a)
		}
	}
	for k := range 255 {
		note(buttons.Key(k + 1))
	}
	for p := buttons.PadSouth; p <= buttons.PadRightStickRight; p <<= 1 {
		note(p)
	}
	return text
}

func FuzzEditedKeymapReadsAsAsked(f *testing.F) {
	files := []string{
		"", "cross = 'S' # a\ndead_zone = 0.5", "l+r = ['Q', 'pad:rt']\nl = []", "nub = 'pad:right-stick'\nnub_up = 'Up'",
		"nub = []\nhome = 'Z'", "up = 'pad:left-stick-up'\nstart = 'Escape'", "cross = 'E'\ncircle = [\n'E', # b\n]\nstats = 'E'",
	}
	for _, file := range files {
		for _, other := range files {
			if !strings.Contains(other, "+") {
				f.Add(file, other)
			}
		}
	}
	f.Fuzz(func(t *testing.T, file, other string) {
		from, _, err := buttons.ReadKeymap("from", strings.NewReader(file))
		to, _, otherErr := buttons.ReadKeymap("to", strings.NewReader(other))
		if err != nil || otherErr != nil {
			return
		}
		to.DeadZone, to.InvertX, to.InvertY = from.DeadZone, from.InvertX, from.InvertY
		edited, err := buttons.EditKeymap("k.toml", []byte(file), from, to)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := readKeymap(t, string(edited)); meaning(got) != meaning(to) {
			t.Errorf("%q reads as\n%s\nwant\n%s", edited, meaning(got), meaning(to))
		}
	})
}
