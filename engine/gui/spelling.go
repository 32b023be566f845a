package gui

import "github.com/gopsp/gopsp/buttons"

// pageSize is the number of candidates in view.
const pageSize = 6

// A spelling is a pinyin syllable on its way to becoming a character.
type spelling struct {
	letters    string // as typed
	syllable   string // what they are taken to begin
	candidates []string
	choosing   bool // the buttons work the candidates, not the cells
	focus      int
}

func (sp *spelling) clear() { *sp = spelling{candidates: sp.candidates[:0]} }

func (sp *spelling) startChoosing() Event {
	if len(sp.candidates) == 0 {
		return Refused
	}
	sp.choosing = true
	return Moved
}

// spell replaces the letters of the syllable, unless no syllable starts so.
func (k *Keyboard) spell(letters string) Event {
	sp := &k.spelling
	if letters == "" {
		sp.clear()
		return Edited
	}
	syllable, characters := k.Pinyin(letters)
	if syllable == "" {
		return Refused
	}
	sp.clear()
	sp.letters, sp.syllable = letters, syllable
	for _, r := range characters {
		if k.Style.Font.Has(r) {
			sp.candidates = append(sp.candidates, string(r))
		}
	}
	return Edited
}

// firstInView returns the first candidate of the page that has the focus.
func (sp *spelling) firstInView() int { return sp.focus - sp.focus%pageSize }

// pick types a candidate in place of the syllable.
func (k *Keyboard) pick(candidate int) Event {
	sp := &k.spelling
	if candidate >= len(sp.candidates) {
		return Refused
	}
	char := sp.candidates[candidate]
	sp.clear()
	return k.insert(char)
}

// choose is Update while the player is among the candidates.
func (k *Keyboard) choose(in buttons.State, steps buttons.Button) Event {
	sp := &k.spelling
	confirm, cancel := k.Style.Buttons()
	switch {
	case in.Clicked(cancel):
		sp.clear()
		return Edited
	case in.Clicked(confirm):
		return k.pick(sp.focus)
	case in.Clicked(buttons.Triangle):
		sp.choosing, sp.focus = false, 0
		return Moved
	}
	last := len(sp.candidates) - 1
	next := sp.focus + along(steps, buttons.Left, buttons.Right)
	if turn := along(steps, buttons.Up, buttons.Down); turn != 0 {
		if page := sp.focus/pageSize + turn; 0 <= page && page <= last/pageSize {
			next = sp.focus + turn*pageSize
		}
	}
	if next = max(0, min(next, last)); next == sp.focus {
		return None
	}
	sp.focus = next
	return Moved
}
