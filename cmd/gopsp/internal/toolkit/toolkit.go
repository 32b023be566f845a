// Package toolkit chooses the window that a game is built with on its author's computer:
// GLFW wherever cgo can compile it, and otherwise one that needs only Go.
package toolkit

import (
	"context"
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/gocmd"
)

// A Toolkit is what is behind a window.
type Toolkit string

// The toolkits of package handheld/window.
const (
	GLFW       Toolkit = "GLFW"
	Ebitengine Toolkit = "Ebitengine"
	SDL2       Toolkit = "SDL2"
)

// An Obstacle is why GLFW cannot be built, as a clause.
type Obstacle string

// The obstacles.
const (
	NoCompiler Obstacle = "there is no C compiler"
	NoHeaders  Obstacle = "C headers are missing"
	CgoOff     Obstacle = "cgo is turned off"
)

// A Choice says how to build a game.
type Choice struct {
	Toolkits []Toolkit // in the order that the game tries them; none with the tag headless

	// The rest is zero if the go command needs no help.
	Obstacle Obstacle
	Missing  []string // the headers, for NoHeaders
	Env      []string // to add to go's environment
	Flags    []string // for go build and go list, if the game is to have a window

	// PlainGoFails is set if the go command, without Env and Flags, would try GLFW and fail.
	PlainGoFails bool
}

// A Runner runs a program on some input, and returns its output.
type Runner func(input, program string, args ...string) (string, error)

// Local returns the runner of this computer. Its programs are stopped when ctx is done.
func Local(ctx context.Context) Runner {
	return func(input, program string, args ...string) (string, error) {
		ctx, cancel := context.WithTimeout(ctx, time.Minute)
		defer cancel()
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.Stdin = strings.NewReader(input)
		out, err := gocmd.Output(cmd)
		return string(out), err
	}
}

// Choose returns how to build a game's window on this computer. It keeps a toolkit that the
// author has chosen with tags in GOFLAGS, and otherwise tries the C compiler.
func Choose(goos string, run Runner) (Choice, error) {
	var env struct {
		CC, GOFLAGS string
		Cgo         string `json:"CGO_ENABLED"`
	}
	out, err := run("", "go", "env", "-json", "CC", "GOFLAGS", "CGO_ENABLED")
	if err == nil {
		err = json.Unmarshal([]byte(out), &env)
	}
	if err != nil {
		return Choice{}, err
	}
	tags, cgo := gocmd.Tags(env.GOFLAGS), env.Cgo != "0"
	if slices.Contains(tags, "headless") {
		return Choice{}, nil
	}
	if chosen := chosenBy(tags, goos); len(chosen) > 0 {
		return Choice{Toolkits: chosen}, nil
	}

	c := Choice{Toolkits: []Toolkit{Ebitengine}, Env: []string{"CGO_ENABLED=0"}, PlainGoFails: cgo}
	cc := compiler{run, env.CC}
	switch {
	case goos != "linux" && goos != "darwin" && goos != "windows": // these have no other window
		return Choice{Toolkits: []Toolkit{GLFW}}, nil
	case !cc.works(goos):
		c.Obstacle = NoCompiler
	case !cgo:
		c.Obstacle = CgoOff
	default:
		if c.Missing = cc.missingHeaders(goos); len(c.Missing) == 0 {
			return Choice{Toolkits: []Toolkit{GLFW}}, nil
		}
		c.Obstacle = NoHeaders
	}
	if goos == "linux" {
		tags = append(tags, "ebitengine", "sdl2")
		c.Toolkits, c.Flags = chosenBy(tags, goos), []string{"-tags=" + strings.Join(tags, ",")}
	}
	return c, nil
}

// chosenBy returns the toolkits that build tags ask for.
func chosenBy(tags []string, goos string) (toolkits []Toolkit) {
	if slices.Contains(tags, "ebitengine") {
		toolkits = append(toolkits, Ebitengine)
	}
	if slices.Contains(tags, "sdl2") && goos == "linux" {
		toolkits = append(toolkits, SDL2)
	}
	return toolkits
}
