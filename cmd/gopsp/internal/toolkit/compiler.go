package toolkit

import (
	"slices"
	"strings"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/gocmd"
)

// LinuxHeaders returns what GLFW includes on Linux. Elsewhere its headers come with the compiler.
func LinuxHeaders() []string {
	return []string{
		"stdlib.h", "GL/glx.h", "X11/Xlib.h", "X11/Xcursor/Xcursor.h", "X11/extensions/XInput2.h",
		"X11/extensions/Xinerama.h", "X11/extensions/Xrandr.h", "X11/extensions/xf86vmode.h",
	}
}

// A compiler is the C compiler that cgo would use.
type compiler struct {
	run     Runner
	command string // such as "ccache gcc"
}

func (c compiler) works(goos string) bool {
	if goos == "darwin" {
		// Without Xcode's tools, cc is there all the same, and opens a dialogue.
		_, err := c.run("", "xcode-select", "-p")
		return err == nil
	}
	return c.succeeds("", "--version")
}

// missingHeaders returns those of [LinuxHeaders] that the compiler cannot find.
func (c compiler) missingHeaders(goos string) []string {
	if goos != "linux" {
		return nil
	}
	flags, _ := c.run("", "go", "env", "CGO_CPPFLAGS", "CGO_CFLAGS") // without them it looks in the usual places
	finds := func(headers ...string) bool {
		return c.succeeds("#include <"+strings.Join(headers, ">\n#include <")+">\n", flags+" -E -")
	}
	if finds(LinuxHeaders()...) {
		return nil
	}
	return slices.DeleteFunc(LinuxHeaders(), func(header string) bool { return finds(header) })
}

func (c compiler) succeeds(input, flags string) bool {
	words := gocmd.Words(c.command + " " + flags)
	for i, w := range words {
		words[i] = gocmd.Unquote(w)
	}
	_, err := c.run(input, words[0], words[1:]...)
	return err == nil
}
