// Package buttons is the handheld's controls: twelve buttons and an analog nub.
//
// A game reads a [State] each frame. A [Controller] makes those states from the
// events of keyboards and gamepads, which a [Keymap] maps onto the controls.
package buttons

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/suggest"
)

// A Button is a set of buttons, with the PSP's own mask values. Join them with |.
type Button uint32

// The buttons.
const (
	Select   Button = 0x0001
	Start    Button = 0x0008
	Up       Button = 0x0010
	Right    Button = 0x0020
	Down     Button = 0x0040
	Left     Button = 0x0080
	L        Button = 0x0100
	R        Button = 0x0200
	Triangle Button = 0x1000
	Circle   Button = 0x2000
	Cross    Button = 0x4000
	Square   Button = 0x8000

	// DPad is the four directions, and All is every button.
	DPad = Up | Right | Down | Left
	All  = Select | Start | DPad | L | R | Triangle | Circle | Cross | Square
)

// everyButton is in the order of the rows of buttonNames.
var everyButton = [...]Button{Up, Down, Left, Right, Cross, Circle, Square, Triangle, L, R, Start, Select}

const buttonTable = `up ↑ ⬆
down ↓ ⬇
left ← ⬅
right → ➡
cross × ✕ ✖ ╳ ❌
circle ○ ◯ 〇 ⭕
square □ ◻ ☐ ⬜
triangle △ ∆ ▲ 🔺
l l1
r r1
start
select
`

var buttonNames = newNames("button", buttonTable)

// ParseButton returns the set with the given name, such as "cross", "△" or
// "L+R", in any letter case.
func ParseButton(name string) (Button, error) {
	var b Button
	for part := range strings.SplitSeq(name, "+") {
		i, err := buttonNames.find(part)
		if err == nil {
			b |= everyButton[i]
			continue
		}
		// These letters look like buttons but are also keys, so they are not guessed at.
		switch fold(part) {
		case "x":
			err = suggest.Instead("button", part, "cross")
		case "o":
			err = suggest.Instead("button", part, "circle")
		case "":
			err = fmt.Errorf("missing button name in %.40q", name)
		}
		return 0, err
	}
	return b, nil
}

// String returns the names of the buttons in b, joined by "+", or "none".
func (b Button) String() string {
	if b == 0 {
		return "none"
	}
	if i := slices.Index(everyButton[:], b); i >= 0 { // with no allocation, for hints
		return buttonNames.rows[i][0]
	}
	var parts []string
	for i, one := range everyButton {
		if b&one != 0 {
			parts = append(parts, buttonNames.rows[i][0])
		}
	}
	if rest := b &^ All; rest != 0 {
		parts = append(parts, fmt.Sprintf("%#x", uint32(rest)))
	}
	return strings.Join(parts, "+")
}
