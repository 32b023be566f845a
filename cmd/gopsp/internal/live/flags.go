package live

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gopsp/gopsp/internal/script"
)

// outputs returns the files and folders that a game with these arguments writes to.
// Only the game knows all its flags, so they are looked for and not parsed.
func outputs(args []string) (paths []string) {
	add := func(path string) {
		if abs, err := filepath.Abs(path); err == nil && path != "" {
			paths = append(paths, abs)
		}
	}
	add(os.Getenv("GOPSP_MEMSTICK"))
	values := map[string]string{}
	for i, arg := range args {
		name, value, joined := cutFlag(arg)
		if !joined && i+1 < len(args) {
			value = args[i+1]
		}
		values[name] = value
	}
	for _, name := range []string{"memstick", "record", "screenshot", "gif", "video", "trace", "keymap"} {
		add(values[name])
	}
	s, err := script.Parse("-do", values["do"])
	if info, _ := os.Stat(values["script"]); info != nil && info.Mode().IsRegular() { // a pipe is the game's to read
		s, err = script.Load(values["script"])
	}
	if err == nil { // else the game will say what is wrong
		for c := range s.Files.All {
			add(filepath.Join(values["out"], c.Text))
		}
	}
	return paths
}

// headless reports whether a game with these arguments has no window.
func headless(args []string) (isSet bool) {
	for _, arg := range args {
		if name, value, joined := cutFlag(arg); name == "headless" {
			isTrue, _ := strconv.ParseBool(value) // the game refuses a bad value
			isSet = isTrue || !joined
		}
	}
	return isSet
}

// cutFlag splits "-name=value". The name is empty if arg is no flag.
func cutFlag(arg string) (name, value string, joined bool) {
	arg, isFlag := strings.CutPrefix(arg, "-")
	if !isFlag {
		return "", "", false
	}
	return strings.Cut(strings.TrimPrefix(arg, "-"), "=")
}
