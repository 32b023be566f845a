package compat_test

import (
	"bytes"
	"testing"

	"github.com/gopsp/gopsp/buttons"
)

func TestKeymapMeansWhatItDid(t *testing.T) {
	const name = "v1/ms0/PSP/SYSTEM/keymap.toml"
	m, _, err := buttons.ReadKeymap(name, bytes.NewReader(stored(t, name)))
	must(t, err)
	if m.DeadZone != 0.25 || !m.InvertX || !m.InvertY {
		t.Errorf("dead zone %v, inverted %t and %t; want 0.25, and both", m.DeadZone, m.InvertX, m.InvertY)
	}
	key := func(name string) buttons.Key {
		k, err := buttons.ParseKey(name)
		must(t, err)
		return k
	}
	for want, inputs := range map[buttons.Action][]buttons.Input{
		{Buttons: buttons.Cross}:         {key("X"), key("Numpad0"), buttons.PadEast},
		{Buttons: buttons.Circle}:        {key("Z"), buttons.PadSouth},
		{Buttons: buttons.Triangle}:      {key("T"), buttons.PadNorth},
		{Buttons: buttons.Square}:        {key("A"), buttons.PadLeftTrigger},
		{Buttons: buttons.L | buttons.R}: {buttons.PadRightTrigger},
		{Buttons: buttons.L}:             {key("LeftShift"), buttons.PadLeftShoulder},
		{Buttons: buttons.R}:             {buttons.PadRightShoulder},
		{Buttons: buttons.Up}:            {key("Up"), buttons.PadLeftStickUp},
		{Buttons: buttons.Down}:          {key("Comma"), buttons.PadDown},
		{Buttons: buttons.Left}:          {key("1"), buttons.PadLeft},
		{Buttons: buttons.Right}:         {key("Right"), buttons.PadRight},
		{Buttons: buttons.Start}:         {key("Enter"), key("Space")},

		{Nub: buttons.Up}:    {key("Numpad8"), buttons.PadRightStickUp},
		{Nub: buttons.Down}:  {key("Numpad2"), buttons.PadRightStickDown},
		{Nub: buttons.Left}:  {key("Numpad4"), buttons.PadRightStickLeft},
		{Nub: buttons.Right}: {key("Numpad6"), buttons.PadRightStickRight},

		{Hotkey: buttons.HotkeyFullScreen}:  {key("F13")},
		{Hotkey: buttons.HotkeyScreenshot}:  {key("P"), buttons.PadRightStickPress},
		{Hotkey: buttons.HotkeySaveGIF}:     {key("G")},
		{Hotkey: buttons.HotkeyFreeze}:      {key("F")},
		{Hotkey: buttons.HotkeyStep}:        {key("N")},
		{Hotkey: buttons.HotkeyFastForward}: {key("M"), buttons.PadLeftStickPress},
		{Hotkey: buttons.HotkeyHome}:        {key("H"), buttons.PadGuide},
		{Hotkey: buttons.HotkeyBare}:        {key("B")},
		{Hotkey: buttons.HotkeyStats}:       {key("F24")},
		{Hotkey: buttons.HotkeyRewind}:      {key("R"), buttons.PadWest},

		{}: {key("S"), key("V"), key("W"), key("I"), key("F12"), buttons.PadBack, buttons.PadStart, buttons.PadLeftStickDown},
	} {
		for _, in := range inputs {
			if got := m.Action(in); got != want {
				t.Errorf("%v does %q, want %q", in, got, want)
			}
		}
	}
}
