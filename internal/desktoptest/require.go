//go:build linux

package desktoptest

import (
	"os"
	"os/exec"
	"testing"
)

// Require skips the test, or fails it if GOPSP_REQUIRE_DESKTOP is 1, unless this
// build has the window and all the tools are installed.
func Require(t testing.TB, tools ...string) {
	t.Helper()
	giveUp := t.Skipf
	if os.Getenv("GOPSP_REQUIRE_DESKTOP") == "1" {
		giveUp = t.Fatalf
	}
	if !windowBuilt {
		giveUp("this test opens a window, which needs cgo and no headless tag")
	}
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			giveUp("this test needs %s, which is not installed", tool)
		}
	}
}
