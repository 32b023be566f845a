package mirror

import (
	"fmt"
	"time"
)

// This file has what the goroutines of a backlog and of a queue have in common.

// The wait after a failed commit starts at firstRetry, and doubles up to lastRetry.
const (
	firstRetry = time.Second
	lastRetry  = 32 * time.Second
)

// A signal tells a goroutine that it has work. Raising it again before it is received does nothing.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// lower takes the signal back, if it is raised.
func (s signal) lower() {
	select {
	case <-s:
	default:
	}
}

// changesLost returns the error of closing a stick whose last commit failed with cause.
func changesLost(cause error) error { return fmt.Errorf("the latest changes are lost: %w", cause) }
