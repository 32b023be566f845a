package run

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/seen"
	"github.com/gopsp/gopsp/internal/snapshot"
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
	const slack = 4
	near := slices.DeleteFunc(in.Texts(), func(t seen.Text) bool { return !t.Box.Inset(-slack).Contains(at) })
	if len(near) == 0 {
		return spot, false // and the App need not be looked through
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

// OwnMenu returns the topmost menu that the game has drawn in its own way, or nil. It may take
// as long as a snapshot.
func (in *instance) OwnMenu() *gui.Menu { return in.ownMenus.find(in) }

// DescribeMenu makes m tell of a menu as it is now.
func DescribeMenu(m *seen.Menu, own *gui.Menu) {
	m.Reset(false)
	m.Focus, m.Horizontal, m.Wraps, m.CircleConfirms = own.Focus, own.Horizontal, !own.NoWrap, own.Style.CircleConfirms
	for _, item := range own.Items {
		m.Items = append(m.Items, seen.Item{Label: item.Label, Disabled: item.Disabled})
	}
}

// An ownMenus looks for a gui.Menu that a game draws in its own way: one that the App leads
// to, and whose labels are on the screen.
type ownMenus struct {
	// Looking takes as long as a snapshot. So that it can be asked for in every frame, finding
	// none holds from one frame to the next, until the words on the screen change.
	noneAt    int
	noneAmong string

	ambiguous bool // the last look could not tell which of several is on the screen
}

func (o *ownMenus) find(in *instance) *gui.Menu {
	var texts []string
	for _, t := range in.Texts() {
		texts = append(texts, t.Text)
	}
	among := strings.Join(strings.FieldsFunc(strings.Join(texts, "\n"), unicode.IsDigit), "")
	var shown []shownMenu
	if len(texts) > 0 && (o.noneAt != in.Frames()-1 || o.noneAmong != among) {
		app := in.runner.App()
		for _, m := range snapshot.Find[gui.Menu, engine.App](&app, in.outside(reflect.ValueOf(in.runner.Engine()))) {
			if s, ok := findOnScreen(m, texts); ok {
				shown = append(shown, s)
			}
		}
	}
	if o.ambiguous = false; len(shown) == 0 {
		o.noneAt, o.noneAmong = in.Frames(), among
		return nil
	}
	best := slices.MaxFunc(shown, shownMenu.compare)
	// If the last label is on the screen twice, two menus are, and more labels prove nothing.
	twice := slices.Index(texts, texts[best.top]) < best.top
	if o.ambiguous = slices.ContainsFunc(shown, func(s shownMenu) bool {
		return s.focused != best.focused && (s.compare(best) == 0 || s.top == best.top && twice)
	}); o.ambiguous {
		return nil
	}
	return best.menu
}

// A shownMenu is a menu whose labels are among the texts on the screen.
type shownMenu struct {
	menu    *gui.Menu
	focused string
	top     int // the last text that shows one
	labels  int // how many are shown
}

// compare orders menus by how likely they are to be the topmost.
func (s shownMenu) compare(other shownMenu) int {
	return cmp.Or(s.top-other.top, s.labels-other.labels, len(other.menu.Items)-len(s.menu.Items))
}

// findOnScreen reports whether texts show the label in focus of m, and another if it has one.
func findOnScreen(m *gui.Menu, texts []string) (s shownMenu, ok bool) {
	s.menu = m
	for i, item := range m.Items {
		for at, text := range slices.Backward(texts) {
			if showsLabel(text, item.Label) {
				if s.top, s.labels = max(s.top, at), s.labels+1; i == m.Focus {
					s.focused = item.Label
				}
				break
			}
		}
	}
	return s, s.focused != "" && s.labels >= min(2, len(m.Items))
}

// showsLabel reports whether text holds a label as whole words, as "> Play" does and "Player"
// does not. A game may show its labels in capitals.
func showsLabel(text, label string) bool {
	before, after, found := strings.Cut(strings.ToUpper(text), strings.ToUpper(label))
	return found && label != "" &&
		strings.TrimRightFunc(before, unicode.IsLetter) == before && strings.TrimLeftFunc(after, unicode.IsLetter) == after
}
