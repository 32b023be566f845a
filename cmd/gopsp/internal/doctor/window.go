package doctor

import (
	"slices"
	"strings"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/toolkit"
)

// checkWindow says which window "gopsp run" gives a game, and what that needs when it opens.
func (e *exam) checkWindow() {
	choice, err := toolkit.Choose(e.OS, e.Run)
	switch {
	case err != nil: // checkGo has said why
		e.add("window", note, "which one a game gets depends on the go command")
		return
	case len(choice.Toolkits) == 0:
		e.add("window", note, "none, since GOFLAGS has the tag headless")
		return
	}
	text := string(choice.Toolkits[0])
	if e.OS == "linux" {
		text = e.checkDisplay(choice.Toolkits)
	}
	if choice.Obstacle != "" {
		text += ", since " + string(choice.Obstacle)
	}
	if e.lacks("window") {
		e.add("window", note, "it will be "+text)
	} else {
		e.add("window", fine, text)
	}
	e.checkPlainGo(choice)
}

// checkPlainGo says what becomes of a game that is built without the tool's help.
func (e *exam) checkPlainGo(choice toolkit.Choice) {
	switch {
	case choice.PlainGoFails:
		e.add("cgo", note, "'go run' and 'go test' will try GLFW and fail; 'go env -w CGO_ENABLED=0' stops them")
	case len(choice.Flags) > 0:
		e.add("cgo", note, "'go run' gives no window without "+strings.Join(choice.Flags, " ")+"; 'gopsp run' does")
	}
	if len(choice.Missing) > 0 {
		var packages []pkg
		for _, header := range choice.Missing {
			packages = append(packages, headers[header])
		}
		e.add("cgo", note, "or, to have GLFW: "+e.howToInstall(packages...))
	}
}

// checkDisplay checks the toolkit that will open a window on Linux, and describes it.
func (e *exam) checkDisplay(toolkits []toolkit.Toolkit) string {
	x11, wayland := e.Getenv("DISPLAY"), e.Getenv("WAYLAND_DISPLAY")
	if x11 == "" && wayland == "" {
		e.add("window", missing, "a display (DISPLAY is not set): use a desktop, or ssh -X")
	}
	onlyWayland := x11 == "" && wayland != ""
	lacksGL := e.lacksLibrary("libGL.so.1") || e.lacksLibrary("libGLX_*")
	hasSDL := !e.lacksLibrary("libSDL2-2.0.so.0")

	fallsBack := onlyWayland || lacksGL && hasSDL
	if slices.Contains(toolkits, toolkit.SDL2) && (len(toolkits) == 1 || fallsBack) {
		if !hasSDL {
			e.need("window", sdl)
		}
		return "the system's SDL2"
	}
	if onlyWayland {
		e.need("window", xwayland)
	}
	if lacksGL {
		e.need("window", openGL)
	}
	return string(toolkits[0]) + " on X11 and OpenGL"
}

// lacksLibrary reports whether no library matches a pattern. It is false on an unknown system,
// which may keep its libraries anywhere.
func (e *exam) lacksLibrary(pattern string) bool {
	install, _ := e.manager()
	return install != "" && !e.exists("usr/lib*/"+pattern, "usr/lib/*/"+pattern)
}
