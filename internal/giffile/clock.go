package giffile

import "time"

// hundredths is game time in the unit of GIF delays.
type hundredths int64

const (
	hundredth = 10 * time.Millisecond

	minDelay hundredths = 2 // browsers slow down anything shorter

	maxFrameSeconds = 24 * 60 * 60
	maxRun          = 100 * 365 * 24 * time.Hour // keeps the clock from overflowing
)

// A moment places a kept frame in the run.
type moment struct {
	number    int64      // among all of the game's frames
	at, until hundredths // when it appears in the GIF, and when it ends in the game
}

// A clock adds up game time and chooses the frames to keep.
type clock struct {
	now    time.Duration
	frames int64
	last   hundredths // when the last kept frame appears
	stride stride

	period time.Duration // between kept frames; 0 keeps as many as a GIF has room for
}

// tick notes a frame and reports whether to keep it. A length that is negative
// or NaN counts as 0.
func (c *clock) tick(seconds float64) (moment, bool) {
	start := c.now
	if seconds > 0 {
		length := time.Duration(float64(min(seconds, maxFrameSeconds)*1e9) + 0.5)
		c.now = min(c.now+length, maxRun)
	}
	m := moment{number: c.frames, until: hundredths(c.now / hundredth)}
	c.frames++
	keep := true
	switch {
	case m.number == 0:
	case c.period > 0:
		m.at, keep = c.placeAtRate(start)
	default:
		m.at, keep = c.placeIfRoom(start, m)
	}
	if keep {
		c.last = m.at
	}
	return m, keep
}

// placeAtRate returns when the frame from start until now appears. The frame is kept if a multiple
// of the period falls in it.
func (c *clock) placeAtRate(start time.Duration) (at hundredths, keep bool) {
	const slack = time.Millisecond // makes up for lengths that were rounded
	due := (start - slack + c.period - 1) / c.period * c.period
	at = nearest(due)
	return at, due < c.now-slack && at > c.last
}

// placeIfRoom returns when the frame m, which began at start, appears. The frame is kept if it can
// appear at least minDelay after the last kept frame.
func (c *clock) placeIfRoom(start time.Duration, m moment) (at hundredths, keep bool) {
	// Any frame may be the last. Appearing by this time, it can have minDelay
	// and still end within a hundredth of the run.
	latest := m.until + 1 - minDelay
	at = min(nearest(start), latest)
	long := c.now-start >= time.Duration(minDelay)*hundredth
	if long {
		at = max(at, c.last+minDelay)
	}
	if at < c.last+minDelay || at > latest || !long && c.stride.hidesBlink(m.number) {
		return at, false
	}
	c.stride.keep(m.number)
	return at, true
}

// end returns the time at which a GIF of the frames so far ends.
func (c *clock) end() hundredths { return max(nearest(c.now), c.last+minDelay) }

func nearest(d time.Duration) hundredths { return hundredths((d + hundredth/2) / hundredth) }

// A stride sees to it that both odd and even frames are kept, so that a sprite
// drawn on every other frame does not vanish.
type stride struct {
	last int64 // the number of the last kept frame
	even bool  // whether the step to it was even
}

// hidesBlink reports whether keeping a frame would make a second even step in a row.
func (s *stride) hidesBlink(number int64) bool { return s.even && (number-s.last)%2 == 0 }

func (s *stride) keep(number int64) { s.last, s.even = number, (number-s.last)%2 == 0 }
