package buttons

import (
	"fmt"
	"slices"
)

// merge makes f.keymap from the file's bindings, followed by the defaults that the file leaves
// alone. It returns a warning for each hotkey that loses an input, and for each other action
// that loses its last key.
func (f *keymapFile) merge() (warnings []string) {
	var merged []fileBinding
	indexOfInput := func(b binding) int {
		return slices.IndexFunc(merged, func(m fileBinding) bool { return m.input() == b.input() })
	}
	for _, b := range f.bound {
		if i := indexOfInput(b.binding); i >= 0 {
			merged[i].Action = merged[i].union(b.Action)
		} else {
			merged = append(merged, b)
		}
	}

	// lost holds what an input no longer does, each with the name in the file that is the cause.
	var lost []fileBinding
	for i, b := range merged {
		if b.Hotkey != 0 && b.Buttons|b.Nub != 0 { // an input cannot do both, and the game comes first
			merged[i].Hotkey = 0
			b.Buttons, b.Nub = 0, 0
			lost = append(lost, b)
		}
	}
	for _, b := range f.defaults.bindings {
		switch i := indexOfInput(b); {
		case f.replaces(b):
		case i >= 0:
			lost = append(lost, fileBinding{b, merged[i].item})
		default:
			merged = append(merged, fileBinding{binding: b})
		}
	}

	f.keymap.bindings = nil
	for _, b := range merged {
		f.keymap.bindings = append(f.keymap.bindings, b.binding)
	}
	for _, b := range lost {
		f.fallBack(b.binding)
	}
	for _, b := range lost {
		if lostLastKey := b.key != 0 && f.keymap.firstKey(b.Action) == 0; lostLastKey || b.Hotkey != 0 {
			warnings = append(warnings, fmt.Sprintf("%s:%d: %v is now %v, so it no longer does %v",
				f.name, b.line, b.input(), merged[indexOfInput(b.binding)].Action, b.Action))
		}
	}
	return warnings
}

// replaces reports whether the file names other inputs for the action of the default binding b.
// If b is a chord, one of its buttons is enough, since the rest of a chord would do something else.
func (f *keymapFile) replaces(b binding) bool {
	replaced := f.replacedPad
	if b.key != 0 {
		replaced = f.replacedKeys
	}
	return b.without(replaced) != b.Action
}

// fallBack gives the action of a lost binding its key, or its gamepad control, from
// [DefaultKeymap], if the action has no other and that input is free. Players write a file with
// DefaultKeymap in mind, so it may take the only key that a game has for a button.
func (f *keymapFile) fallBack(lost binding) {
	canStandIn := func(b binding) bool { return b.Action == lost.Action && (b.key == 0) == (lost.key == 0) }
	if f.replaces(lost) || slices.ContainsFunc(f.keymap.bindings, canStandIn) {
		return
	}
	for _, b := range defaultBindings {
		if canStandIn(b) && f.keymap.Action(b.input()) == (Action{}) {
			f.keymap.bindings = append(f.keymap.bindings, b)
			return
		}
	}
}
