package gametest

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"github.com/gopsp/gopsp/internal/goroutine"
)

// A watchdog notices a game that hangs.
type watchdog struct {
	frames    atomic.Int64 // that have run
	goroutine atomic.Pointer[goroutine.ID]
}

func defaultPatience() time.Duration {
	race := debug.BuildSetting{Key: "-race", Value: "true"}
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, race) {
		return time.Minute
	}
	return 10 * time.Second
}

// watch calls play on a goroutine, and gives up if it runs no frame for too long.
func (w *watchdog) watch(patience time.Duration, play func() error) (hung bool, err error) {
	done := make(chan error, 1)
	go func() {
		err := errors.New("the game or Check called runtime.Goexit, as t.Fatal does: return an error instead")
		defer func() { done <- err }()
		w.goroutine.Store(new(goroutine.Current()))
		err = play()
	}()

	// Patience is counted in ticks, not read from the clock. A ticker drops the ticks
	// that nobody takes, so time in which this process gets no CPU hardly counts.
	const ticks = 100
	ticker := time.NewTicker(max(patience/ticks, time.Millisecond))
	defer ticker.Stop()
	var seen int64
	for idleTicks := 0; idleTicks < ticks; idleTicks++ {
		select {
		case err := <-done:
			return false, err
		case <-ticker.C:
		}
		if now := w.frames.Load(); now != seen || w.goroutine.Load() == nil {
			seen, idleTicks = now, -1
		}
	}
	return true, fmt.Errorf("hang after %d frames: nothing for %v (if the game is only slow, raise Search.Patience)\n\n%s",
		seen, patience, stackOf(*w.goroutine.Load()))
}

// stackOf returns a goroutine's stack, however many others there are.
func stackOf(id goroutine.ID) string {
	for size := 1 << 20; ; size *= 2 {
		all := make([]byte, size)
		if n := runtime.Stack(all, true); n < size {
			stack, _ := id.Pick(all[:n])
			return cmp.Or(stack, "(the goroutine has just ended)")
		}
	}
}
