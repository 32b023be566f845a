package gui_test

import (
	"testing"

	"golang.org/x/image/font/basicfont"

	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
)

func TestTypingOnARealKeyboardEditsTheText(t *testing.T) {
	chinese := gui.Keyboard{Mode: gui.Chinese, Pinyin: counting}
	latin := gui.Keyboard{Style: gui.Style{Font: font.FromFace(basicfont.Face7x13)}}
	for _, tt := range []struct {
		start                gui.Keyboard
		script, text, events string
	}{
		{gui.Keyboard{}, `type "Dé Ж\n"`, "Dé Ж", "Edited Edited Edited Edited Chosen"},
		{gui.Keyboard{Text: "é"}, `type "\b\b"`, "", "Edited Refused"},
		{gui.Keyboard{Text: "aéc"}, `tap left left; type "\x7fb\x7f\x7f"`, "ab", "Moved Moved Edited Edited Edited Refused"},
		{gui.Keyboard{Limit: 1}, `type "ab"`, "a", "Edited Refused"},
		{gui.Keyboard{}, `type "\a\r"`, "", "Refused Refused"},
		{latin, `type "a方"`, "a", "Edited Refused"},
		{gui.Keyboard{Text: "Al"}, `type "\bx"; tap square; type "\x1b"`, "Al", "Edited Edited Edited Canceled"},
		{gui.Keyboard{}, `type "a\nb\x1b\x1b"`, "a", "Edited Chosen Edited Canceled Canceled"},
		{gui.Keyboard{}, `type "a"; tap select`, "a", "Edited Canceled"},
		{gui.Keyboard{}, `wait 1; char "a"; tap square`, "am", "Edited"},
		{gui.Keyboard{Pinyin: counting}, `type "\tm "`, "一", "Moved Edited Edited"},
		{chinese, `type "mn3"`, "三", "Edited Edited Edited"},
		{chinese, `type "m"; tap down down; type "32"`, "八", "Edited Moved Moved Refused Edited"},
		{chinese, `type "m"; tap right right; type "\n"`, "二", "Edited Moved Moved Edited"},
		{chinese, `type "mx\x1b1"`, "1", "Edited Refused Edited Edited"},
	} {
		k := tt.start
		if events := play(t, &k, tt.script); k.Text != tt.text || events != tt.events {
			t.Errorf("%s gives %q and %q, want %q and %q", tt.script, k.Text, events, tt.text, tt.events)
		}
	}
}
