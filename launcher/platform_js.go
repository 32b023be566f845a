package launcher

import (
	"fmt"
	"path"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld/browser"
	"github.com/gopsp/gopsp/memstick"
)

// A platform holds what a launch needs only in a browser.
type platform struct {
	page *browser.Page // nil if headless, as under Node.js
}

// openOwnMemStick opens the player's memory stick. Each game has its own, since only
// one tab can write to a stick, and a site may have many games.
func (l *launch) openOwnMemStick() (*memstick.Stick, error) {
	if l.headless {
		return l.openFolderStick()
	}
	page, err := l.openHost()
	if err != nil {
		return nil, fmt.Errorf("%w; use -headless to run without one", err)
	}
	return browser.OpenMemStick(l.game.Name, page.Notify)
}

func (l *launch) openHost() (_ *browser.Page, err error) {
	if l.page == nil {
		l.page, err = browser.Open(browser.Config{Title: l.game.Name, Bound: l.bound})
	}
	return l.page, err
}

// bound reports whether the keymap gives k anything to do.
func (l *launch) bound(k buttons.Key) bool {
	return l.config.Keymap != nil && l.config.Keymap.Action(k) != buttons.Action{}
}

// offer downloads a file of the memory stick, which the player cannot otherwise reach.
func (p platform) offer(stick *memstick.Stick, name string) {
	if p.page == nil {
		return
	}
	data, err := stick.ReadFile(name)
	if err != nil {
		p.page.Notify("No download: " + err.Error())
		return
	}
	p.page.Download(path.Base(name), data)
}

// download hands the player a file, and reports whether there is a page to do so.
func (p platform) download(name string, data []byte) bool {
	if p.page != nil {
		p.page.Download(name, data)
	}
	return p.page != nil
}

// offerCrash downloads the recording of the run, if there is a page, and says what
// to do with it.
func (l *launch) offerCrash() (advice string, ok bool) {
	if !l.download("crash.txt", []byte(l.recording())) {
		return "", false
	}
	return "The run is recorded in the download crash.txt. Send it to the game's author, who can watch it with -replay crash.txt.", true
}
