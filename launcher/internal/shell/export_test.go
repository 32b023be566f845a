package shell

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/seen"
)

// Texts returns what HOME shows, or else the game.
func (s *Shell) Texts() []seen.Text {
	if s.home.visible() {
		return s.homeSheet().Texts()
	}
	return s.config.Session.Texts()
}

// KeyCap returns what the casing has on a button.
func (s *Shell) KeyCap(b buttons.Button) string {
	if caps := s.keyCaps(); caps != nil {
		return caps(buttons.Action{Buttons: b})
	}
	return ""
}
