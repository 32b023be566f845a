package gui_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/gui/pinyin"
	"github.com/gopsp/gopsp/gametest"
	"golang.org/x/image/font/basicfont"
)

// JGE's cells in reading order. ← deletes and ␣ is a space.
const (
	plainCells  = ",abc .def !ghi -jkl ←m␣n ?opq (rst :uvw )xyz"
	shiftCells  = `^ABC @DEF *GHI _JKL ←M␣N "OPQ =RST ;UVW /XYZ`
	numberCells = `=+0- ^*1/ |(2) %[3] ←4␣5 &{6} !<7> $#8~ :'9"`
)

// typingOn returns a script that types text on the given cells, and centres the nub.
func typingOn(cells, text string) (script string) {
	keys := []rune(cells)
	for _, r := range text {
		for i, key := range keys {
			if key == r {
				at := [...]int{0, 128, 255}
				script += fmt.Sprintf("nub %d %d; tap %s; ", at[i/5%3], at[i/5/3], [...]string{"triangle", "square", "cross", "circle"}[i%5])
			}
		}
	}
	return script + "nub 128 128; "
}

func typing(text string) string { return typingOn(plainCells, text) }

func TestEveryKeyOfJGEsLayout(t *testing.T) {
	for first, cells := range map[string]string{"wait 1; ": plainCells, "press l; ": shiftCells, "tap r; ": numberCells} {
		keys := strings.NewReplacer(" ", "", "←", "").Replace(cells)
		var k gui.Keyboard
		play(t, &k, first+typingOn(cells, keys+"␣←"))
		if want := strings.ReplaceAll(keys, "␣", " "); k.Text != want {
			t.Errorf("after %q typed %q, want %q", first, k.Text, want)
		}
	}
}

// counting is a dictionary whose candidates tell their own place.
func counting(prefix string) (syllable, characters string) {
	if prefix != "m" && prefix != "mn" {
		return "", ""
	}
	return "mn", "一二三\U0010FFFD四五六七八" // no font has the fourth
}

func TestKeyboardButtons(t *testing.T) {
	chinese := gui.Keyboard{Mode: gui.Chinese, Pinyin: counting}
	circle, one, latin := chinese, chinese, chinese
	circle.Style.CircleConfirms = true
	one.Limit = 1
	latin.Style.Font = font.FromFace(basicfont.Face7x13)
	// With the nub centred, Square is m, Circle is n, Cross is space and Triangle deletes.
	for _, tt := range []struct {
		name                 string
		k                    gui.Keyboard
		script, text, events string
	}{
		{"start finishes", gui.Keyboard{Text: "a"}, "tap square; tap start", "am", "Edited Chosen"},
		{"down and cross finish", gui.Keyboard{}, "press down; tap cross", "", "Chosen"},
		{"select cancels", gui.Keyboard{Text: "a"}, "tap select", "a", "Canceled"},
		{"limit counts characters", gui.Keyboard{Text: "你好", Limit: 3}, "tap square; tap square", "你好m", "Edited Refused"},
		{"text past the limit is kept", gui.Keyboard{Text: "abc", Limit: 1}, "tap square; tap triangle", "ab", "Refused Edited"},
		{"deletes whole characters", gui.Keyboard{Text: "é好"}, "tap triangle; tap triangle; tap triangle", "", "Edited Edited Refused"},
		{"delete repeats", gui.Keyboard{Text: "abc"}, "hold triangle 31", "a", "Edited Edited"},
		{"letters do not repeat", gui.Keyboard{}, "hold square 60", "m", "Edited"},
		{"held comma does not become delete", gui.Keyboard{}, "nub 0 0; press triangle; wait 1; nub 128 128; wait 60", ",", "Edited Moved"},
		{"two buttons in a frame", gui.Keyboard{}, "tap square+circle", "mn", "Edited"},
		{"cursor", gui.Keyboard{Text: "你好"}, "tap right; tap left; tap square; tap left; tap triangle; tap left", "m好", "Moved Edited Moved Edited"},
		{"nub leaves the cursor alone", gui.Keyboard{Text: "a"}, "nub 0 128; wait 60; tap square", "aj", "Moved Edited"},
		{"bad text is mended", gui.Keyboard{Text: "a\xff\nb"}, "wait 1", "a\uFFFD b", ""},
		{"no Chinese without a dictionary", gui.Keyboard{Mode: gui.Chinese}, "tap square; tap r; tap square; tap r; tap square", "m4m", "Edited Moved Edited Moved Edited"},
		{"modes", gui.Keyboard{Pinyin: counting}, "tap r; tap square; tap r; tap square; tap r; tap square", "4m", "Moved Edited Moved Edited Moved Edited"},

		{"cross enters and picks", chinese, "tap square; tap cross; tap cross", "一", "Edited Moved Edited"},
		{"down and cross pick", chinese, "tap square; press down; wait 1; tap cross", "一", "Edited Moved Edited"},
		{"circle picks", circle, "tap square; tap right; tap right; tap circle", "二", "Edited Moved Moved Edited"},
		{"nub moves among candidates", chinese, "tap square; tap down; nub 255 128; wait 1; tap cross", "二", "Edited Moved Moved Edited"},
		{"pages skip what the font lacks", chinese, "tap square; tap down; tap up; tap down; tap down; tap cross", "七", "Edited Moved Moved Edited"},
		{"short last page", chinese, "tap square; tap down; tap right; tap right; tap down; tap right; tap cross", "八", "Edited Moved Moved Moved Moved Edited"},
		{"discard", chinese, "tap square; tap down; tap circle; tap cross", " ", "Edited Moved Edited Edited"},
		{"back to the letters", chinese, "tap square; tap down; tap triangle; tap triangle; tap triangle", "", "Edited Moved Moved Edited Refused"},
		{"impossible letter", chinese, "tap circle; tap square; tap square; tap circle", "", "Refused Edited Refused Edited"},
		{"capitals go straight in", chinese, "press l; tap square", "M", "Edited"},
		{"full text takes no syllable", one, "tap square; tap cross; tap cross; tap square", "一", "Edited Moved Edited Refused"},
		{"font with no Chinese", latin, "tap square; tap cross", "", "Edited Refused"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			if events := play(t, &tt.k, tt.script); events != tt.events || tt.k.Text != tt.text {
				t.Errorf("%q after %q, want %q after %q", tt.k.Text, events, tt.text, tt.events)
			}
		})
	}
}

func TestTypingChinese(t *testing.T) {
	k := gui.Keyboard{Pinyin: pinyin.Lookup}
	const pick = "tap cross; tap cross; "
	play(t, &k, "tap r; "+typing("ni")+pick+typing("hao")+pick+typing("!"))
	if k.Text != "你好!" {
		t.Errorf("typed %q", k.Text)
	}
}

func TestTypingWithKeysAsTheNub(t *testing.T) {
	var k gui.Keyboard
	p := start(t, &k)
	for _, chord := range []string{"Q I L A", "L A", "I L S"} {
		for key := range strings.FieldsSeq(chord) {
			p.KeyDown(key)
		}
		p.Wait(1)
		for key := range strings.FieldsSeq(chord) {
			p.KeyUp(key)
		}
		p.Wait(1)
	}
	if k.Text != "Go!" {
		t.Errorf("typed %q", k.Text)
	}
}

func TestRandomInputKeepsEachWidgetSound(t *testing.T) {
	const limit = 5
	check := func(app engine.App, _ *engine.Engine) error {
		switch w := app.(*stage).widget.(type) {
		case centred:
			if w.Items[w.Focus].Disabled {
				return fmt.Errorf("focus on disabled item %d", w.Focus)
			}
		case *gui.Keyboard:
			if !utf8.ValidString(w.Text) || utf8.RuneCountInString(w.Text) > limit || strings.ContainsAny(w.Text, "\b\uFFFD") {
				return fmt.Errorf("text is %q", w.Text)
			}
		}
		return nil
	}
	for name, newWidget := range map[string]func() widget{
		"menu": func() widget { return centred{pauseMenu()} },
		"row":  func() widget { return centred{levelMenu(true)} },
		"box":  func() widget { return longBox() },
		"keyboard": func() widget {
			return &gui.Keyboard{Text: "é好", Limit: limit, Mode: gui.Chinese, Pinyin: pinyin.Lookup}
		},
	} {
		t.Run(name, func(t *testing.T) {
			gametest.Monkey(t, gameOf(newWidget), gametest.Search{Runs: 5, Frames: 400, Check: check})
		})
	}
}
