// Package formats_test checks the loaders against the programs that make their files, and that a
// game links only the loaders that it calls. "make formats" runs it.
package formats_test

import (
	"os"
	"os/exec"
	"testing"
)

// askedFor skips a test unless "make formats" runs it.
func askedFor(t *testing.T) {
	t.Helper()
	if os.Getenv("GOPSP_FORMATS") == "" {
		t.Skip(`it needs vorbis-tools and tiled: run "make formats"`)
	}
	t.Parallel()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run runs a program in a folder, with no display.
func run(t *testing.T, dir, program string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+dir, "XDG_DATA_HOME="+dir)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
}
