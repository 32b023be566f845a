package launcher

import (
	"fmt"
	"syscall/js"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/browser"
	"github.com/gopsp/gopsp/internal/album"
	"github.com/gopsp/gopsp/internal/stick"
	"github.com/gopsp/gopsp/internal/stick/indexeddb"
	"github.com/gopsp/gopsp/launcher/internal/shell"
	"github.com/gopsp/gopsp/launcher/internal/stickmenu"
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
	files, err := indexeddb.Open(indexeddb.Game{ID: l.game.ID, Name: l.game.Name}, indexeddb.Config{Notify: l.console.notify, OnTrouble: l.showTrouble})
	if err != nil {
		return nil, err
	}
	return stick.Plug(new(memstick.Stick), files), nil
}

// showTrouble keeps a sign on the screen for as long as saves are not being kept.
func (l *launch) showTrouble(err error) {
	sign := stickmenu.Sign(err)
	if l.console.notices.SetSign(sign); sign != "" {
		fmt.Println(sign)
	}
}

// homeItem returns what this platform adds to HOME, if anything.
func (l *launch) homeItem() *shell.Choice {
	page, ok := l.host.(downloader)
	if !ok {
		return nil
	}
	check := func(imported *memstick.Stick) error {
		_, _, err := l.keymapFileOn(imported).Load(l.defaultKeys)
		return err
	}
	return stickmenu.Item(l.game.Name, l.stick, page.Download, check, album.ScreenshotFolder, crashFolder)
}

// hasOnlyTouch reports whether the player's main pointer is a finger.
func hasOnlyTouch() bool {
	page := js.Global()
	return page.Get("matchMedia").Truthy() && page.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// windowMain calls f on a goroutine that may open this platform's window.
func windowMain(f func()) { f() }

// openWindow opens this platform's host.
func (l *launch) openWindow() (handheld.Host, error) {
	page, err := browser.Open(browser.Config{Title: l.game.Name, Icon: l.icon.file, Bound: func(k buttons.Key) bool {
		return l.keymap != nil && l.keymap.Action(k) != buttons.Action{}
	}})
	if err != nil {
		return nil, err
	}
	return page, nil
}
