package buttons

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/suggest"
)

// A Key is a physical key, named for what a US keyboard has in that place,
// whatever the user's layout. The zero Key is no key. Get one from [ParseKey]:
// the numbers may change.
type Key uint8

// keyNames has one row for each Key, counting from 1: its name, then any others.
// One of them is always the key's W3C code, which browsers report.
var keyNames = func() [][]string {
	var rows [][]string
	for c := 'A'; c <= 'Z'; c++ {
		rows = append(rows, []string{string(c), "Key" + string(c)})
	}
	for c := '0'; c <= '9'; c++ {
		rows = append(rows, []string{string(c), "Digit" + string(c)}, []string{"Numpad" + string(c), "KP" + string(c)})
	}
	for n := 1; n <= 24; n++ {
		rows = append(rows, []string{fmt.Sprint("F", n)})
	}
	for row := range strings.SplitSeq(namedKeys, "\n") {
		rows = append(rows, strings.Fields(row))
	}
	return rows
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
	if i := lookUp(keyNames, name); i >= 0 {
		return Key(i + 1), nil
	}
	return 0, suggest.Unknown("key", name, slices.Concat(keyNames...))
}

// String returns the key's name, which [ParseKey] accepts.
func (k Key) String() string {
	if k == 0 || int(k) > len(keyNames) {
		return fmt.Sprintf("Key(%d)", uint8(k))
	}
	return keyNames[k-1][0]
}
