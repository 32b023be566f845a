//go:build !js

package launcher

import (
	"errors"
	"fmt"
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
	problems := addGamepadDatabase(w, stick)
	problems = append(problems, w.AddGamepadMappings(gamepadVariable, strings.NewReader(os.Getenv(gamepadVariable)))...)
	for _, p := range problems {
		warn(p.Error())
	}
}

func addGamepadDatabase(w *window.Window, stick *memstick.Stick) []error {
	f, err := stick.FS().Open(gamepadDatabase)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return []error{fmt.Errorf("controller database: %w", err)}
	}
	defer f.Close()
	return w.AddGamepadMappings(realPath(stick, "ms0:/"+gamepadDatabase), f)
}
