//go:build js

package browser

import (
	"syscall/js"
	"time"
)

// A frameWaiter waits for the display's frames, and gives up on one that does not come, as in an
// iframe that is scrolled out of sight. One of the browser's timeouts covers many waits, since a
// Go timer would have to be set and cleared in every frame.
type frameWaiter struct {
	window             js.Value
	onFrame, onTimeout js.Func
	woken              chan struct{}

	timeout js.Value // undefined unless one is set
	waiting bool
	came    bool // the frame that was last asked for has come
	stalled bool // no wait has ended since the timeout was set
}

// newFrameWaiter returns a waiter that uses callback to make its JavaScript functions.
func newFrameWaiter(window js.Value, callback func(func(js.Value)) js.Func) *frameWaiter {
	w := &frameWaiter{window: window, woken: make(chan struct{}, 1)}
	w.onFrame = callback(func(js.Value) {
		w.came = true
		w.wake()
	})
	w.onTimeout = callback(func(js.Value) {
		w.timeout = js.Undefined()
		if w.stalled {
			w.wake()
		} else if w.waiting {
			w.setTimeout()
		}
	})
	return w
}

// wait returns at the display's next frame, or at a call of wake, or at the latest after
// 2*patience.
func (w *frameWaiter) wait() {
	select {
	case <-w.woken:
	default:
	}
	request := w.window.Call("requestAnimationFrame", w.onFrame)
	if w.timeout.IsUndefined() {
		w.setTimeout()
	}
	w.waiting, w.came = true, false
	<-w.woken
	w.waiting, w.stalled = false, false
	if !w.came {
		w.window.Call("cancelAnimationFrame", request)
	}
}

func (w *frameWaiter) setTimeout() {
	// The last argument is for the callback, which expects one.
	w.timeout, w.stalled = w.window.Call("setTimeout", w.onTimeout, int(patience/time.Millisecond), nil), true
}

// wake ends any wait.
func (w *frameWaiter) wake() {
	select {
	case w.woken <- struct{}{}:
	default:
	}
}

func (w *frameWaiter) close() { w.window.Call("clearTimeout", w.timeout) }
