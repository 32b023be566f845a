//go:build linux

package desktoptest

import (
	"testing"
	"time"
)

// patience bounds every wait. It is long because only a failing test uses it up.
const patience = 30 * time.Second

// Eventually calls check until it returns nil. If that takes too long, the test
// fails with the last error.
func Eventually(t testing.TB, check func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for pause := time.Millisecond; ; pause = min(2*pause, 50*time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("after %v: %v", patience, err)
		}
		time.Sleep(pause)
	}
}
