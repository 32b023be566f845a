package shell

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/typing"
)

// A device is what the player has in hand. It decides what the controls are called: on the
// casing, in HOME's hints, and in the game's prompts.
type device uint8

const (
	keyboard device = iota // and mouse
	touchScreen
	gamepad // its buttons are named as the handheld's in the same places
	xboxPad
)

// useDevice notes that the player has just used a device.
func (s *Shell) useDevice(d device) {
	s.deviceKnown = true
	if d != s.device {
		s.device = d
		s.showLabels()
	}
}

// guessDevice assumes that a player who starts in full screen with a gamepad plugged in, as on a
// handheld, is using that gamepad.
func (s *Shell) guessDevice() {
	pads, hasPads := s.Host.(handheld.PadNamer)
	display, hasDisplay := s.Host.(handheld.FullScreener)
	if !s.deviceKnown && hasPads && hasDisplay && pads.PadName(0) != "" && display.FullScreen() {
		s.useDevice(s.padKind(0))
	}
}

// padKind tells by its name whether a pad has the Xbox's letters. A Nintendo pad has the same
// letters in other places, so it counts as a plain gamepad.
func (s *Shell) padKind(id int) device {
	if host, ok := s.Host.(handheld.PadNamer); ok {
		name := strings.ToLower(host.PadName(id))
		if slices.ContainsFunc([]string{"xbox", "x-box", "xinput", "steam"}, func(word string) bool { return strings.Contains(name, word) }) {
			return xboxPad
		}
	}
	return gamepad
}

// showLabels brings the key caps, HOME's hints and the game's prompts up to date with what the
// controls are called.
func (s *Shell) showLabels() {
	s.relabel, s.stale = true, true
	s.home.prompts = map[buttons.Button]string{}
	var prompts script.List
	for rest := buttons.All | buttons.NubKeys; rest != 0; rest &= rest - 1 {
		b := rest & -rest
		s.home.prompts[b] = s.prompt(&s.home.keymap, b)
		if s.device != keyboard || s.typing { // otherwise the game's controller gives the prompt
			prompts = prompts.Append(script.Command{Op: script.Prompt, Buttons: b, Text: s.prompt(s.config.Keymap, b)})
		}
	}
	s.config.Session.SetPrompts(prompts)
}

// prompt returns what to tell the player to press for one button, or for buttons.NubKeys.
func (s *Shell) prompt(m *buttons.Keymap, b buttons.Button) string {
	switch {
	case s.device == touchScreen:
		return ownName(b)
	case b == buttons.NubKeys:
		return s.nubPrompt(m)
	}
	return s.inputFor(m, buttons.Action{Buttons: b})
}

func (s *Shell) nubPrompt(m *buttons.Keymap) string {
	var names []string
	for _, way := range []buttons.Button{buttons.Up, buttons.Left, buttons.Down, buttons.Right} {
		names = append(names, s.inputFor(m, buttons.Action{Nub: way}))
	}
	if slices.Contains(names, "") {
		return ""
	}
	return strings.Join(slices.Compact(names), " ") // the four ways of a stick have one name
}

// keyCaps returns what to print on each of the casing's controls, or nil for a touch screen.
func (s *Shell) keyCaps() func(buttons.Action) string {
	if s.device == touchScreen {
		return nil
	}
	return func(a buttons.Action) string {
		name := s.inputFor(s.config.Keymap, a)
		if s.device != keyboard && (a.Buttons == 0 || name == ownName(a.Buttons)) {
			return "" // it would add nothing
		}
		return name
	}
}

// ownName returns what one of the handheld's controls is called. Any font can draw the name,
// which is not true of a sign such as △.
func ownName(b buttons.Button) string {
	if b == buttons.NubKeys {
		return backstage.NubByTouch
	}
	name := b.String()
	return strings.ToUpper(name[:1]) + name[1:]
}

// inputFor names the input of the player's device that does a, or returns "". One that does
// nothing else comes first.
func (s *Shell) inputFor(m *buttons.Keymap, a buttons.Action) (name string) {
	if key := typingKeys[a.Buttons]; key != "" && s.typing && s.device == keyboard {
		return key
	}
	for _, in := range m.Inputs(a) {
		one := s.nameOf(in)
		if one != "" && m.Action(in) == a {
			return one
		}
		name = cmp.Or(name, one)
	}
	return name
}

// typingKeys names the keys that stand in for these buttons while the player types.
var typingKeys = map[buttons.Button]string{buttons.Start: "Enter", buttons.Select: "Esc", buttons.R: "Tab"}

// nameOf returns what an input is called. That is "" if it is not on the player's device, or is
// a key that types at present.
func (s *Shell) nameOf(in buttons.Input) string {
	switch in := in.(type) {
	case buttons.Key:
		_, edits := typing.Edit(in)
		types := s.typing && (edits || typing.Prints(in) || typing.Modifies(in))
		if s.device == keyboard && !types {
			return s.label(in)
		}
	case buttons.PadButton:
		switch names := padNames[in]; s.device {
		case gamepad:
			return names.usual
		case xboxPad:
			return cmp.Or(names.xbox, names.usual)
		}
	}
	return ""
}

var padNames = map[buttons.PadButton]struct{ usual, xbox string }{
	buttons.PadSouth: {"Cross", "A"}, buttons.PadEast: {"Circle", "B"},
	buttons.PadWest: {"Square", "X"}, buttons.PadNorth: {"Triangle", "Y"},
	buttons.PadLeftShoulder: {"L", "LB"}, buttons.PadRightShoulder: {"R", "RB"},
	buttons.PadLeftTrigger: {"L2", "LT"}, buttons.PadRightTrigger: {"R2", "RT"},
	buttons.PadLeftStickPress: {"L3", "LS"}, buttons.PadRightStickPress: {"R3", "RS"},
	buttons.PadBack: {usual: "Select"}, buttons.PadStart: {usual: "Start"}, buttons.PadGuide: {usual: "Home"},
	buttons.PadUp: {usual: "Up"}, buttons.PadDown: {usual: "Down"},
	buttons.PadLeft: {usual: "Left"}, buttons.PadRight: {usual: "Right"},
	buttons.PadLeftStickUp: {usual: backstage.LeftStick}, buttons.PadLeftStickDown: {usual: backstage.LeftStick},
	buttons.PadLeftStickLeft: {usual: backstage.LeftStick}, buttons.PadLeftStickRight: {usual: backstage.LeftStick},
	buttons.PadRightStickUp: {usual: backstage.RightStick}, buttons.PadRightStickDown: {usual: backstage.RightStick},
	buttons.PadRightStickLeft: {usual: backstage.RightStick}, buttons.PadRightStickRight: {usual: backstage.RightStick},
}

// label returns what is printed on a key.
func (s *Shell) label(k buttons.Key) string {
	if h, ok := s.Host.(handheld.KeyLabeler); ok {
		return cmp.Or(h.KeyLabel(k), k.String())
	}
	return k.String()
}
