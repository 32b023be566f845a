package buttons

import (
	"cmp"
	"slices"
	"strings"
)

// A Keymap says what the keys and gamepad controls do. The zero value binds
// nothing. A [Controller] takes a copy, so later changes do not reach it.
type Keymap struct {
	// DeadZone is how far a gamepad's stick can lean, from 0 to 0.9 of its
	// travel, before the nub moves.
	DeadZone float64

	// InvertX and InvertY reverse an axis of the nub, for keys and sticks alike.
	InvertX, InvertY bool

	keymapDoor
	bindings []binding // in the order in which they were made; never changed in place
	disabled Hotkey    // those that can never be bound
}

// An Input is something that a [Keymap] can bind: a [Key] or a [PadButton].
type Input interface {
	String() string
	input()
}

func (Key) input()       {}
func (PadButton) input() {}

// An Action is what an [Input] does while it is down. The zero value is nothing.
type Action struct {
	Buttons Button // the buttons that it holds
	Nub     Button // where it pushes the nub: Up, Down, Left or Right, or two of them
	Hotkey  Hotkey
}

// String returns the names that a keymap file has for the parts of a, joined by "+".
func (a Action) String() string {
	var parts []string
	if a.Buttons != 0 {
		parts = append(parts, a.Buttons.String())
	}
	if a.Nub != 0 {
		parts = append(parts, "nub_"+strings.ReplaceAll(a.Nub.String(), "+", "+nub_"))
	}
	if a.Hotkey != 0 {
		parts = append(parts, a.Hotkey.String())
	}
	return cmp.Or(strings.Join(parts, "+"), "none")
}

func (a Action) union(b Action) Action {
	return Action{a.Buttons | b.Buttons, a.Nub | b.Nub, a.Hotkey | b.Hotkey}
}

func (a Action) without(b Action) Action {
	return Action{a.Buttons &^ b.Buttons, a.Nub &^ b.Nub, a.Hotkey &^ b.Hotkey}
}

// includes reports whether a does all that b does.
func (a Action) includes(b Action) bool { return b.without(a) == Action{} }

// A binding has a key or a single gamepad control, never both.
type binding struct {
	key Key
	pad PadButton
	Action
}

func (b binding) input() Input {
	if b.key != 0 {
		return b.key
	}
	return b.pad
}

// DefaultKeymap returns a new copy of the default mapping. Keys go by position, so
// these are their names on a US keyboard:
//
//	d-pad                           arrows           gamepad's d-pad
//	nub                             I J K L          left stick
//	Cross Circle Square Triangle    Z X A S          south east west north
//	L R                             Q W              shoulders
//	Start                           Enter or Space   start
//	Select                          V                back
func DefaultKeymap() *Keymap {
	return &Keymap{DeadZone: 0.15, bindings: defaultBindings}
}

var defaultBindings = func() []binding {
	var all []binding
	for _, d := range []struct {
		key    string
		pad    PadButton
		action Action
	}{
		{"Up", PadUp, Action{Buttons: Up}},
		{"Down", PadDown, Action{Buttons: Down}},
		{"Left", PadLeft, Action{Buttons: Left}},
		{"Right", PadRight, Action{Buttons: Right}},
		{"Z", PadSouth, Action{Buttons: Cross}},
		{"X", PadEast, Action{Buttons: Circle}},
		{"A", PadWest, Action{Buttons: Square}},
		{"S", PadNorth, Action{Buttons: Triangle}},
		{"Q", PadLeftShoulder, Action{Buttons: L}},
		{"W", PadRightShoulder, Action{Buttons: R}},
		{"Enter", PadStart, Action{Buttons: Start}},
		{"Space", 0, Action{Buttons: Start}},
		{"V", PadBack, Action{Buttons: Select}},
		{"I", PadLeftStickUp, Action{Nub: Up}},
		{"J", PadLeftStickLeft, Action{Nub: Left}},
		{"K", PadLeftStickDown, Action{Nub: Down}},
		{"L", PadLeftStickRight, Action{Nub: Right}},
		{"F11", 0, Action{Hotkey: HotkeyFullScreen}},
		{"F12", 0, Action{Hotkey: HotkeyScreenshot}},
		{"F9", 0, Action{Hotkey: HotkeySaveGIF}},
		{"F8", 0, Action{Hotkey: HotkeyFreeze}},
		{"F7", 0, Action{Hotkey: HotkeyStep}},
		{"Tab", 0, Action{Hotkey: HotkeyFastForward}},
		{"Escape", PadGuide, Action{Hotkey: HotkeyHome}},
		{"F2", 0, Action{Hotkey: HotkeyBare}},
		{"F3", 0, Action{Hotkey: HotkeyStats}},
		{"Backspace", 0, Action{Hotkey: HotkeyRewind}},
	} {
		all = append(all, binding{key: mustKey(d.key), Action: d.action})
		if d.pad != 0 {
			all = append(all, binding{pad: d.pad, Action: d.action})
		}
	}
	return all
}()

func (m *Keymap) clone() *Keymap {
	if m == nil {
		return nil
	}
	return new(*m)
}

// Bind makes k hold the buttons of b, in place of what it did before. Other keys
// bound to b stay bound. Binding a key to 0 frees it.
func (m *Keymap) Bind(k Key, b Button) { m.Assign(k, Action{Buttons: b}) }

// Assign is the general form of [Keymap.Bind]: it makes a key, or each of a set of
// gamepad controls, do a in place of what it did before.
func (m *Keymap) Assign(in Input, a Action) {
	a.Buttons &= All
	a.Nub &= DPad
	a.Hotkey &^= m.disabled
	switch in := in.(type) {
	case Key:
		if in != 0 {
			m.replace(binding{key: in, Action: a})
		}
	case PadButton:
		for c := PadSouth; c <= PadRightStickRight; c <<= 1 {
			if in&c != 0 {
				m.replace(binding{pad: c, Action: a})
			}
		}
	}
}

func (m *Keymap) replace(b binding) {
	// Copies of a Keymap share their bindings, so the old slice is left as it is.
	m.bindings = slices.DeleteFunc(slices.Clone(m.bindings), func(old binding) bool {
		return old.key == b.key && old.pad == b.pad
	})
	if b.Action != (Action{}) {
		m.bindings = append(m.bindings, b)
	}
}

// disable unbinds the hotkeys of h, and keeps them from being bound again.
func (m *Keymap) disable(h Hotkey) {
	m.disabled |= h
	var kept []binding
	for _, b := range m.bindings {
		b.Hotkey &^= h
		if b.Action != (Action{}) {
			kept = append(kept, b)
		}
	}
	m.bindings = kept
}

// Action returns what a key, or a single gamepad control, does.
func (m *Keymap) Action(in Input) Action {
	for _, b := range m.bindings {
		if b.input() == in {
			return b.Action
		}
	}
	return Action{}
}

// Inputs returns the keys and gamepad controls that each do all of a, in the order
// in which they were bound.
func (m *Keymap) Inputs(a Action) []Input {
	var inputs []Input
	for _, b := range m.bindings {
		if a != (Action{}) && b.includes(a) {
			inputs = append(inputs, b.input())
		}
	}
	return inputs
}

// firstKey returns a key that does a, or 0. One that does nothing else comes first.
func (m *Keymap) firstKey(a Action) (first Key) {
	for _, b := range m.bindings {
		if b.key != 0 && b.Action == a {
			return b.key
		}
		if first == 0 && b.includes(a) {
			first = b.key
		}
	}
	return first
}
