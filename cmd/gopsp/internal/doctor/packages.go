package doctor

import (
	"slices"
	"strings"
)

// A pkg is something to install on Linux, and its name for each package manager.
type pkg struct{ what, apt, dnf, pacman string }

var (
	compiler  = pkg{"a C compiler", "gcc", "gcc", "gcc"}
	pkgConfig = pkg{"pkg-config", "pkgconf", "pkgconf-pkg-config", "pkgconf"}
	alsa      = pkg{"ALSA's headers, without which a window does not build", "libasound2-dev", "alsa-lib-devel", "alsa-lib"}
	alsaPulse = pkg{"ALSA's plug-in for the sound server", "libasound2-plugins", "alsa-plugins-pulseaudio", "pulseaudio-alsa"}
	driver    = pkg{"an OpenGL driver", "libglx-mesa0 libgl1-mesa-dri", "mesa-libGL mesa-dri-drivers", "mesa"}
	xwayland  = pkg{"Xwayland, running (DISPLAY is not set)", "xwayland", "xorg-x11-server-Xwayland", "xorg-xwayland"}

	// headers are what the window includes, as in scripts/install-packages.sh.
	headers = []pkg{
		{"stdlib.h", "libc6-dev", "glibc-devel", "glibc"},
		{"GL/glx.h", "libgl1-mesa-dev", "mesa-libGL-devel", "libglvnd"},
		{"X11/Xlib.h", "libx11-dev", "libX11-devel", "libx11"},
		{"X11/Xcursor/Xcursor.h", "libxcursor-dev", "libXcursor-devel", "libxcursor"},
		{"X11/extensions/XInput2.h", "libxi-dev", "libXi-devel", "libxi"},
		{"X11/extensions/Xinerama.h", "libxinerama-dev", "libXinerama-devel", "libxinerama"},
		{"X11/extensions/Xrandr.h", "libxrandr-dev", "libXrandr-devel", "libxrandr"},
		{"X11/extensions/xf86vmode.h", "libxxf86vm-dev", "libXxf86vm-devel", "libxxf86vm"},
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

// prescribe adds the one command that installs all that is needed.
func (e *exam) prescribe() {
	if len(e.packages) == 0 {
		return
	}
	install, name := e.manager()
	var names []string
	for _, p := range e.packages {
		names = append(names, name(p))
	}
	list := strings.Join(names, " ")
	if install == "" {
		e.add("system", note, "install your system's equivalents of these Debian packages: "+list)
		return
	}
	e.commands = slices.Insert(e.commands, 0, e.asRoot(install+" "+list))
}

func (e *exam) asRoot(command string) string {
	if e.Root {
		return command
	}
	return "sudo " + command
}
