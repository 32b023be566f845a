package launcher

import (
	"fmt"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/browser"
	"github.com/gopsp/gopsp/memstick"
)

// openMemStick opens the player's memory stick. Each game has its own, since only
// one tab can write to a stick, and a site may have many games.
func (l *launch) openMemStick() (*memstick.Stick, error) {
	if l.flags.headless { // as under Node.js
		return l.flags.openMemStickFolder()
	}
	if err := l.openHost(); err != nil { // with no page there is no database either
		return nil, fmt.Errorf("%w; use -headless to run without one", err)
	}
	return browser.OpenMemStick(l.game.Name, l.console.notify)
}

// openWindow opens this platform's host.
func (l *launch) openWindow() (handheld.Host, error) {
	page, err := browser.Open(browser.Config{Title: l.game.Name, Bound: func(k buttons.Key) bool {
		return l.keymap != nil && l.keymap.Action(k) != buttons.Action{}
	}})
	if err != nil {
		return nil, err
	}
	return page, nil
}
