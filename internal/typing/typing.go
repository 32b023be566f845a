// Package typing tells what the real keyboard's keys mean to an on-screen keyboard.
package typing

import (
	"strings"

	"github.com/gopsp/gopsp/buttons"
)

// The characters that stand for the keys that edit. Recording format 2 depends on them.
const (
	Backspace = '\b'
	Tab       = '\t'
	Enter     = '\n'
	Escape    = '\x1b'
	Delete    = '\x7f'
)

// Key returns the key that package buttons has under a name. It is for names that are written in
// gopsp's own code, and panics at an unknown one.
func Key(name string) buttons.Key {
	k, err := buttons.ParseKey(name)
	if err != nil {
		panic(err)
	}
	return k
}

// Edit returns the character that stands for k, if k edits or ends a text.
func Edit(k buttons.Key) (r rune, ok bool) {
	switch k.String() {
	case "Backspace":
		return Backspace, true
	case "Tab":
		return Tab, true
	case "Enter", "NumpadEnter":
		return Enter, true
	case "Escape":
		return Escape, true
	case "Delete":
		return Delete, true
	}
	return 0, false
}

// InLayout reports whether what is printed on k depends on the keyboard's layout.
func InLayout(k buttons.Key) bool {
	const signs = " Minus Equal LeftBracket RightBracket Backslash IntlBackslash Semicolon Quote Backquote Comma Period Slash "
	name := k.String()
	return len(name) == 1 || strings.Contains(signs, " "+name+" ")
}

// Prints reports whether k types a letter, a digit, a sign or a space.
func Prints(k buttons.Key) bool {
	name := k.String()
	return InLayout(k) || name == "Space" || strings.HasPrefix(name, "Numpad") && name != "NumpadEnter"
}

// Commands reports whether k is Ctrl, Alt or Meta.
func Commands(k buttons.Key) bool {
	name := k.String()
	return strings.HasSuffix(name, "Ctrl") || strings.HasSuffix(name, "Alt") || strings.HasSuffix(name, "Meta")
}

// Modifies reports whether k changes what other keys type.
func Modifies(k buttons.Key) bool {
	return Commands(k) || strings.HasSuffix(k.String(), "Shift") || k.String() == "CapsLock"
}
