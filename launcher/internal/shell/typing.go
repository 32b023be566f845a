package shell

import (
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/typing"
)

// A held Backspace or Delete repeats as a held button does. Hosts leave out the system's repeats.
const repeatDelay, repeatEvery = 500 * time.Millisecond, 50 * time.Millisecond

// typist is the part of a Shell that gives the real keyboard to a game's on-screen one.
type typist struct {
	typing    bool        // keys type, in place of pressing their buttons
	repeating buttons.Key // Backspace or Delete, while it is held; else 0
	repeatAt  time.Time
}

// followKeyboard starts and stops the typing as the game opens and closes a keyboard. On a host
// that cannot tell what is typed, the keys go on pressing their buttons.
func (s *Shell) followKeyboard() {
	host, ok := s.Host.(handheld.Typist)
	if on := ok && s.keyboardTakesInput(); on != s.typing {
		s.typist = typist{typing: on}
		host.SetTyping(on)
		s.showLabels()
	}
}

// gameTakesInput reports whether what the player does now goes to a game that is running.
func (s *Shell) gameTakesInput() bool {
	game := s.config.Session
	return s.home.page == closed && game.Stopped() == 0 && !game.Playing()
}

// keyboardTakesInput reports whether the game takes input and has an on-screen keyboard open.
func (s *Shell) keyboardTakesInput() bool {
	return s.gameTakesInput() && s.config.Session.KeyboardOpen()
}

// typeKey reports whether a key's event is part of the typing, and so no button or hotkey.
func (s *Shell) typeKey(e handheld.KeyEvent) (taken bool) {
	if e.Key == s.repeating || e.Down {
		s.repeating = 0
	}
	if !s.typing || !e.Down {
		return false
	}
	if typing.Modifies(e.Key) { // an unbound one is passed on, since it may be part of a shortcut
		return s.config.Keymap.Action(e.Key) != buttons.Action{}
	}
	r, edits := typing.Edit(e.Key)
	if !edits || s.held.anyKey(s.makesShortcuts) {
		return typing.Prints(e.Key)
	}
	if r == typing.Backspace || r == typing.Delete {
		s.repeating, s.repeatAt = e.Key, time.Now().Add(repeatDelay)
	}
	s.sendTyped(r)
	return true
}

// makesShortcuts reports whether k is a Ctrl, Alt or Meta key that the keymap has no use for.
func (s *Shell) makesShortcuts(k buttons.Key) bool {
	return typing.Commands(k) && s.config.Keymap.Action(k) == buttons.Action{}
}

// typeText passes on what a host says was typed. A key that the player has been holding since
// before the keyboard opened, as to fire, must not fill it with the system's repeats.
func (s *Shell) typeText(e handheld.TextEvent) {
	if s.typing && !s.held.anyKey(typing.Prints) {
		s.events = append(s.events, e)
	}
}

func (s *Shell) sendTyped(r rune) { s.events = append(s.events, handheld.TextEvent{Text: string(r)}) }

func (s *Shell) repeatKey() {
	if s.repeating != 0 && !time.Now().Before(s.repeatAt) {
		r, _ := typing.Edit(s.repeating)
		s.sendTyped(r)
		s.repeatAt = time.Now().Add(repeatEvery)
	}
}
