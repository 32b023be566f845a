//go:build !js

package launcher

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/gopsp/gopsp/handheld/window"
	"github.com/gopsp/gopsp/memstick"
)

const (
	gamepadDatabase = "PSP/SYSTEM/gamecontrollerdb.txt"
	gamepadVariable = "SDL_GAMECONTROLLERCONFIG"
)

// addGamepadMappings gives the window the memory stick's controller database and
// then the environment's, which so wins. No problem with either stops play.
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
