//go:build !js

package launcher

import (
	"image"

	"github.com/gopsp/gopsp/handheld/window"
	"github.com/gopsp/gopsp/launcher/internal/shell/casing"
	"github.com/gopsp/gopsp/memstick"
)

// A platform holds what a launch needs only in a browser.
type platform struct{}

// openOwnMemStick opens the player's memory stick.
func (l *launch) openOwnMemStick() (*memstick.Stick, error) { return l.openFolderStick() }

func (l *launch) openHost() (*window.Window, error) {
	c := window.Config{Title: l.game.Name, Scale: l.scale, FullScreen: l.fullScreen}
	if !l.bare {
		c.Shape = image.Pt(casing.Width, casing.Height)
	}
	if l.reloaded() {
		c.Bounds, c.FullScreen, c.NoFocus = l.reload.Place()
	}
	w, err := window.Open(c)
	if err == nil {
		l.window = w
		addGamepadMappings(w, l.config.MemStick)
	}
	return w, err
}

// offer does nothing: the player can reach the memory stick's folder.
func (platform) offer(*memstick.Stick, string) {}

// download reports false, for the same reason.
func (platform) download(string, []byte) bool { return false }

// offerCrash does too.
func (platform) offerCrash() (advice string, ok bool) { return "", false }
