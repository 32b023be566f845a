//go:build linux

package e2e_test

import (
	"strings"
	"syscall"
	"testing"

	"github.com/gopsp/gopsp/internal/desktoptest"
)

func TestDefaultKeysPressTheirButtons(t *testing.T) {
	t.Parallel()
	g := startProbe(t, setup{})
	for _, c := range [][2]string{
		{"Up", "up"}, {"Down", "down"}, {"Left", "left"}, {"Right", "right"},
		{"z", "cross"}, {"x", "circle"}, {"a", "square"}, {"s", "triangle"},
		{"q", "l"}, {"w", "r"}, {"Return", "start"}, {"space", "start"}, {"v", "select"},
	} {
		g.desktop.Tap(c[0])
		g.expect("click "+c[1], "release "+c[1])
	}
	for _, c := range [][2]string{{"i", "128 0"}, {"j", "0 128"}, {"k", "128 255"}, {"l", "255 128"}} {
		g.desktop.Press(c[0])
		g.expect("nub " + c[1])
		g.desktop.Release(c[0])
		g.expect("nub 128 128")
	}
}

func TestTwoTapsBetweenFramesAreTwoClicks(t *testing.T) {
	t.Parallel()
	g := startProbe(t, setup{})
	g.Signal(syscall.SIGSTOP)
	g.desktop.Tap("z")
	g.desktop.Tap("z")
	g.Signal(syscall.SIGCONT)
	g.expect("click cross", "release cross", "click cross", "release cross")
}

func TestKeyHeldUnderAutoRepeatIsOneClick(t *testing.T) {
	t.Parallel()
	g := startProbe(t, setup{})
	g.desktop.Press("z")
	g.expect("click cross")
	g.runFrames(120) // X starts repeating after 40
	g.expect()
	g.desktop.Release("z")
	g.expect("release cross")
}

func TestFrenchKeyboardUsesTheSamePlacesAndItsOwnLetters(t *testing.T) {
	t.Parallel()
	g := startProbe(t, setup{Options: desktoptest.Options{Layout: "fr"}})
	g.desktop.Tap("w") // where a US keyboard has Z
	g.expect("click cross", "release cross")
	if !strings.Contains(g.Stdout()+g.Stderr(), "Cross: W") {
		t.Error("the list of keys does not give W for Cross")
	}
}

func TestPadButtonsWorkByPosition(t *testing.T) {
	t.Parallel()
	hub := desktoptest.NewHub(t)
	pad := hub.Plug()
	g := startProbe(t, setup{hub: hub})
	for _, c := range []struct {
		control desktoptest.Control
		value   int32
		button  string
	}{
		{desktoptest.South, 1, "cross"}, {desktoptest.East, 1, "circle"},
		{desktoptest.West, 1, "square"}, {desktoptest.North, 1, "triangle"},
		{desktoptest.LeftShoulder, 1, "l"}, {desktoptest.RightShoulder, 1, "r"},
		{desktoptest.Back, 1, "select"}, {desktoptest.StartButton, 1, "start"},
		{desktoptest.DPadX, -1, "left"}, {desktoptest.DPadX, 1, "right"},
		{desktoptest.DPadY, -1, "up"}, {desktoptest.DPadY, 1, "down"},
	} {
		pad.Set(c.control, c.value)
		g.expect("click " + c.button)
		pad.Set(c.control, 0)
		g.expect("release " + c.button)
	}
}

func TestUnpluggingAPadLetsGoOfItsControlsOnly(t *testing.T) {
	t.Parallel()
	hub := desktoptest.NewHub(t)
	g := startProbe(t, setup{hub: hub})
	first, second := hub.Plug(), hub.Plug()
	g.WaitFor("Gamepad plugged in: Microsoft X-Box 360 pad", 2)
	first.Set(desktoptest.South, 1)
	g.expect("click cross")
	first.Set(desktoptest.LeftY, 32767)
	g.expect("nub 128 255")
	second.Set(desktoptest.East, 1)
	g.expect("click circle")

	first.Unplug()
	g.expect("release cross", "nub 128 128")
	g.WaitFor("Gamepad unplugged: Microsoft X-Box 360 pad", 1)

	hub.Plug().Set(desktoptest.South, 1)
	g.expect("click cross")
}
