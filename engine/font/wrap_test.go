package font_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/gopsp/gopsp/engine/font"
)

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		name, text string
		columns    float64 // of 6 pixels; a Chinese character takes two
		want       string
	}{
		{"empty", "", 5, ""},
		{"exact fit", "ab cd", 5, "ab cd"},
		{"at spaces", "one two three", 7, "one two|three"},
		{"spaces at a break vanish", "one    two   ", 4, "one|two"},
		{"newlines", "a\r\n\nb\n", 9, "a||b|"},
		{"indent", "  ab cd", 5, "  ab|cd"},
		{"indent too wide", "    ab", 3, "|ab"},
		{"long word", "a bcdefgh i", 3, "a|bcd|efg|h i"},
		{"no room", "ab c", 0, "a|b|c"},
		{"hyphen", "a wrap-around", 8, "a wrap-|around"},
		{"minus sign", "ab -12", 5, "ab|-12"},
		{"no-break space", "a 1\u00A0kg", 5, "a|1\u00A0kg"},
		{"zero width space", "ab\u200Bcd", 3, "ab|cd"},
		{"combining mark", "ae\u0301b", 2, "ae\u0301|b"},
		{"spaced punctuation", "a oui !", 6, "a|oui !"},
		{"Chinese", "一二三四五", 4, "一二|三四|五"},
		{"closing", "一二三。四五", 6, "一二|三。四|五"},
		{"two closing", "一二三！”四", 8, "一二|三！”四"},
		{"ASCII closing", "一二,三", 4, "一|二,|三"},
		{"opening", "一二（三）", 6, "一二|（三）"},
		{"word among Chinese", "按START键", 6, "按|START|键"},
	} {
		for _, k := range []float64{1, 2} {
			got := font.Default().Scaled(k).Wrap(c.text, c.columns*6*k)
			if want := strings.Split(c.want, "|"); !slices.Equal(got, want) {
				t.Errorf("%s, scale %v: lines = %q, want %q", c.name, k, got, want)
			}
		}
	}
}

func FuzzWrap(f *testing.F) {
	f.Add("one two-three 一二（三）。\n\te\u0301\x00", 30.0)
	f.Add("", -1.0)
	f.Add("abcd  \u0301", 30.0)
	f.Fuzz(func(t *testing.T, text string, width float64) {
		text = strings.ToValidUTF8(text, "?")
		face := font.Default().WithTracking(1)
		lines := face.Wrap(text, width)
		ink := func(r rune) rune {
			if unicode.IsSpace(r) || r == '\u200B' {
				return -1
			}
			return r
		}
		if got, want := strings.Map(ink, strings.Join(lines, "")), strings.Map(ink, text); got != want {
			t.Fatalf("the lines hold %q, want %q", got, want)
		}
		for _, line := range lines {
			wide := 0
			for _, r := range line {
				if ink(r) >= 0 && face.Width(string(r)) > 0 {
					wide++
				}
			}
			if !utf8.ValidString(line) || wide > 1 && face.Width(line) > width {
				t.Fatalf("line %q is %v wide, in %v", line, face.Width(line), width)
			}
		}
	})
}
