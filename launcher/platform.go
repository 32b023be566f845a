//go:build !js

package launcher

import (
	"errors"
	"image"
	"io/fs"
	"os"
	"strings"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window"
	"github.com/gopsp/gopsp/internal/casing"
	"github.com/gopsp/gopsp/launcher/internal/shell"
	"github.com/gopsp/gopsp/memstick"
)

// openMemStick opens the player's memory stick.
func (l *launch) openMemStick() (*memstick.Stick, error) { return l.flags.openMemStickFolder() }

// homeItem returns what this platform adds to HOME, if anything.
func (*launch) homeItem() *shell.Choice { return nil }

// hasOnlyTouch reports whether the player's main pointer is a finger.
func hasOnlyTouch() bool { return false }

// windowMain calls f on a goroutine that may open this platform's window.
func windowMain(f func()) { window.Main(f) }

// openWindow opens this platform's host. After a reload, it opens where the previous build's was.
func (l *launch) openWindow() (handheld.Host, error) {
	c := window.Config{Title: l.game.Name, Icon: l.icon.picture, Scale: l.flags.scale, FullScreen: l.flags.fullScreen}
	if !l.flags.bare {
		c.Shape = image.Pt(casing.Width, casing.Height)
	}
	if l.reload.Follows() {
		before := l.reload.Before
		c.Bounds, c.FullScreen, c.NoFocus = before.Bounds, before.FullScreen, before.Paused
	}
	w, err := window.Open(c)
	if err != nil {
		return nil, err
	}
	addGamepadMappings(w, l.stick)
	return w, nil
}

const (
	gamepadDatabase = "PSP/SYSTEM/gamecontrollerdb.txt"
	gamepadVariable = "SDL_GAMECONTROLLERCONFIG"
)

// addGamepadMappings gives the window the memory stick's controller database and
// then the environment's, which therefore wins. No problem with either stops play.
func addGamepadMappings(w *window.Window, stick *memstick.Stick) {
	var problems []error
	if f, err := stick.FS().Open(gamepadDatabase); err == nil {
		defer f.Close()
		problems = w.AddGamepadMappings(realPath(stick, "ms0:/"+gamepadDatabase), f)
	} else if !errors.Is(err, fs.ErrNotExist) {
		warn("controller database: " + err.Error())
	}
	problems = append(problems, w.AddGamepadMappings(gamepadVariable, strings.NewReader(os.Getenv(gamepadVariable)))...)
	for _, p := range problems {
		warn(p.Error())
	}
}
