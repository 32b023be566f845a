//go:build js

package browser

import (
	"syscall/js"
	"time"
)

// stickLockWait is how long a page waits for a stick's lock. After a reload,
// the page before it may hold the lock a moment longer.
const stickLockWait = time.Second

// lockStick takes the Web Lock of that name until unlock is called or the page
// goes. It reports false if another tab holds it. Where there are no Web Locks,
// as on plain HTTP, it reports true, and the database's revision is the guard.
func lockStick(name string) (unlock func(), alone bool) {
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		return func() {}, true
	}
	var release js.Value
	keepResolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		release = args[0]
		return nil
	})
	defer keepResolve.Release()
	held := js.Global().Get("Promise").New(keepResolve)

	outcome := make(chan bool, 2)
	granted := js.FuncOf(func(js.Value, []js.Value) any {
		outcome <- true
		return held
	})
	defer granted.Release()
	refused := js.FuncOf(func(_ js.Value, args []js.Value) any {
		outcome <- args[0].Get("name").String() != "AbortError" // any other means that locks are not allowed
		return nil
	})
	defer refused.Release()

	giveUp := js.Global().Get("AbortController").New()
	options := js.Global().Get("Object").New()
	options.Set("signal", giveUp.Get("signal"))
	locks.Call("request", name, options, granted).Call("catch", refused)
	select {
	case alone = <-outcome:
	case <-time.After(stickLockWait):
		giveUp.Call("abort")
		alone = <-outcome
	}
	return func() { release.Invoke() }, alone
}
