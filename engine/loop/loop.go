// Package loop paces a program in real time. It knows nothing of games: a [Loop]
// only decides when its [Listener] handles events, updates and draws.
package loop

import (
	"sync/atomic"
	"time"
)

// DefaultInterval is the frame interval of a new loop: 60 frames a second.
const DefaultInterval = time.Second / 60

// A Listener is what a [Loop] drives. Each turn of the loop is one HandleEvent,
// at least one UpdateLogic and one Draw. An error from any of them ends the loop.
//
// A listener may also have the method SleepToRefresh(time.Duration). A [Fixed] loop then
// calls it between frames in place of [time.Sleep], and the method may go on waiting until
// the display next refreshes.
type Listener interface {
	// HandleEvent takes in what has happened. It is the only method that is called
	// while the loop is paused, about once a frame interval.
	HandleEvent() error

	// UpdateLogic moves time on by interval.
	UpdateLogic(interval time.Duration) error

	// Draw shows the result. It may wait for the display.
	Draw() error
}

// A Loop drives a [Listener]. Its methods may be called from the listener or from
// any other goroutine.
type Loop struct {
	kind     Kind
	listener Listener
	interval atomic.Int64
	state    atomic.Int32
}

// The states of a Loop. It is idle only while no goroutine is inside its run.
const (
	idle int32 = iota
	running
	paused
	stopping
)

// New returns a loop of the given kind that has not started.
func New(kind Kind, l Listener) *Loop {
	loop := &Loop{kind: kind, listener: l}
	loop.SetFrameInterval(DefaultInterval)
	return loop
}

// SetFrameInterval sets the time between frames, from the next turn on. Zero or
// less means [DefaultInterval].
func (l *Loop) SetFrameInterval(d time.Duration) {
	if d <= 0 {
		d = DefaultInterval
	}
	l.interval.Store(int64(d))
}

// Start runs the loop on the calling goroutine, as window systems require, until
// [Loop.Stop] or an error from the listener, which it returns.
//
// If the loop has started already, Start only ends any pause and returns nil at
// once. The time spent paused is neither caught up nor seen in any interval.
func (l *Loop) Start() error {
	if !l.state.CompareAndSwap(idle, running) {
		l.state.CompareAndSwap(paused, running)
		return nil
	}
	defer l.state.Store(idle)
	return l.run()
}

// Pause stops the updates and draws of a running loop until [Loop.Start] is called
// again.
func (l *Loop) Pause() { l.state.CompareAndSwap(running, paused) }

// Stop makes a running or paused loop return, without calling the listener again.
func (l *Loop) Stop() {
	for s := l.state.Load(); s != idle && !l.state.CompareAndSwap(s, stopping); {
		s = l.state.Load()
	}
}

func (l *Loop) run() error {
	var pace pacer // nil at first and after a pause, so that time starts afresh
	for l.state.Load() != stopping {
		began := time.Now()
		if err := l.listener.HandleEvent(); err != nil {
			return err
		}
		interval := time.Duration(l.interval.Load())
		wait := interval
		if l.state.Load() == running {
			if pace == nil {
				pace = l.kind.pacer(began, interval)
			}
			if err := l.frame(pace.due(began, interval)); err != nil {
				return err
			}
			wait = pace.wait(began, time.Now(), interval)
		}
		switch l.state.Load() {
		case stopping:
			return nil
		case paused:
			pace = nil
		}
		l.sleep(wait, pace)
	}
	return nil
}

// sleep waits between turns. It leaves the wait to the listener only under a fixed pacer, which
// alone keeps its rate when a wait is longer than it asked for.
func (l *Loop) sleep(d time.Duration, pace pacer) {
	listener, canSleep := l.listener.(interface{ SleepToRefresh(time.Duration) })
	if _, keepsRate := pace.(*fixed); canSleep && keepsRate && d > 0 {
		listener.SleepToRefresh(d)
	} else {
		time.Sleep(d)
	}
}

// frame makes the updates that are due and draws once, unless the loop is paused
// or stopped on the way.
func (l *Loop) frame(updates int, dt time.Duration) error {
	for range updates {
		if err := l.listener.UpdateLogic(dt); err != nil || l.state.Load() != running {
			return err
		}
	}
	return l.listener.Draw()
}
