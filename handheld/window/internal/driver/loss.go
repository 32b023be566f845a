package driver

import (
	"cmp"
	"errors"
	"sync/atomic"
)

// A Loss is the end of the connection to an X server. It may come in the middle of a call,
// with Xlib's locks held, so nothing may call the toolkit or OpenGL after it.
type Loss struct {
	Fault error // nil if the display or the window just went away
}

// These are set once for the whole program, since Xlib cannot start again.
var (
	lost atomic.Pointer[Loss]
	gone = make(chan struct{})
)

// Lose notes a loss, unless there has been one.
func Lose(loss *Loss) {
	if lost.CompareAndSwap(nil, loss) {
		close(gone)
	}
}

// Lost returns the loss, or nil if there has been none.
func Lost() *Loss { return lost.Load() }

// Gone returns a channel that is closed once there has been a loss.
func Gone() <-chan struct{} { return gone }

// LostErr returns why no window can be opened any more, or nil if there has been no loss.
func LostErr() error {
	if loss := Lost(); loss != nil {
		return cmp.Or(loss.Fault, errors.New("the display has gone away"))
	}
	return nil
}
