// Package target lays out a game's package for each system. A target is a function from a
// game and its programs to a list of files.
package target

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/archive"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/compile"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/icon"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/site"
	"github.com/gopsp/gopsp/internal/suggest"
)

// A Game is what all the packages of a game share.
type Game struct {
	Name, ID, Version string // as in engine.Game; any may be empty
	Icon              icon.Icon
	Screenshot        image.Image
	Debug             bool // it is built for testers
}

// A Build is what the compiler gave for one target.
type Build struct {
	Programs [][]byte // one for each of the target's Platforms
	Licenses []byte
	GoRoot   string
}

// A Target is a system that games are packaged for.
type Target struct {
	Name      string
	Platforms []compile.Platform
	Files     func(Game, Build) ([]archive.File, error)
}

// PortMaster is the name of the only target that has a screenshot.
const PortMaster = "portmaster"

// All returns the targets. The -I flag names glibc's loader, since the linker would otherwise
// look for a loader on the author's machine.
func All() []Target {
	return []Target{
		{"windows", []compile.Platform{{OS: "windows", Arch: "amd64", LinkFlags: []string{"-H=windowsgui"}}}, windows},
		{"macos", []compile.Platform{{OS: "darwin", Arch: "amd64"}, {OS: "darwin", Arch: "arm64"}}, macOS},
		{"linux", []compile.Platform{{
			OS: "linux", Arch: "amd64", Tags: []string{"ebitengine", "sdl2"}, LinkFlags: []string{"-I=/lib64/ld-linux-x86-64.so.2"},
		}}, linux},
		{"web", []compile.Platform{site.Platform()}, web},
		{PortMaster, []compile.Platform{{
			OS: "linux", Arch: "arm64", Tags: []string{"sdl2"}, LinkFlags: []string{"-I=/lib/ld-linux-aarch64.so.1"},
		}}, portMaster},
	}
}

// otherNames maps what people also call a target to its name, where the two are too unlike for
// package suggest to guess.
var otherNames = map[string]string{
	"darwin": "macos", "osx": "macos", "steamdeck": "linux", "js": "web", "wasm": "web", "html5": "web", "browser": "web",
}

// Select returns the targets in a list such as "windows,web" or "all", in the order of [All].
func Select(list string) ([]Target, error) {
	var known []string
	for _, t := range All() {
		known = append(known, t.Name)
	}
	known = append(known, "all")
	names := strings.Fields(strings.ReplaceAll(strings.ToLower(list), ",", " "))
	if len(names) == 0 {
		return nil, fmt.Errorf("name a system: %s", suggest.OneOf(known))
	}
	for _, name := range names {
		if meant, ok := otherNames[name]; ok {
			return nil, suggest.Instead("system", name, meant)
		}
		if !slices.Contains(known, name) {
			return nil, suggest.Unknown("system", name, known)
		}
	}
	return slices.DeleteFunc(All(), func(t Target) bool {
		return !slices.Contains(names, t.Name) && !slices.Contains(names, "all")
	}), nil
}
