// Package soundqueue carries sound from a game, which makes it a frame at a time,
// to a sound device, which takes it by a clock of its own.
//
// A [Queue] holds the delay steady by stretching or squeezing the sound a little.
// Where that is not enough, because the game has stopped or has rushed ahead, it
// fades out and in again, so that the wave never jumps.
package soundqueue

import (
	"sync"

	"github.com/gopsp/gopsp/speaker"
)

// Lengths of time, in samples.
const (
	fade         = 128                     // 3 ms
	usualFrame   = speaker.SampleRate / 60 // what Config.Limit leaves room for
	longestWrite = speaker.SampleRate      // the rest is dropped

	// The backlog is averaged over smoothing, so that uneven frames do not make
	// the pitch waver, and its error is worked off at the pace that would take
	// settling. A ratio of one to four is the quickest that does not overshoot.
	smoothing = speaker.SampleRate / 6
	settling  = 4 * smoothing
)

// The limits on the speed. Games fall behind more often than they run ahead.
const (
	slowest = one - one/50
	fastest = one + one/100
)

// A Config describes a sound device, in samples.
type Config struct {
	// Bite is how much the device takes from the reader at once.
	Bite int

	// Limit is the most that the queue and its reader hold between them, if no
	// write is longer than a frame at 60 Hz. A longer one adds its excess.
	Limit int
}

// A Queue is sound on its way to a device. One goroutine may write while another
// reads. Neither waits for the other to make progress.
type Queue struct {
	bite    int
	ceiling int // the greatest backlog at which a write is taken
	target  int // the backlog that a write should find

	mu        sync.Mutex
	ready     []speaker.Sample // at the device's rate
	held      int              // by the reader, when it last said
	average   int64            // of the backlog, in units of one
	resampler resampler
	flowing   bool           // the next write joins on to last
	last      speaker.Sample // the latest to be made ready
	gain      int            // rises from 0 to fade after a break
}

// New returns an empty queue.
func New(c Config) *Queue {
	ceiling := c.Limit - (usualFrame*one/slowest + 1)
	return &Queue{bite: c.Bite, ceiling: ceiling, target: (c.Bite + ceiling) / 2}
}

// Write adds a copy of the samples, or drops them if the queue is full.
func (q *Queue) Write(samples []speaker.Sample) {
	q.mu.Lock()
	defer q.mu.Unlock()
	cut := len(samples) > longestWrite
	if cut {
		samples = samples[:longestWrite]
	}
	if q.backlog() > q.ceiling {
		q.flowing = false
	}
	if !q.flowing {
		samples = q.restart(samples)
	}
	start := len(q.ready)
	q.ready = q.resampler.append(q.ready, samples, q.steer(len(samples)))
	for i := start; i < len(q.ready); i++ {
		if q.gain < fade {
			q.ready[i] = faded(q.ready[i], q.gain)
			q.gain++
		}
		q.last = q.ready[i]
	}
	q.flowing = q.flowing && !cut
}

// Read moves what is ready into dst and returns how much that was, which may be
// nothing. Held is how much of the earlier reads the device has yet to take.
//
// Call Read at least once between the device's bites, even with no room in dst:
// that is how the queue learns the device's pace, and when it must fade out.
func (q *Queue) Read(dst []speaker.Sample, held int) int {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.held = held
	if q.backlog() < q.bite {
		q.fadeOut()
	}
	n := copy(dst, q.ready)
	q.ready = q.ready[:copy(q.ready, q.ready[n:])]
	q.held += n
	return n
}

func (q *Queue) backlog() int { return q.held + len(q.ready) }

// restart ends a break with the backlog on target, by adding silence or skipping
// samples. It returns those that are left.
func (q *Queue) restart(samples []speaker.Sample) []speaker.Sample {
	if len(samples) <= max(0, q.backlog()+fade-q.target) {
		return nil
	}
	q.fadeOut()
	for q.backlog() < q.target {
		q.ready = append(q.ready, speaker.Sample{})
	}
	q.flowing, q.gain, q.resampler = true, 0, resampler{}
	q.average = int64(q.target) * one
	return samples[q.backlog()-q.target:]
}

// steer returns the speed at which to play the next n samples.
func (q *Queue) steer(n int) int64 {
	q.average += (int64(q.backlog())*one - q.average) * int64(min(n, smoothing)) / smoothing
	return min(max(one+(q.average-int64(q.target)*one)/settling, slowest), fastest)
}

// fadeOut starts a break, by leading the wave from where it is to zero.
func (q *Queue) fadeOut() {
	if q.last != (speaker.Sample{}) {
		for gain := fade - 1; gain >= 0; gain-- {
			q.ready = append(q.ready, faded(q.last, gain))
		}
	}
	q.flowing, q.last = false, speaker.Sample{}
}

func faded(s speaker.Sample, gain int) speaker.Sample {
	return speaker.Sample{Left: int16(int(s.Left) * gain / fade), Right: int16(int(s.Right) * gain / fade)}
}
