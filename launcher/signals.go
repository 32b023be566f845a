package launcher

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// SIGHUP and SIGPIPE, which package syscall does not name on every system.
const (
	hangUp     = syscall.Signal(1) // the terminal was closed
	brokenPipe = syscall.Signal(13)
)

// How long a game that was told to end is waited for.
const (
	untilReport = 2 * time.Second  // before it is reported as hung
	afterReport = 3 * time.Second  // after that report, before the program exits
	forReport   = 10 * time.Second // for the report itself
	afterHangUp = time.Minute      // in all, even in Destroy, since nobody is left to send another signal
)

// A watchdog turns a signal into a clean end, and deals with a game that does not get there.
type watchdog struct {
	report  atomic.Pointer[func()] // saves and tells what is known of a hang; nil before the game starts
	playing atomic.Bool            // the game has started, and is not yet in Destroy
	saving  atomic.Bool            // a file is being finished, which is no hang of the game's
}

// watch returns a context that the first signal cancels.
func (w *watchdog) watch() context.Context {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	// Under nohup it is ignored. A browser has no signals, and asking there panics.
	if runtime.GOOS != "js" && !signal.Ignored(hangUp) {
		signal.Notify(signals, hangUp)
	}
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		if <-signals == hangUp {
			time.AfterFunc(afterHangUp, func() { os.Exit(1) })
		}
		outliveBrokenPipes()
		cancel()
		w.awaitHang(signals)
		os.Exit(1)
	}()
	return ctx
}

// awaitHang is called after the first signal, and returns when the program must be ended by
// force. A program that is in Destroy, or is finishing a film, may be saving something, so it is
// given until another signal.
func (w *watchdog) awaitHang(signals <-chan os.Signal) {
	report := sync.OnceFunc(func() {
		if f := w.report.Load(); f != nil {
			// What stopped the game, such as a full pipe or a dead disk, may stop the report too.
			giveUp := time.AfterFunc(forReport, func() { os.Exit(1) })
			defer giveUp.Stop()
			(*f)()
		}
	})
	hangs := func() bool { return w.playing.Load() && !w.saving.Load() }
	// Signals are not read meanwhile, so one that was delivered twice does not spoil a clean end.
	time.Sleep(untilReport)
	if hangs() {
		report()
	}
	for deadline := time.After(afterReport); ; {
		select {
		case s := <-signals:
			if s == hangUp { // the shell and the system each send one
				continue
			}
		case <-deadline:
			if !hangs() {
				continue
			}
		}
		if !w.saving.Load() {
			report()
		}
		return
	}
}

// gameBegins gives the watchdog the function that reports a hang.
func (w *watchdog) gameBegins(report func()) {
	w.report.Store(&report)
	w.playing.Store(true)
}

// gameEnds says that only Destroy and the saving of files are left.
func (w *watchdog) gameEnds() {
	w.playing.Store(false)
	outliveBrokenPipes()
}

// outliveBrokenPipes makes printing fail when its reader has gone, where it would have killed
// the program.
func outliveBrokenPipes() { signal.Notify(make(chan os.Signal, 1), brokenPipe) }
