package buttons_test

import (
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
)

func TestButtonsHaveThePSPsMasks(t *testing.T) {
	for name, mask := range map[string]buttons.Button{
		"select": 0x1, "start": 0x8, "up": 0x10, "right": 0x20, "down": 0x40, "left": 0x80, "l": 0x100, "r": 0x200,
		"triangle": 0x1000, "circle": 0x2000, "cross": 0x4000, "square": 0x8000, "right+cross": 0x4020,
	} {
		if b, err := buttons.ParseButton(name); b != mask || err != nil || mask.String() != name {
			t.Errorf("ParseButton(%q) = %#x, %v and mask %#x is named %q", name, uint32(b), err, uint32(mask), mask)
		}
	}
}

func TestButtonNamesAsPeopleWriteThem(t *testing.T) {
	for name, want := range map[string]buttons.Button{
		"CROSS": cross, "×": cross, "✖️": cross, "△": buttons.Triangle, "○ + □": circle | buttons.Square, "L1+r": buttons.L | buttons.R,
	} {
		if got, err := buttons.ParseButton(name); got != want || err != nil {
			t.Errorf("ParseButton(%q) = %v, %v; want %v", name, got, err, want)
		}
	}
}

func TestKeyNamesAsPeopleWriteThem(t *testing.T) {
	for want, names := range map[string][]string{
		"S": {"S", "s", "KeyS", " s "}, "Up": {"ArrowUp", "up"}, "Enter": {"Return"}, "1": {"Digit1"},
		"LeftShift": {"ShiftLeft", "left shift", "left_shift"}, "Minus": {"-"}, "Backquote": {"`"}, "F24": {"f24"},
	} {
		for _, name := range names {
			if got := key(t, name).String(); got != want {
				t.Errorf("ParseKey(%q) = %s, want %s", name, got, want)
			}
		}
	}
}

func TestEveryKeyParsesBackFromItsName(t *testing.T) {
	k := buttons.Key(1)
	for ; !strings.HasPrefix(k.String(), "Key("); k++ {
		if got := key(t, k.String()); got != k {
			t.Errorf("%v parses as %v", k, got)
		}
	}
	if k < 104 {
		t.Errorf("only %d keys, fewer than a keyboard has", k)
	}
}

func TestUnknownNamesGetTheNearestRightOne(t *testing.T) {
	_, spcae := buttons.ParseKey("Spcae")
	_, trinagel := buttons.ParseButton("l+trinagel")
	_, x := buttons.ParseButton("X")
	_, empty := buttons.ParseButton("l+")
	for want, err := range map[string]error{
		`unknown key "Spcae" (did you mean "Space"?)`:          spcae,
		`unknown button "trinagel" (did you mean "triangle"?)`: trinagel,
		`unknown button "X" (did you mean "cross"?)`:           x,
		`missing button name in "l+"`:                          empty,
	} {
		if err == nil || err.Error() != want {
			t.Errorf("error = %v, want %s", err, want)
		}
	}
}
