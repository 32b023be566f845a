package gui

import (
	"slices"

	"github.com/gopsp/gopsp/buttons"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// An Item is one row of a [Menu]: something to choose, or a [Slider], [Switch] or [Choice].
type Item struct {
	Label    string      // one line
	Disabled bool        // it is dimmed, and the focus passes over it
	Icon     screen.Quad // drawn before the label, with its own scale; zero for none

	// Value is the setting of a slider, a switch or a choice. The game reads it when [Menu.Update]
	// returns [Changed], and may set it. A value that is out of range counts as the nearer end.
	Value int

	control control
}

// A control is how an item's value is shown and changed. The zero control has no value.
type control struct {
	kind    controlKind
	most    int       // the largest value
	options *[]string // a pointer, so that items can be compared
}

type controlKind uint8

const (
	sliderKind controlKind = iota + 1
	switchKind
	choiceKind
)

// Slider returns an item whose Value runs from 0 to most. Each press changes it by 1.
func Slider(label string, value, most int) Item {
	return Item{Label: label, Value: value, control: control{kind: sliderKind, most: max(most, 0)}}
}

// Switch returns an item whose Value is 1 for on and 0 for off.
func Switch(label string, on bool) Item {
	item := Item{Label: label, control: control{kind: switchKind, most: 1}}
	if on {
		item.Value = 1
	}
	return item
}

// Choice returns an item whose Value is the index of one of the options. After the last option
// comes the first again.
func Choice(label string, value int, options ...string) Item {
	if options = slices.Clone(options); len(options) == 0 {
		options = []string{""}
	}
	return Item{Label: label, Value: value, control: control{choiceKind, len(options) - 1, &options}}
}

func (it *Item) hasValue() bool { return it.control.kind != 0 }

func (it *Item) value() int { return min(max(it.Value, 0), it.control.most) }

// change moves the value by a step of 1 or -1, and returns [Changed] if that made a difference.
// With wrap, a step past one end leads to the other.
func (it *Item) change(step int, wrap bool) Event {
	was, most := it.value(), it.control.most
	switch atEnd := step < 0 && was == 0 || step > 0 && was == most; {
	case atEnd && (!wrap || most == 0):
		return None
	case atEnd:
		it.Value = most - was
	default:
		it.Value = was + step
	}
	return Changed
}

// valueButtons returns the directions that change a value: the two that do not move the focus.
func (m *Menu) valueButtons() (less, more buttons.Button) {
	if m.Horizontal {
		return buttons.Down, buttons.Up
	}
	return buttons.Left, buttons.Right
}
