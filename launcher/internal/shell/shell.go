// Package shell is the part of the handheld that games do not see: its hotkeys and
// its messages to the player.
package shell

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/speaker"
)

// Config is what a [Shell] needs.
type Config struct {
	Keymap *buttons.Keymap
	Notify func(text string) // tells the player something

	// OnHotkey is called when a hotkey goes down or up.
	OnHotkey func(h buttons.Hotkey, down bool)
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
		s.act(before, s.hotkeys.Hotkeys())
	}
	return events, err
}

// PlaySound passes sound on to the wrapped host, if that can play it.
func (s *Shell) PlaySound(samples []speaker.Sample) {
	if h, ok := s.Host.(handheld.SoundPlayer); ok {
		h.PlaySound(samples)
	}
}

func (s *Shell) act(before, now buttons.Hotkey) {
	if h, ok := s.Host.(handheld.FullScreener); ok && now&^before&buttons.HotkeyFullScreen != 0 {
		h.ToggleFullScreen()
	}
	for changed := before ^ now; changed != 0; changed &= changed - 1 {
		hotkey := changed & -changed
		s.config.OnHotkey(hotkey, now&hotkey != 0)
	}
}
