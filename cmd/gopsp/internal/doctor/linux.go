package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

func (e *exam) checkLinux() {
	e.checkBuild()
	e.checkDisplay()
	e.checkSound()
	e.checkPads()
	e.prescribe()
}

func (e *exam) checkBuild() {
	// The compiler knows best where headers are.
	has := func(header string) bool { return e.succeeds("#include <"+header+">\n", e.env.CC, "-E", "-") }
	if e.hasCompiler() {
		e.checkCgo()
	} else {
		e.need("window", compiler)
		has = func(header string) bool { return e.exists("usr/include/" + header) }
	}
	for _, h := range headers {
		if !has(h.what) {
			e.need("window", h)
		}
	}
}

func (e *exam) checkDisplay() {
	// Where libraries are kept is known only for the known systems.
	if install, _ := e.manager(); install != "" && !e.exists("usr/lib*/libGLX_*", "usr/lib/*/libGLX_*") {
		e.need("window", driver)
	}
	switch {
	case e.Getenv("DISPLAY") != "":
	case e.Getenv("WAYLAND_DISPLAY") != "":
		e.need("window", xwayland)
	default:
		e.add("window", missing, "a display (DISPLAY is not set): use a desktop, or ssh -X")
	}
	e.otherwise("window", "a C compiler, X11 and OpenGL; DISPLAY is "+e.Getenv("DISPLAY"))
}

func (e *exam) checkSound() {
	hasALSA := e.exists("usr/include/alsa/asoundlib.h")
	if e.succeeds("", e.env.PkgConfig, "--version") {
		hasALSA = e.succeeds("", e.env.PkgConfig, "--exists", "alsa")
	} else {
		e.need("sound", pkgConfig)
	}
	if !hasALSA {
		e.need("sound", alsa)
	}

	socket := path.Join(strings.TrimPrefix(e.Getenv("XDG_RUNTIME_DIR"), "/"), "pulse/native")
	switch {
	case e.exists("dev/snd/pcm*p"):
	case e.Getenv("PULSE_SERVER") == "" && !e.exists(socket):
		e.add("sound", note, "no sound card or sound server was found, so games will be silent")
	case !e.exists("etc/alsa/conf.d/*pulse*", "etc/alsa/conf.d/*pipewire*"):
		e.need("sound", alsaPulse)
	}
	e.otherwise("sound", "ALSA, and a sound card or server")
}

// Linux lists each input device as a paragraph. A pad has a js handler.
var (
	deviceName   = regexp.MustCompile(`(?m)^N: Name="(.*)"`)
	padHandler   = regexp.MustCompile(`(?m)^H: Handlers=.*\bjs\d`)
	eventHandler = regexp.MustCompile(`(?m)^H: Handlers=.*\b(event\d+)`)
)

func (e *exam) checkPads() {
	list, _ := fs.ReadFile(e.Files, "proc/bus/input/devices") // with no list there are no pads
	found := false
	for device := range strings.SplitSeq(string(list), "\n\n") {
		name, event := deviceName.FindStringSubmatch(device), eventHandler.FindStringSubmatch(device)
		if name != nil && event != nil && padHandler.MatchString(device) {
			found = true
			e.checkPad(name[1], "dev/input/"+event[1])
		}
	}
	if !found {
		e.add("pad", note, "none is plugged in; the keyboard does all that a pad does")
	}
}

func (e *exam) checkPad(name, file string) {
	f, err := e.Files.Open(file)
	switch {
	case err == nil:
		f.Close()
		e.add("pad", fine, fmt.Sprintf("%q", name))
	case errors.Is(err, fs.ErrPermission):
		e.add("pad", missing, fmt.Sprintf("permission to read /%s, for %q: join the group input, and log in again", file, name))
		if join := e.asRoot(`usermod -aG input "$USER"`); !slices.Contains(e.commands, join) {
			e.commands = append(e.commands, join)
		}
	default:
		e.add("pad", note, fmt.Sprintf("%q is plugged in, but /%s cannot be opened", name, file))
	}
}
