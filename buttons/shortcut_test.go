package buttons_test

import (
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
)

func TestShortcutsPressNothingUnlessTheirModifierIsBound(t *testing.T) {
	for _, tt := range []struct {
		keymap, keys string
		want         buttons.Button
		hotkeys      buttons.Hotkey
	}{
		{"", "LeftCtrl S", 0, 0},
		{"", "RightMeta Q", 0, 0},
		{"", "LeftAlt Tab", 0, 0},
		{"", "LeftAlt Enter", 0, buttons.HotkeyFullScreen},
		{"", "RightAlt NumpadEnter", 0, buttons.HotkeyFullScreen},
		{"", "LeftShift S", buttons.Triangle, 0},
		{"", "S LeftCtrl S", buttons.Triangle, 0},
		{"", "Enter LeftAlt Enter", buttons.Start, 0},
		{"cross = 'LeftCtrl'", "LeftCtrl S", cross | buttons.Triangle, 0},
		{"cross = 'LeftCtrl'", "RightCtrl S", buttons.Triangle, 0},
		{"cross = 'LeftAlt'", "LeftAlt Enter", cross | buttons.Start, 0},
		{"cross = 'LeftAlt'", "LeftAlt LeftCtrl S", cross, 0},
	} {
		c := controller(buttons.MustParseKeymap(tt.keymap))
		for name := range strings.FieldsSeq(tt.keys) {
			c.KeyDown(key(t, name))
		}
		if got := c.Sample().Buttons(); got != tt.want || c.Hotkeys() != tt.hotkeys {
			t.Errorf("%q with %q holds %v and %v, want %v and %v", tt.keys, tt.keymap, got, c.Hotkeys(), tt.want, tt.hotkeys)
		}
		for name := range strings.FieldsSeq(tt.keys) {
			c.KeyUp(key(t, name))
		}
		c.KeyDown(key(t, "X"))
		if got := c.Sample().Buttons(); got != circle || c.Hotkeys() != 0 {
			t.Errorf("after %q, X holds %v and %v", tt.keys, got, c.Hotkeys())
		}
	}
}

func TestShortcutsKeyPressesNothingUntilItComesUp(t *testing.T) {
	for _, tt := range []struct {
		modifier, key string
		button        buttons.Button
	}{{"LeftCtrl", "S", buttons.Triangle}, {"LeftAlt", "Enter", buttons.Start}} {
		c, modifier, k := controller(nil), key(t, tt.modifier), key(t, tt.key)
		c.KeyDown(modifier)
		c.KeyDown(k)
		c.KeyUp(modifier)
		c.KeyDown(k) // auto-repeat
		wantFrames(t, c, 0)
		c.KeyUp(k)
		c.KeyDown(k)
		wantFrames(t, c, tt.button)
	}
}

func TestReleaseAllEndsAShortcut(t *testing.T) {
	c := controller(nil)
	c.KeyDown(key(t, "LeftAlt"))
	c.KeyDown(key(t, "S"))
	c.ReleaseAll() // another window has the focus, and is told when the keys come up
	c.KeyDown(key(t, "S"))
	wantFrames(t, c, buttons.Triangle)
}
