// Package reference finds, for tests, the files of other projects that gopsp is
// compared with but may not contain: JGE's tutorials and recordings of a PSP.
package reference

import (
	"os"
	"path/filepath"
	"testing"
)

// Path joins elem to the folder that GOPSP_REFERENCE_DIR names. It skips the
// test if the variable is unset, and fails it if the result does not exist.
func Path(t testing.TB, elem ...string) string {
	t.Helper()
	dir := os.Getenv("GOPSP_REFERENCE_DIR")
	if dir == "" {
		t.Skip("set GOPSP_REFERENCE_DIR to the folder that holds jge-tutorials and psp-hardware")
	}
	path := filepath.Join(dir, filepath.Join(elem...))
	if _, err := os.Stat(path); err != nil {
		t.Fatalf("GOPSP_REFERENCE_DIR: %v", err)
	}
	return path
}
