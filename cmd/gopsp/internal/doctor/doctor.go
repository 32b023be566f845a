// Package doctor finds what a computer lacks for a game's window, sound, pads and videos.
// It only looks: it opens no window, plays nothing and installs nothing.
package doctor

import (
	"go/version"
	"strings"
)

const oldestGo = "go1.26"

// An exam is a report in the making.
type exam struct {
	System
	Report
	packages []pkg // to install, on Linux
}

// Examine looks a system over.
func Examine(s System) *Report {
	e := &exam{System: s}
	e.checkGo()
	switch s.OS {
	case "linux":
		e.checkWindow()
		e.checkSound()
		e.checkPads()
		e.addInstallCommand()
	case "darwin", "windows":
		e.checkWindow()
		e.add("sound", fine, "comes with the system")
		e.add("pad", fine, "comes with the system")
	default:
		e.add("window", note, "nothing is known about "+s.OS+"; it takes a C compiler, X11 and OpenGL")
	}
	e.checkVideo()
	return &e.Report
}

func (e *exam) checkGo() {
	out, err := e.Run("", "go", "env", "GOVERSION")
	release, _, _ := strings.Cut(strings.TrimSpace(out), " ")
	switch {
	case !e.Has("go"):
		e.add("go", missing, "the go command: get it from https://go.dev/dl")
	case err != nil:
		e.add("go", missing, "a go command that works: 'go env' failed ("+err.Error()+")")
	case version.IsValid(release) && version.Compare(release, oldestGo) < 0:
		e.add("go", missing, oldestGo+" or later (this is "+release+"): get it from https://go.dev/dl")
	default:
		e.add("go", fine, release)
	}
}
