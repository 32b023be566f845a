//go:build js

package browser

import (
	"runtime"
	"syscall/js"
	"time"

	"github.com/gopsp/gopsp/handheld"
)

// maxDeliveryWait is the longest that the browser is kept waiting for the game to poll.
const maxDeliveryWait = time.Second

// listenForLeaving pauses the game when the page is hidden, and ends it when the page goes.
// A page in the back/forward cache may be dropped without a word, so going there ends the game too.
func (p *Page) listenForLeaving() {
	p.listen(p.document, "visibilitychange", func(js.Value) {
		p.updateFocus()
		if p.hidden {
			p.deliverNow()
		}
	})
	p.listen(p.window, "pagehide", func(js.Value) {
		p.leaving = true
		p.send(handheld.CloseEvent{})
		p.deliverNow()
	})
}

// deliverNow returns once the pending events have been polled. It is for an event after which
// the browser may run nothing more, not even the timer that the game's loop sleeps on.
//
// Go hands control back to the browser only when every goroutine waits. So yielding here
// lets that sleep end, and the game then goes on through its Pause or Destroy.
func (p *Page) deliverNow() {
	p.frames.wake()
	for deadline := time.Now().Add(maxDeliveryWait); p.hasPending() && !p.closed && time.Now().Before(deadline); {
		runtime.Gosched()
	}
}

func (p *Page) hasPending() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.pending) > 0
}
