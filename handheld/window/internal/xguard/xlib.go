//go:build !headless && ((linux && !android) || (freebsd && cgo))

package xguard

import (
	"fmt"
	"sync"

	"github.com/ebitengine/purego"

	"github.com/gopsp/gopsp/handheld/window/internal/driver"
)

// An errorEvent is Xlib's XErrorEvent.
type errorEvent struct {
	_                    int32
	_, _, _              uintptr
	code, request, minor uint8
}

const badWindow, badDrawable = 3, 9

// An xlib holds the C functions that this package calls, and its error handlers as C callbacks.
type xlib struct {
	setIOErrorHandler, setErrorHandler func(handler uintptr) uintptr
	connectionBroke, requestFailed     uintptr
	thread                             func() uintptr
	panicThread                        uintptr // the thread on which a loss panics, or 0
}

var load = sync.OnceValues(func() (*xlib, error) {
	lib, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY)
	if err != nil {
		return nil, err
	}
	x := new(xlib)
	purego.RegisterLibFunc(&x.setIOErrorHandler, lib, "XSetIOErrorHandler")
	purego.RegisterLibFunc(&x.setErrorHandler, lib, "XSetErrorHandler")
	purego.RegisterLibFunc(&x.thread, purego.RTLD_DEFAULT, "pthread_self")
	x.connectionBroke = purego.NewCallback(func(uintptr) { x.abandon(nil) })
	x.requestFailed = purego.NewCallback(func(_ uintptr, e *errorEvent) {
		if e.code == badWindow || e.code == badDrawable { // another program destroyed the window
			x.abandon(nil)
		}
		x.abandon(fmt.Errorf("the X server refused request %d.%d with error %d", e.request, e.minor, e.code))
	})
	return x, nil
})

// watch installs the error handlers. If panicHere is set, a loss panics on the calling thread.
func watch(panicHere bool) error {
	x, err := load()
	if err != nil {
		return err
	}
	x.panicThread = 0
	if panicHere {
		x.panicThread = x.thread()
	}
	x.setIOErrorHandler(x.connectionBroke)
	x.setErrorHandler(x.requestFailed)
	return nil
}

// abandon reports a loss from inside an error handler. It never returns, since Xlib would then exit.
func (x *xlib) abandon(fault error) {
	loss := &driver.Loss{Fault: fault}
	driver.Lose(loss)
	if x.thread() == x.panicThread {
		panic(loss)
	}
	select {}
}
