package replay_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/replay"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A diary is a game that writes down each frame's input: "!" marks a click. Select ends it.
type diary struct {
	engine.Base
	entries []string
}

func (d *diary) Update(e *engine.Engine) error {
	in := e.Input()
	entry := in.Buttons().String()
	if in.AnyClicked(buttons.All) {
		entry += "!"
	}
	if x, y := in.Nub(); x != 128 || y != 128 {
		entry += fmt.Sprintf("@%d,%d", x, y)
	}
	if e.Delta() != 1.0/60 {
		entry += fmt.Sprint("~", e.Delta())
	}
	if c := e.MemStick().Condition(); c != memstick.OK {
		entry += "/" + c.String()
	}
	if in.Held(buttons.Select) {
		e.End()
	}
	d.entries = append(d.entries, entry)
	return nil
}

func (d *diary) Render(*screen.Screen) {}
func (d *diary) Pause(*engine.Engine)  { d.entries = append(d.entries, "(") }
func (d *diary) Resume(*engine.Engine) { d.entries = append(d.entries, ")") }

var diaryGame = engine.Game{Name: "Diary", New: func() engine.App { return new(diary) }}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// play returns the diary of s, or of its first thousand steps.
func play(t testing.TB, s *replay.Script) string {
	t.Helper()
	d := new(diary)
	p := replay.NewPlayer(engine.Game{New: func() engine.App { return d }}, replay.Config{})
	must(t, errors.Join(p.Start(), p.Begin(s)))
	for i := 0; p.Playing() && i < 1000; i++ {
		must(t, p.Step())
	}
	return strings.Join(d.entries, " ")
}

func TestEachCommandGivesItsFramesOfInput(t *testing.T) {
	for text, want := range map[string]string{
		"":                                                "",
		"wait 0; wait 2":                                  "none none",
		"tap cross; tap cross":                            "cross! none cross! none",
		"hold right+cross 2":                              "right+cross! right+cross none",
		"hold right + cross +l+ r 1":                      "right+cross+l+r! none",
		"press l; tap cross; release l; wait 1":           "cross+l! l none",
		"press l; release l; wait 1":                      "none",
		"press l; wait 1; tap l":                          "l! none l! none",
		"press l; wait 1; release l; tap l":               "l! none l! none",
		"nub 255 0; wait 1; nub 128 128; wait 1":          "none@255,0 none",
		"pause; tap cross; wait 5; resume; wait 1":        "( ) none",
		"pause; press l; resume; wait 1":                  "( ) l",
		"pause; resume; press l; wait 1":                  "( ) l!",
		"memstick full; wait 1; memstick OK; wait 1":      "none/full none",
		"delta 20ms; wait 1; delta FIXED; wait 1":         "none~0.02 none",
		"tap select; pause; tap cross":                    "select!",
		`film a.GIF 9; tap l; screenshot "b; c.png"; cut`: "l! none",
		"# a; b\n\n\tTAP\t× ;; Tap △# tap l\n":            "cross! none triangle! none",
	} {
		s, err := replay.Parse("s", text)
		must(t, err)
		if got := play(t, s); got != want {
			t.Errorf("%q plays as %q, want %q", text, got, want)
		}
	}
}

func TestSeedSaysWhetherTheScriptHasOne(t *testing.T) {
	for text, want := range map[string]string{"# first\nseed 18446744073709551615; wait 1": "18446744073709551615 true", "seed 0": "0 true", "wait 1": "0 false"} {
		s, err := replay.Parse("s", text)
		must(t, err)
		if got := fmt.Sprint(s.Seed()); got != want {
			t.Errorf("%q: Seed() = %s, want %s", text, got, want)
		}
	}
}

func TestErrorsNameLineWordAndWayOut(t *testing.T) {
	for text, want := range map[string]string{
		"wait 1\n\ntpa cross":                `s.txt:3: unknown command "tpa" (did you mean "tap"?)`,
		"wait 1\r\ntap l; tap crss":          `s.txt:2: unknown button "crss" (did you mean "cross"?)`,
		"memstick ful":                       `s.txt:1: unknown memory stick condition "ful" (did you mean "full"?)`,
		"tap":                                `s.txt:1: missing button (write it like "tap cross")`,
		`type Sam`:                           `s.txt:1: the text must be in quotes (write it like type "Sam")`,
		`type "a\xff"`:                       `s.txt:1: "a\xff" cannot be typed: it has a byte that is no character`,
		`char "ab"`:                          `s.txt:1: char takes one character, not "ab" (for more, use type)`,
		"tap l+":                             `s.txt:1: missing button (write it like "tap cross")`,
		"hold cross; wait 1":                 `s.txt:1: missing number of frames (write it like "hold right+cross 20")`,
		"press cross circle":                 `s.txt:1: unexpected "circle" (write it like "press l+r")`,
		"expect Paused":                      `s.txt:1: the text must be in quotes (write it like expect "Paused")`,
		`expect " "`:                         `s.txt:1: the text to look for is empty`,
		`until "Go"`:                         `s.txt:1: missing number of frames (write it like until "Victory" 600)`,
		"wait ?":                             `s.txt:1: number of frames must be a whole number from 0 to 2147483647, not "?"`,
		"wait -1":                            `s.txt:1: number of frames must be a whole number from 0 to 2147483647, not "-1"`,
		"hold l 0":                           `s.txt:1: number of frames must be a whole number from 1 to 2147483647, not "0"`,
		"nub 1 256":                          `s.txt:1: nub y must be a whole number from 0 to 255, not "256"`,
		"screenshot ../a.png":                `s.txt:1: "../a.png" is a path: name only the file, and give its folder to -out`,
		`screenshot "C:a.png"`:               `s.txt:1: "C:a.png" is a path: name only the file, and give its folder to -out`,
		`film a\b.gif`:                       `s.txt:1: "a\\b.gif" is a path: name only the file, and give its folder to -out`,
		`screenshot "a\n.png"`:               `s.txt:1: the file's name "a\n.png" cannot have "\n" in it`,
		"screenshot .a.png":                  `s.txt:1: the file's name ".a.png" cannot begin with a dot`,
		"screenshot a.jpg":                   `s.txt:1: the file's name "a.jpg" must end in .png (put one with spaces, # or ; in quotes)`,
		"film":                               `s.txt:1: missing file's name (write it like "film boss.mp4")`,
		"film a.mp4 30":                      `s.txt:1: unexpected "30" (write it like "film boss.mp4")`,
		"film a.gif 60":                      `s.txt:1: frames a second must be a whole number from 1 to 50, not "60"`,
		"film a.gif\nfilm b.gif":             `s.txt:2: the film "a.gif" of line 1 needs a cut before another begins`,
		"film a.gif; cut; cut":               `s.txt:1: there is no film to cut`,
		"screenshot a.png\nscreenshot A.PNG": `s.txt:2: "A.PNG" would replace the file that line 1 makes`,
		"recording 2\nscreenshot a.png":      `s.txt:2: a recording holds only input, and cannot have screenshot "a.png"`,
		"recording 1\nfilm a.gif":            `s.txt:2: a recording holds only input, and cannot have film "a.gif"`,
		"wait 1\nseed 2":                     `s.txt:2: seed must come before any other command`,
	} {
		if _, err := replay.Parse("s.txt", text); err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestScriptsAsPeopleSaveThem(t *testing.T) {
	for name, data := range map[string]string{
		"BOM and CRLF": "\xEF\xBB\xBFtap ×\r\nwait 1\r\n",
		"CR":           "tap cross\rwait 1",
		"UTF-16":       "\xFF\xFEt\x00a\x00p\x00 \x00\xD7\x00\r\x00\n\x00w\x00a\x00i\x00t\x00 \x001\x00",
		"ANSI":         "tap\xA0\xD7\r\nwait 1",
	} {
		path := filepath.Join(t.TempDir(), "script.txt")
		must(t, os.WriteFile(path, []byte(data), 0o666))
		s, err := replay.Load(path)
		must(t, err)
		if got, want := play(t, s), "cross! none none"; got != want {
			t.Errorf("%s plays as %q, want %q", name, got, want)
		}
	}
}

func TestHugeScriptIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.txt")
	must(t, os.WriteFile(path, nil, 0o666))
	must(t, os.Truncate(path, 1<<30))
	if _, err := replay.Load(path); err == nil || !strings.HasSuffix(err.Error(), "huge.txt: file is larger than the limit of 256 MiB") {
		t.Errorf("error = %v", err)
	}
}

func TestScriptsCanBreakTheMemoryStick(t *testing.T) {
	for text, want := range map[string]error{
		"memstick capacity 32768": memstick.ErrFull, "memstick capacity 65536": nil,
		"memstick powercut 39999": memstick.ErrPowerCut, "memstick powercut 0; memstick ok": nil,
	} {
		s, err := replay.Parse("s", text)
		must(t, err)
		p := replay.NewPlayer(diaryGame, replay.Config{})
		must(t, errors.Join(p.Start(), p.Begin(s), p.Step()))
		if err := p.MemStick().WriteFile("a", make([]byte, 40000)); !errors.Is(err, want) {
			t.Errorf("%q: writing gives %v, want %v", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("seed 1\ntap ×; hold l + r 3 # c\npress up; nub 0 255; wait 2; pause; resume; release up\nmemstick capacity 9")
	f.Add("recording 1\ngame \"a\"\nprompt l \"x\"\ndelta 1ms; tap l\ncheck 2 00000000\nfailed 2")
	f.Add("film \"a b.gif\" 15; wait 1; screenshot c.png; cut")
	placed := regexp.MustCompile(`^s:[1-9]\d*: `)
	f.Fuzz(func(t *testing.T, text string) {
		s, err := replay.Parse("s", text)
		if err != nil {
			if !placed.MatchString(err.Error()) {
				t.Errorf("no place in %q", err)
			}
		} else if s.IsRecording() {
			p := replay.Replay(diaryGame, s)
			for i, err := 0, p.Start(); p.Playing() && i < 1000; i++ {
				if err = errors.Join(err, p.Step()); err != nil && !errors.Is(err, replay.ErrDiverged) {
					t.Fatal(err)
				}
			}
		} else if first, second := play(t, s), play(t, s); first != second {
			t.Errorf("played as %q, and then as %q", first, second)
		}
	})
}
