package shell

import (
	"sync/atomic"

	"github.com/gopsp/gopsp/engine/gui"
)

// A Dialog is a page of HOME: a text, and a column of choices.
type Dialog struct {
	Title, Text string
	Choices     []Choice
}

// A Choice is an item of HOME or of a [Dialog].
type Choice struct {
	Label string

	// Do is called when the item is chosen. It may call show, at once or later and from any
	// goroutine, to put a dialog in place of the page. In a dialog, a choice whose Do is nil
	// goes back to HOME's front page.
	Do func(show func(Dialog))
}

// dialog is the page of HOME that shows a Dialog.
type dialog struct {
	box     gui.MessageBox
	choices []Choice
	next    atomic.Pointer[Dialog] // the dialog that waits to be shown, or nil
}

func (d *dialog) show(next Dialog) { d.next.Store(&next) }

// openDialog shows the dialog that waits, if one does, and opens HOME for it if need be.
func (s *Shell) openDialog() {
	h := &s.home
	next := h.dialog.next.Swap(nil)
	if next == nil {
		return
	}
	if h.page == closed {
		s.toggleMenu()
	}
	box := gui.MessageBox{Text: next.Text}
	box.Title, box.Style = next.Title, h.menu.Style
	for _, c := range next.Choices {
		box.Items = append(box.Items, gui.Item{Label: c.Label})
	}
	h.dialog.box, h.dialog.choices = box, next.Choices
	h.page, s.stale = dialogPage, true
}

func (s *Shell) updateDialog() {
	h, d := &s.home, &s.home.dialog
	switch event := d.box.Update(h.input); {
	case event == gui.Chosen && d.choices[d.box.Focus].Do != nil:
		d.choices[d.box.Focus].Do(d.show)
	case event == gui.Chosen, event == gui.Canceled:
		h.page = frontPage
	}
}
