package sight

import (
	"slices"
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/seen"
)

// A Focus is the menu item that confirming would choose.
type Focus struct {
	index   int
	item    Key
	confirm buttons.Button // or 0, if there is no such item
	cancel  buttons.Button
}

// noteMenu adds a menu's items to the survey, and returns its focus.
func (s *Survey) noteMenu(m *seen.Menu) Focus {
	f := Focus{index: m.Focus}
	var keys [32]Key
	earlier := keys[:0]
	for i, one := range m.Items {
		key, _ := splitNumbers(one.Label, nil)
		for slices.Contains(earlier, key) {
			key = key.With(0) // keys leave numbers out, but "Slot 2" is another item than "Slot 1"
		}
		earlier = append(earlier, key)
		if _, known := s.items[key]; !known {
			put(&s.items, key, item{label: strings.Clone(one.Label)})
		}
		if i == m.Focus && !one.Disabled {
			f.item = key
			f.confirm, f.cancel = gui.Style{CircleConfirms: m.CircleConfirms}.Buttons()
		}
	}
	return f
}

// noteChoice marks the item that had the focus as chosen, if the next frame's input confirms it.
func (s *Survey) noteChoice(f Focus, in buttons.State) {
	if f.confirm != 0 && in.Clicked(f.confirm) && !in.Clicked(f.cancel) {
		put(&s.items, f.item, item{s.items[f.item].label, true})
	}
}

// A menuFinder is [run.Run.OwnMenu] made quick enough for every frame. It searches the App again
// only when the words on the screen change.
type menuFinder struct {
	own   *gui.Menu    // the last that was found, or nil
	words Key          // on the screen at that time
	none  map[Key]bool // the words with which no menu was found
	menu  seen.Menu    // the result of find, which each call overwrites
}

func (f *menuFinder) find(r *run.Run, words Key) *seen.Menu {
	if f.own == nil || words != f.words {
		f.own, f.words = nil, words
		if !f.none[words] {
			f.own = r.OwnMenu()
		}
	}
	if f.own != nil {
		run.DescribeMenu(&f.menu, f.own)
		return &f.menu
	}
	if f.none == nil || len(f.none) >= maxPlaces {
		f.none = map[Key]bool{}
	}
	f.none[words], f.menu = true, seen.Menu{}
	return &f.menu
}
