package compile

import (
	"slices"
	"strings"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/gocmd"
)

// authorFlags is the part of GOFLAGS that says what the game's source is. The rest, such as
// -race, -cover and -gcflags, is for work on the author's machine.
type authorFlags struct {
	tags      []string
	variables []string // the linker's -X flags, quoted as they were
	kept      []string // passed on as they were written

	// replacesFiles is set by -modfile and -overlay, with which a build can have no overlay
	// of the tool's own.
	replacesFiles bool
}

// engineTags choose the window and what a release leaves out. A [Platform] sets them,
// so those in GOFLAGS are ignored.
var engineTags = []string{"headless", "shipped", "ebitengine", "sdl2"}

func parseGoFlags(goflags string) (f authorFlags) {
	f.tags = slices.DeleteFunc(gocmd.Tags(goflags), func(tag string) bool { return slices.Contains(engineTags, tag) })
	for _, written := range gocmd.Words(goflags) {
		switch name, value := gocmd.CutFlag(written); name {
		case "ldflags":
			f.variables = linkerVariables(value)
		case "modfile", "overlay":
			f.kept, f.replacesFiles = append(f.kept, written), true
		case "mod", "modcacherw", "p":
			f.kept = append(f.kept, written)
		}
	}
	return f
}

func linkerVariables(ldflags string) (variables []string) {
	words := gocmd.Words(ldflags)
	for i, w := range words {
		switch {
		case w == "-X" && i+1 < len(words):
			variables = append(variables, w, words[i+1])
		case strings.HasPrefix(gocmd.Unquote(w), "-X="):
			variables = append(variables, w)
		}
	}
	return variables
}
