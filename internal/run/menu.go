package run

import (
	"slices"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/seen"
)

// Menu returns the topmost menu of the last frame, which has no items if there is none.
func (in *instance) Menu() *seen.Menu {
	if m := &in.Sheet().Menu; m.Drawn || in.runner == nil {
		return m
	}
	m := new(seen.Menu)
	if own := in.OwnMenu(); own != nil {
		DescribeMenu(m, own)
	}
	return m
}

// SpotAt returns what a click on the last frame stands for. In a menu that the game has drawn in
// its own way, the labels can be clicked.
func (in *instance) SpotAt(at geom.Vec) (spot seen.Spot, ok bool) {
	if spot, ok = in.Sheet().SpotAt(at); ok || in.Sheet().Menu.Drawn {
		return spot, ok
	}
	const slack = 4 // pixels
	near := slices.DeleteFunc(in.Texts(), func(t seen.Text) bool { return !t.Box.Inset(-slack).Contains(at) })
	if len(near) == 0 {
		return spot, false // this spares the slow search of the App
	}
	m := in.Menu()
	for _, t := range slices.Backward(near) {
		if i := itemShown(m, t.Text); i >= 0 && !m.Items[i].Disabled {
			confirm, _ := gui.Style{CircleConfirms: m.CircleConfirms}.Buttons()
			spot = seen.Spot{Box: t.Box, OnItem: true, Item: i, Label: m.Items[i].Label}
			spot.Taps[0] = seen.Tap{Buttons: uint32(confirm), Times: 1}
			return spot, true
		}
	}
	return spot, false
}

// itemShown returns the item whose label a text shows, or -1 if it shows none or several.
// "Play again" does not count as showing "Play" too.
func itemShown(m *seen.Menu, text string) int {
	found := -1
	for i, item := range m.Items {
		switch {
		case !showsLabel(text, item.Label):
		case found < 0 || len(item.Label) > len(m.Items[found].Label) && showsLabel(item.Label, m.Items[found].Label):
			found = i
		case len(item.Label) == len(m.Items[found].Label) || !showsLabel(m.Items[found].Label, item.Label):
			return -1
		}
	}
	return found
}

// findItem returns the first enabled item of m with the label, or says why there is none.
func findItem(m *seen.Menu, label string) (index int, why string) {
	if i := slices.Index(m.Items, seen.Item{Label: label}); i >= 0 {
		return i, ""
	}
	if slices.Contains(m.Items, seen.Item{Label: label, Disabled: true}) {
		return 0, "the item is disabled"
	}
	var labels []seen.Text
	for _, item := range m.Items {
		labels = append(labels, seen.Text{Text: item.Label})
	}
	return 0, "the menu has no such item, only " + seen.List(labels)
}

// Towards returns the direction of the shorter way from the focus to an item.
func Towards(m *seen.Menu, target int) buttons.Button {
	forwards := target > m.Focus
	if m.Wraps && 2*max(target-m.Focus, m.Focus-target) > len(m.Items) {
		forwards = !forwards
	}
	switch {
	case m.Horizontal && forwards:
		return buttons.Right
	case m.Horizontal:
		return buttons.Left
	case forwards:
		return buttons.Down
	}
	return buttons.Up
}
