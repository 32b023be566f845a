package session

import (
	"errors"
	"fmt"
	"time"

	"github.com/gopsp/gopsp/internal/run"
)

// The game's time is counted here in ticks, of which a frame usually has one.
const (
	ticksPerSecond = 60

	// Any press goes back at least a second. While the key is held the game runs backwards: the
	// first second takes longTap, and the rest goes holdSpeed times as fast as it was played.
	longTap   = 500 * time.Millisecond
	holdSpeed = 4

	progressAfter = 200 * time.Millisecond // work that takes longer shows its progress
)

// rewind is the state of the rewind key, and of what it has asked for.
type rewind struct {
	pressed time.Time // zero unless the key is down
	asked   int       // the ticks that this press has asked for so far
	pending int       // the ticks that are still to be rewound, for all presses

	job      *run.Rewind // nil unless a rewind is under way
	jobTicks int         // the part of pending that job rewinds
	began    time.Time   // when the player began to wait for job
}

// setRewindKey takes a press or a release. No frame runs until the key is up and the rewind
// is over.
func (s *Session) setRewindKey(down bool) {
	w := &s.rewind
	switch {
	case down && !s.handOverControls():
		s.config.Failed(errors.New("cannot rewind: a script or a replay is playing"))
	case down:
		w.pressed, w.asked = time.Now(), 0
		s.SetStopped(run.Rewinding, true)
	case !w.pressed.IsZero():
		s.askAtLeast(ticksPerSecond)
		w.pressed = time.Time{}
	}
}

// askAtLeast makes the present press ask for this many ticks in all, unless it has asked for more.
func (s *Session) askAtLeast(ticks int) {
	w := &s.rewind
	if ticks <= w.asked {
		return
	}
	if w.pending == 0 {
		w.began = time.Now()
	}
	w.pending += ticks - w.asked
	w.asked = ticks
}

// ticksFor returns how far to rewind for a key that has been held this long. Unless smoothly is
// set it rounds up to whole seconds, for a game that has to be replayed from its start.
func ticksFor(held time.Duration, smoothly bool) int {
	ticks := int(ticksPerSecond * held / longTap)
	if held > longTap {
		ticks = ticksPerSecond + int(holdSpeed*ticksPerSecond*(held-longTap)/time.Second)
	}
	if smoothly {
		return ticks
	}
	return (ticks/ticksPerSecond + 1) * ticksPerSecond
}

// stepRewind spends a turn on rewinding.
func (s *Session) stepRewind() {
	w := &s.rewind
	if !w.pressed.IsZero() {
		s.askAtLeast(ticksFor(time.Since(w.pressed), s.RewindObstacle() == nil))
	}
	if w.job != nil && w.pending > w.jobTicks && w.job.WorthRestarting() {
		w.job.Cancel()
		w.job = nil
	}
	if w.job == nil && s.Frames() <= 1 {
		w.pending = 0 // there is no further to go
	}
	if w.job == nil && w.pending > 0 {
		w.job, w.jobTicks = s.Rewind(time.Duration(w.pending)*time.Second/ticksPerSecond), w.pending
	}
	if w.job != nil {
		s.advanceJob()
	}
	s.SetStopped(run.Rewinding, w.pending > 0 || !w.pressed.IsZero())
}

// advanceJob does one turn's share of the rewind. When that is over, it tells the game what the
// player holds now.
func (s *Session) advanceJob() {
	w := &s.rewind
	percent, done, err := w.job.Advance()
	switch {
	case done:
		w.job, w.pending, w.began = nil, w.pending-w.jobTicks, time.Now()
	case err != nil:
		*w = rewind{}
	default:
		if time.Since(w.began) >= progressAfter {
			s.config.Progress(fmt.Sprintf("Rewinding %d s: %d%%", (w.jobTicks+ticksPerSecond-1)/ticksPerSecond, percent))
		}
		return
	}
	s.config.Progress("")
	if err != nil {
		s.config.Failed(err)
	}
	for _, event := range s.config.Held() {
		s.Run.Handle(event)
	}
}

// StopRewind gives up any rewind that is under way.
func (s *Session) StopRewind() {
	if s.rewind.job != nil {
		s.rewind.job.Cancel()
		s.config.Progress("")
	}
	s.rewind = rewind{}
	s.SetStopped(run.Rewinding, false)
}
