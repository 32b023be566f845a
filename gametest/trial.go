package gametest

import (
	"bytes"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// A trial plays one script into a new game, on a goroutine that it watches.
type trial struct {
	game      engine.Game
	script    *script.Script
	patience  time.Duration
	check     func(*run.Run) error // after every frame; may be nil
	abandoned func() bool          // may be nil

	frames    atomic.Int64
	goroutine atomic.Pointer[[]byte] // how its stack begins: "goroutine 7 ["
}

// An outcome is how a trial ended.
type outcome struct {
	err    error
	frames int // that ran and passed their check
	hung   bool
}

func defaultPatience() time.Duration {
	race := debug.BuildSetting{Key: "-race", Value: "true"}
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, race) {
		return time.Minute
	}
	return 10 * time.Second
}

func (t *trial) run() outcome {
	done := make(chan error, 1)
	go func() {
		err := errors.New("the game or Check called runtime.Goexit, as t.Fatal does: return an error instead")
		defer func() { done <- err }()
		id := bytes.SplitAfter(debug.Stack(), []byte("["))[0]
		t.goroutine.Store(&id)
		err = t.play()
	}()

	// Patience is counted in ticks, not read from the clock. A ticker drops the ticks
	// that nobody takes, so time in which this process gets no CPU hardly counts.
	const ticks = 100
	ticker := time.NewTicker(max(t.patience/ticks, time.Millisecond))
	defer ticker.Stop()
	var seen int64
	for still := 0; still < ticks; still++ {
		select {
		case err := <-done:
			return outcome{err: err, frames: int(t.frames.Load())}
		case <-ticker.C:
		}
		if now := t.frames.Load(); now != seen || t.goroutine.Load() == nil {
			seen, still = now, -1
		}
	}
	err := fmt.Errorf("hang after %d frames: nothing for %v (if the game is only slow, raise Search.Patience)\n\n%s",
		seen, t.patience, stackOf(*t.goroutine.Load()))
	return outcome{err: err, frames: int(seen), hung: true}
}

func (t *trial) play() error {
	p := run.New(t.game, run.Config{Seed: t.script.Seed})
	if err := p.Start(); err != nil {
		return err
	}
	err := p.Begin(t.script)
	for err == nil && p.Playing() && (t.abandoned == nil || !t.abandoned()) {
		before := p.Engine().Frame()
		if err = p.Step(script.Fixed); err != nil || p.Engine().Frame() == before {
			continue
		}
		if err = t.checkFrame(p); err != nil {
			err = fmt.Errorf("check after frame %d: %w", before, err)
		} else {
			t.frames.Add(1)
		}
	}
	// What Destroy makes of a game that has already failed is a second matter.
	if closing := p.Close(); err == nil {
		return closing
	}
	return err
}

func (t *trial) checkFrame(p *run.Run) (err error) {
	if t.check == nil {
		return nil
	}
	defer func() {
		if v := recover(); v != nil {
			cause, ok := v.(error)
			if !ok {
				cause = fmt.Errorf("%v", v)
			}
			err = &engine.PanicError{Err: cause, Stack: debug.Stack()}
		}
	}()
	return t.check(p)
}

// stackOf returns the stack of the goroutine whose first line begins with id.
func stackOf(id []byte) []byte {
	for size := 1 << 20; ; size *= 2 {
		all := make([]byte, size)
		n := runtime.Stack(all, true)
		if n == size {
			continue
		}
		for stack := range bytes.SplitSeq(all[:n], []byte("\n\n")) {
			if bytes.HasPrefix(stack, id) {
				return stack
			}
		}
		return []byte("(the goroutine has just ended)")
	}
}
