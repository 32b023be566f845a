package buttons

import (
	"fmt"
	"strings"
)

// A Key is a physical key, named for what a US keyboard has in that place,
// whatever the user's layout. The zero Key is no key. Get one from [ParseKey]:
// the numbers may change.
type Key uint8

// keyNames has one row for each Key, counting from 1: its name, then any others.
// One of them is always the key's W3C code, which browsers report.
var keyNames = func() *names {
	var table strings.Builder
	for c := 'A'; c <= 'Z'; c++ {
		fmt.Fprintf(&table, "%c Key%[1]c\n", c)
	}
	for n := range 10 {
		fmt.Fprintf(&table, "%d Digit%[1]d\nNumpad%[1]d KP%[1]d\n", n)
	}
	for n := range 24 {
		fmt.Fprintf(&table, "F%d\n", n+1)
	}
	return newNames("key", table.String()+namedKeys)
}()

const namedKeys = `Up ArrowUp UpArrow ↑
Down ArrowDown DownArrow ↓
Left ArrowLeft LeftArrow ←
Right ArrowRight RightArrow →
Enter Return
Space Spacebar
Escape Esc
Tab
Backspace
Insert Ins
Delete Del
Home
End
PageUp PgUp
PageDown PgDn
LeftShift ShiftLeft LShift Shift
RightShift ShiftRight RShift
LeftCtrl ControlLeft LeftControl LCtrl Ctrl Control
RightCtrl ControlRight RightControl RCtrl
LeftAlt AltLeft LAlt Alt
RightAlt AltRight RAlt AltGr
LeftMeta MetaLeft LeftSuper
RightMeta MetaRight RightSuper
Menu ContextMenu
CapsLock
NumLock
ScrollLock
PrintScreen
Pause
Minus -
Equal Equals =
LeftBracket BracketLeft [
RightBracket BracketRight ]
Backslash \
IntlBackslash
Semicolon ;
Quote Apostrophe '
Backquote Grave ` + "`" + `
Comma ,
Period .
Slash /
NumpadAdd
NumpadSubtract
NumpadMultiply
NumpadDivide
NumpadDecimal
NumpadEqual
NumpadEnter`

// ParseKey returns the key with the given name, such as "S", "Up" or "Enter", or
// with the given W3C code, such as "KeyS" or "ArrowUp". It ignores letter case,
// and spaces, hyphens and underscores between words.
func ParseKey(name string) (Key, error) {
	i, err := keyNames.find(name)
	if err != nil {
		return 0, err
	}
	return Key(i + 1), nil
}

// String returns the key's name, which [ParseKey] accepts.
func (k Key) String() string {
	if k == 0 || int(k) > len(keyNames.rows) {
		return fmt.Sprintf("Key(%d)", uint8(k))
	}
	return keyNames.rows[k-1][0]
}
