// Package shell is the part of the handheld that games do not see: its hotkeys and
// its messages to the player.
package shell

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
)

// Config is what a [Shell] needs.
type Config struct {
	Keymap *buttons.Keymap
	Notify func(text string) // tells the player something

	// OnHotkey is called for each click of a hotkey that is not the host's business.
	OnHotkey func(buttons.Hotkey)
}

// A Shell is a host that wraps another, and acts on hotkeys and notices as their
// events go by.
type Shell struct {
	handheld.Host
	config  Config
	hotkeys buttons.Controller
}

// New wraps h.
func New(h handheld.Host, c Config) *Shell {
	s := &Shell{Host: h, config: c}
	s.hotkeys.SetKeymap(c.Keymap)
	return s
}

// Poll returns the events of the wrapped host.
func (s *Shell) Poll() ([]handheld.Event, error) {
	events, err := s.Host.Poll()
	for _, event := range events {
		if notice, ok := event.(handheld.NoticeEvent); ok {
			s.config.Notify(notice.Text)
		}
		before := s.hotkeys.Hotkeys()
		handheld.Feed(&s.hotkeys, event)
		s.act(s.hotkeys.Hotkeys() &^ before)
	}
	return events, err
}

func (s *Shell) act(clicked buttons.Hotkey) {
	for ; clicked != 0; clicked &= clicked - 1 {
		if hotkey := clicked & -clicked; hotkey != buttons.HotkeyFullScreen {
			s.config.OnHotkey(hotkey)
		} else if h, ok := s.Host.(handheld.FullScreener); ok {
			h.ToggleFullScreen()
		}
	}
}
