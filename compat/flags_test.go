//go:build !js

package compat_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A flagType is known by the arguments that it takes, with @ for the flag, and by
// a value that it refuses.
type flagType struct{ takes, refuses string }

var (
	boolFlag   = flagType{"@=false @", "maybe"}
	intFlag    = flagType{"@ -1 @ 2147483647", "1.5"}
	uint64Flag = flagType{"@ 0 @ 18446744073709551615", "-1"}
	floatFlag  = flagType{"@ 2 @ 1.5", "big"}
	stringFlag = flagType{"@ some/text", ""}
)

func TestGameKeepsItsFlags(t *testing.T) {
	t.Parallel()
	self, err := os.Executable()
	must(t, err)
	checkFlags(t, []string{self}, map[string]flagType{
		"headless": boolFlag, "fullscreen": boolFlag, "bare": boolFlag,
		"do": stringFlag, "script": stringFlag, "record": stringFlag, "replay": stringFlag,
		"gif": stringFlag, "screenshot": stringFlag, "memstick": stringFlag, "keymap": stringFlag,
		"trace": stringFlag, "video": stringFlag, "out": stringFlag, "framed": boolFlag, "zoom": intFlag, "gifrate": intFlag,
		"frames": intFlag, "seed": uint64Flag, "scale": floatFlag,
		"loop": {"@ fixed @ timer @ variable", "sideways"},
	})
}

func TestToolKeepsItsCommandsAndFlags(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the tool")
	}
	t.Parallel()
	// The go command keeps a test's result until something that the test opened changes.
	const source = "../cmd/gopsp"
	_, err := os.ReadDir(source)
	must(t, err)
	tool := filepath.Join(t.TempDir(), "gopsp.exe")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-w", "-o", tool, source).CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	for command, flags := range map[string]map[string]flagType{
		"new":     {"engine": stringFlag},
		"run":     {},
		"review":  {"port": intFlag},
		"build":   {"os": stringFlag, "o": stringFlag, "debug": boolFlag, "do": stringFlag, "script": stringFlag},
		"web":     {"o": stringFlag, "title": stringFlag, "serve": boolFlag, "port": intFlag},
		"trace":   {"o": stringFlag},
		"doctor":  {},
		"version": {},
	} {
		t.Run(command, func(t *testing.T) { checkFlags(t, []string{tool, command}, flags) })
	}

	// A system that is refused would be a wrong call, with exit status 2.
	build := exec.CommandContext(t.Context(), tool, "build", "-os", "windows,macos,linux,web,portmaster", "-os", "all", "./missing")
	build.Dir = t.TempDir()
	if out, _ := build.CombinedOutput(); build.ProcessState.ExitCode() != 1 {
		t.Errorf("gopsp build does not take each of its systems:\n%s", out)
	}
}

var listedFlag = regexp.MustCompile(`(?m)^  -(\S+)`)

// checkFlags holds a command to exactly these flags. Each call ends in -help, so
// the flags are parsed and nothing is run.
func checkFlags(t *testing.T, command []string, flags map[string]flagType) {
	t.Helper()
	call := func(args string, want int) string {
		cmd := exec.CommandContext(t.Context(), command[0], slices.Concat(command[1:], strings.Fields(args), []string{"-help"})...)
		cmd.Env, cmd.Dir = append(os.Environ(), gameEnv+"=witness", "GORACE=atexit_sleep_ms=0"), t.TempDir()
		out, err := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != want {
			t.Errorf("%s -help: %v, want exit status %d\n%.200s", args, err, want, out)
		}
		return string(out)
	}
	listed := 0
	for _, match := range listedFlag.FindAllStringSubmatch(call("", 0), -1) {
		if _, ok := flags[match[1]]; ok {
			listed++
		} else {
			t.Errorf("-%s is new: add it here, to keep it for ever", match[1])
		}
	}
	if listed != len(flags) {
		t.Errorf("-help lists %d of the %d flags", listed, len(flags))
	}
	for name, f := range flags {
		call(strings.ReplaceAll(f.takes, "@", "-"+name), 0)
		if f.refuses != "" {
			call("-"+name+"="+f.refuses, 2)
		}
	}
}
