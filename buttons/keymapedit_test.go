package buttons_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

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
		{"Windows", "\uFEFF# mine\r\ncross = 'C'\r\n", crossOnP, "\uFEFF# mine\r\ncross = [\"P\", \"pad:south\"]\r\n"},
		{"a chord", "l+r = ['P', 'E'] # both\n", crossOnP + "\nl+r = 'E'", "l+r = \"E\" # both\ncross = [\"P\", \"pad:south\"]\n"},
		{"a freed default", "cross = 'S'\n", crossOnP + "\ntriangle = 'none'", "cross = [\"P\", \"pad:south\"]\ntriangle = [\"none\", \"pad:north\"]\n"},
		{"spacing", "cross\t=\t'C' \t\nstats='F5'", crossOnP + "\nstats = 'F4'", "cross\t=\t[\"P\", \"pad:south\"] \t\nstats=\"F4\""},
		{"a list with one comment", "stats = [\n  'F5', # mine\n]\n\n", "stats = 'F4'", "stats = \"F4\" # mine\n\n"},
		{"a long string", "stats = '''\nF5\n'''\n", "stats = 'F4'", "stats = \"F4\"\n"},
		{"a chord's odd keys", `l+r = ['P', '\', '↑']`, crossOnP + "\n" + `l+r = ['\', '↑']`, `l+r = ["\\", "↑"]` + "\n" + `cross = ["P", "pad:south"]` + "\n"},
		{"a hotkey", "", "stats = 'F4'", "stats = \"F4\"\n"},
	} {
		from, _ := readKeymap(t, c.file)
		to, _ := readKeymap(t, c.to)
		if got, err := buttons.EditKeymap("k.toml", []byte(c.file), from, to); err != nil || string(got) != c.want {
			t.Errorf("%s: got %q (%v), want %q", c.name, got, err, c.want)
		}
	}
}

func TestEditKeymapKeepsEveryOtherByte(t *testing.T) {
	const (
		before = "# ¶\n×\u00A0= 'C' # ¶\nstats = [ # ¶\n  “F5”, # ¶\n]\n"
		after  = "# ¶\n×\u00A0= [\"P\", \"pad:south\"] # ¶\nstats = \"F4\" # ¶\n# ¶\nbare = \"F1\"\n"
	)
	with := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	wide := func(order binary.AppendByteOrder, mark string) func(string) string {
		return func(text string) string {
			var data []byte
			for _, unit := range utf16.Encode([]rune(mark + with("\n", "\r\n", "¶", "¶🎮")(text))) {
				if unit == '¶' {
					unit = 0xD83C // half of a pair
				}
				data = order.AppendUint16(data, unit)
			}
			return string(data)
		}
	}
	for name, save := range map[string]func(string) string{
		"CRLF":                with("\n", "\r\n"),
		"CR":                  with("\n", "\r"),
		"mixed line ends":     with("'C' # ¶\n", "'C' # ¶\r\n", "south\"] # ¶\n", "south\"] # ¶\r\n"),
		"BOM and Ctrl-Z":      func(text string) string { return "\uFEFF" + text + "\x1a" },
		"Windows-1252":        with("¶", "caf\xE9", "×", "\xD7", "\u00A0", "\xA0", "“", "\x93", "”", "\x94"),
		"Latin-1 comments":    with("¶", "é or \xE9\xF1"),
		"GBK comments":        with("¶", "\xCC\xF8\xD4\xBE", "×", "cross", "\u00A0", " ", "“", "'", "”", "'"),
		"UTF-16 LE":           wide(binary.LittleEndian, "\uFEFF"),
		"UTF-16 BE":           wide(binary.BigEndian, "\uFEFF"),
		"UTF-16 with no mark": wide(binary.LittleEndian, ""),
	} {
		from, _ := readKeymap(t, before)
		to, _ := readKeymap(t, after)
		if got, err := buttons.EditKeymap("k.toml", []byte(save(before)), from, to); err != nil || string(got) != save(after) {
			t.Errorf("%s: %v\n got %q\nwant %q", name, err, got, save(after))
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
