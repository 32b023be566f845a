package buttons_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/gopsp/gopsp/buttons"
)

func controller(m *buttons.Keymap) *buttons.Controller {
	c := new(buttons.Controller)
	c.SetKeymap(m)
	return c
}

func TestDefaultKeys(t *testing.T) {
	for name, want := range map[string]buttons.Button{
		"Up": buttons.Up, "Down": buttons.Down, "Left": buttons.Left, "Right": buttons.Right,
		"Z": cross, "X": circle, "A": buttons.Square, "S": buttons.Triangle, "Q": buttons.L, "W": buttons.R,
		"Enter": buttons.Start, "Space": buttons.Start, "V": buttons.Select, "B": 0,
	} {
		c := controller(nil)
		c.KeyDown(key(t, name))
		wantFrames(t, c, want)
	}
}

func TestDefaultPadGoesByPosition(t *testing.T) {
	for pad, want := range map[buttons.PadButton]buttons.Button{
		buttons.PadSouth: cross, buttons.PadEast: circle, buttons.PadWest: buttons.Square, buttons.PadNorth: buttons.Triangle,
		buttons.PadUp: buttons.Up, buttons.PadDown: buttons.Down, buttons.PadLeft: buttons.Left, buttons.PadRight: buttons.Right,
		buttons.PadLeftShoulder: buttons.L, buttons.PadRightShoulder: buttons.R,
		buttons.PadStart: buttons.Start, buttons.PadBack: buttons.Select,
	} {
		c := controller(nil)
		c.SetPad(0, buttons.Pad{Buttons: pad})
		wantFrames(t, c, want)
	}
}

func TestKeysMoveTheNub(t *testing.T) {
	c := controller(nil)
	c.KeyDown(key(t, "I"))
	wantNub(t, c, 128, 0)
	c.KeyDown(key(t, "L"))
	wantNub(t, c, 255, 0)
	c.KeyDown(key(t, "J"))
	c.KeyUp(key(t, "I"))
	c.KeyDown(key(t, "K"))
	wantNub(t, c, 128, 255)
}

func TestTwoKeysOnOneButtonAreOneClick(t *testing.T) {
	m := buttons.DefaultKeymap()
	a, b := key(t, "A"), key(t, "B")
	m.Bind(a, cross)
	m.Bind(b, cross)
	c := controller(m)
	c.KeyDown(a)
	c.KeyDown(b)
	c.KeyUp(a)
	wantFrames(t, c, cross, cross, cross)
	c.KeyUp(b)
	wantFrames(t, c, 0)
}

func TestKeymapsDoNotShareChanges(t *testing.T) {
	m := buttons.DefaultKeymap()
	c := controller(m)
	m.Bind(key(t, "Z"), buttons.L|buttons.R)
	for c, want := range map[*buttons.Controller]buttons.Button{c: cross, controller(nil): cross, controller(m): buttons.L | buttons.R} {
		c.KeyDown(key(t, "Z"))
		wantFrames(t, c, want)
	}
}

func TestStickToNub(t *testing.T) {
	for _, c := range []struct {
		name         string
		dead, x, y   float64
		invert       bool
		wantX, wantY uint8
	}{
		{"idle", 0, 0, 0, false, 128, 128},
		{"0.05 with no dead zone", 0, 0.05, 0, false, 135, 128}, // ceil(127.5 * 0.05/0.95 + 127.5)
		{"0.05 inside the dead zone", 0.1, 0.05, 0, false, 128, 128},
		{"round stick in a corner", 0.15, 0.707, 0.707, false, 255, 255},
		{"the opposite corner", 0.15, -0.707, -0.707, false, 0, 0},
		{"inverted", 0.15, 1, 0, true, 0, 128},
		{"inverted up", 0.15, 0, -1, true, 128, 255},
		{"broken driver", math.NaN(), math.NaN(), math.Inf(1), false, 128, 255},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := buttons.DefaultKeymap()
			m.DeadZone, m.InvertX, m.InvertY = c.dead, c.invert, c.invert
			ctl := controller(m)
			ctl.SetPad(0, buttons.Pad{LeftX: c.x, LeftY: c.y})
			wantNub(t, ctl, c.wantX, c.wantY)
		})
	}
}

func TestTremblingTriggerIsOneClick(t *testing.T) {
	m := buttons.DefaultKeymap()
	m.Assign(buttons.PadRightTrigger, buttons.Action{Buttons: cross})
	c := controller(m)
	for _, level := range []float64{0.45, 0.51, 0.49, 0.52, 0.45} {
		c.SetPad(0, buttons.Pad{RightTrigger: level})
	}
	wantFrames(t, c, cross, cross)
	c.SetPad(0, buttons.Pad{RightTrigger: 0.3})
	wantFrames(t, c, 0)
}

func TestUnpluggingOnePadLeavesTheOther(t *testing.T) {
	c := controller(nil)
	first := buttons.Pad{Buttons: buttons.PadSouth | buttons.PadEast, LeftX: 1}
	c.SetPad(0, first)
	c.SetPad(1, buttons.Pad{Buttons: buttons.PadSouth})
	wantNub(t, c, 255, 128)
	c.SetPad(0, buttons.Pad{})
	wantFrames(t, c, cross)
	wantNub(t, c, 128, 128)
	c.SetPad(0, first)
	wantFrames(t, c, cross|circle)
}

func TestInputsListsWhatDoesAnAction(t *testing.T) {
	got := fmt.Sprint(buttons.DefaultKeymap().Inputs(buttons.Action{Buttons: buttons.Start}))
	if want := "[Enter pad:start Space]"; got != want {
		t.Errorf("Inputs(Start) = %s, want %s", got, want)
	}
}
