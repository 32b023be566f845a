package doctor

import (
	"slices"
	"strings"
)

// A pkg is something to install on Linux, and its name for each package manager.
type pkg struct{ what, apt, dnf, pacman string }

var (
	// Debian's name for the library itself depends on the release.
	alsa     = pkg{"ALSA's library", "alsa-utils", "alsa-lib", "alsa-lib"}
	openGL   = pkg{"OpenGL and a driver for it", "libgl1 libglx-mesa0 libgl1-mesa-dri", "mesa-libGL mesa-dri-drivers", "mesa"}
	sdl      = pkg{"SDL2's library", "libsdl2-2.0-0", "SDL2", "sdl2"}
	xwayland = pkg{"Xwayland, running (DISPLAY is not set)", "xwayland", "xorg-x11-server-Xwayland", "xorg-xwayland"}

	// headers has the package of each header that GLFW includes, as in scripts/install-packages.sh.
	headers = map[string]pkg{
		"stdlib.h":                   {apt: "libc6-dev", dnf: "glibc-devel", pacman: "glibc"},
		"GL/glx.h":                   {apt: "libgl1-mesa-dev", dnf: "mesa-libGL-devel", pacman: "libglvnd"},
		"X11/Xlib.h":                 {apt: "libx11-dev", dnf: "libX11-devel", pacman: "libx11"},
		"X11/Xcursor/Xcursor.h":      {apt: "libxcursor-dev", dnf: "libXcursor-devel", pacman: "libxcursor"},
		"X11/extensions/XInput2.h":   {apt: "libxi-dev", dnf: "libXi-devel", pacman: "libxi"},
		"X11/extensions/Xinerama.h":  {apt: "libxinerama-dev", dnf: "libXinerama-devel", pacman: "libxinerama"},
		"X11/extensions/Xrandr.h":    {apt: "libxrandr-dev", dnf: "libXrandr-devel", pacman: "libxrandr"},
		"X11/extensions/xf86vmode.h": {apt: "libxxf86vm-dev", dnf: "libXxf86vm-devel", pacman: "libxxf86vm"},
	}
)

// need notes that a package is missing.
func (e *exam) need(topic string, p pkg) {
	e.add(topic, missing, p.what)
	e.packages = append(e.packages, p)
}

// manager returns the command that installs packages, and how it names them. An
// unknown system gets no command, and Debian's names.
func (e *exam) manager() (install string, name func(pkg) string) {
	debian := func(p pkg) string { return p.apt }
	switch {
	case e.Has("apt-get"):
		return "apt-get install", debian
	case e.Has("dnf"):
		return "dnf install", func(p pkg) string { return p.dnf }
	case e.Has("pacman"):
		return "pacman -S --needed", func(p pkg) string { return p.pacman }
	}
	return "", debian
}

// addInstallCommand adds the one command that installs all that is needed.
func (e *exam) addInstallCommand() {
	if len(e.packages) == 0 {
		return
	}
	if install, _ := e.manager(); install == "" {
		e.add("system", note, e.howToInstall(e.packages...))
	} else {
		e.commands = slices.Insert(e.commands, 0, e.howToInstall(e.packages...))
	}
}

// howToInstall returns a command or, on an unknown system, a sentence.
func (e *exam) howToInstall(packages ...pkg) string {
	install, name := e.manager()
	var names []string
	for _, p := range packages {
		names = append(names, name(p))
	}
	list := strings.Join(names, " ")
	if install == "" {
		return "install your system's equivalents of these Debian packages: " + list
	}
	return e.asRoot(install + " " + list)
}

func (e *exam) asRoot(command string) string {
	if e.Root {
		return command
	}
	return "sudo " + command
}
