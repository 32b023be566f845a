package run

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/internal/seen"
	"github.com/gopsp/gopsp/internal/snapshot"
)

// OwnMenu returns the topmost menu that the game has drawn in its own way, or nil. It may take
// as long as a snapshot.
func (in *instance) OwnMenu() *gui.Menu { return in.ownMenus.find(in) }

// DescribeMenu fills in m from the present state of a menu.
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
	// Searching the App takes as long as a snapshot. So that a caller can ask in every frame, a
	// search that found nothing is not repeated until the words on the screen change.
	noneAtFrame   int    // the last frame that was known to have no menu
	noneWithWords string // its texts, without their digits

	ambiguous bool // the last search could not tell which of several menus is on the screen
}

func (o *ownMenus) find(in *instance) *gui.Menu {
	var texts []string
	for _, t := range in.Texts() {
		texts = append(texts, t.Text)
	}
	words := strings.Join(strings.FieldsFunc(strings.Join(texts, "\n"), unicode.IsDigit), "")
	var shown []shownMenu
	if len(texts) > 0 && (o.noneAtFrame != in.Frames()-1 || o.noneWithWords != words) {
		app := in.runner.App()
		for _, m := range snapshot.Find[gui.Menu, engine.App](&app, in.outside(reflect.ValueOf(in.runner.Engine()))) {
			if s, ok := findOnScreen(m, texts); ok {
				shown = append(shown, s)
			}
		}
	}
	o.ambiguous = false
	if len(shown) == 0 {
		o.noneAtFrame, o.noneWithWords = in.Frames(), words
		return nil
	}
	best := slices.MaxFunc(shown, shownMenu.compare)
	// If the last label is on the screen twice, then so are two menus, and the one with more
	// labels showing need not be the topmost.
	twice := slices.Index(texts, texts[best.top]) < best.top
	o.ambiguous = slices.ContainsFunc(shown, func(s shownMenu) bool {
		return s.focused != best.focused && (s.compare(best) == 0 || s.top == best.top && twice)
	})
	if o.ambiguous {
		return nil
	}
	return best.menu
}

// A shownMenu is a menu whose labels are among the texts on the screen.
type shownMenu struct {
	menu    *gui.Menu
	focused string // its label in focus
	top     int    // the index of the last text that shows one of its labels
	labels  int    // how many of its labels are shown
}

// compare orders menus by how likely they are to be the topmost.
func (s shownMenu) compare(other shownMenu) int {
	return cmp.Or(s.top-other.top, s.labels-other.labels, len(other.menu.Items)-len(s.menu.Items))
}

// findOnScreen reports whether texts show m: its label in focus, and one more unless it has only
// that.
func findOnScreen(m *gui.Menu, texts []string) (s shownMenu, ok bool) {
	s.menu = m
	for i, item := range m.Items {
		for at, text := range slices.Backward(texts) {
			if showsLabel(text, item.Label) {
				s.top, s.labels = max(s.top, at), s.labels+1
				if i == m.Focus {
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
