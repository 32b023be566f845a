package gui

import (
	"unicode"

	"github.com/gopsp/gopsp/internal/typing"
)

// obeyTyped takes a character from the real keyboard.
func (k *Keyboard) obeyTyped(r rune) Event {
	sp := &k.spelling
	switch {
	case r == typing.Escape && sp.letters != "":
		sp.clear()
		return Edited
	case r == typing.Escape:
		if k.edited {
			k.Text = k.unedited
		}
		return k.finish(Canceled)
	case r == typing.Enter && sp.choosing, r == ' ' && len(sp.candidates) > 0:
		return k.pick(sp.focus)
	case r == typing.Enter:
		return k.finish(Chosen)
	case r == typing.Tab:
		k.nextMode()
		return Moved
	case r == typing.Backspace:
		return k.erase()
	case r == typing.Delete && sp.letters == "" && k.moveCursor(1):
		return k.erase()
	case '1' <= r && r < '1'+pageSize && len(sp.candidates) > 0:
		return k.pick(sp.firstInView() + int(r-'1'))
	case unicode.IsControl(r) || !k.Style.Font.Has(r):
		return Refused
	}
	return k.typeKey(string(r))
}
