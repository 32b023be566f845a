package launcher

import (
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/launcher/internal/session"
	"github.com/gopsp/gopsp/launcher/internal/shell"
)

// newShell wraps h. The shell reaches the session and the player through l each
// time, so either can be replaced.
func (l *launch) newShell(h handheld.Host) *shell.Shell {
	return shell.New(h, shell.Config{
		Keymap: l.config.Keymap, Bare: l.bare, Notices: &l.notices, Notify: l.notify,
		Input:    func() buttons.State { return l.session.Input() },
		Measure:  func() (session.Cost, string) { return l.session.Measure(), l.player.Engine().DebugLine() },
		OnMenu:   func(open bool) { l.session.SetSuspended(open) },
		OnHotkey: l.hotkey, OnRebind: l.rebind,
	})
}

// notify prints a line and shows it on the screen. Any goroutine may call it, even
// before there is a screen.
func (l *launch) notify(text string) {
	say(text)
	l.show(text)
}

// notifyFailure is notify for the text of an error.
func (l *launch) notifyFailure(text string) {
	warn(text)
	l.show(strings.ToUpper(text[:1]) + text[1:])
}

func (l *launch) show(text string) {
	if !l.headless {
		l.notices.Add(text)
	}
}
