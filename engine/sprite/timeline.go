package sprite

import (
	"math"
	"slices"
)

// A Mode says what an animation does after its last frame.
type Mode uint8

// The modes, which are JGE's five animation types.
const (
	Looping     Mode = iota // starts again
	OnceAndStay             // ends on the last frame
	OnceAndBack             // ends on the first frame
	OnceAndGone             // ends hidden
	PingPong                // runs backwards, then forwards again; each end frame shows twice
)

// Time is counted in ticks, so that it adds up without error. A millisecond and
// the frames of all the usual rates are whole numbers of them.
const (
	ticksPerSecond = 705_600_000
	maxSeconds     = 3600 // of a frame; with a file's limit on elements, the sums fit an int64
	maxStep        = 1e9  // seconds in one Update
)

// frameTicks rounds down, so that a frame that is due on a step is never a step late.
func frameTicks(seconds float64) int64 {
	const slack = 0.01 // for the error in seconds itself
	return max(1, int64(float64(min(seconds, maxSeconds)*ticksPerSecond)+slack))
}

// A Timeline says which frame of a [Sprite] or an [Animator] shows when.
//
// It drops no time: the frame depends only on the sum of the steps, and a long
// step passes over as many frames as it must. At steps of 1/60 second, an
// animation of 20 frames a second changes on exactly every third.
type Timeline struct {
	Mode Mode

	ends    []int64 // when each frame ends; never changed, so copies share it
	now     int64   // past the last end is PingPong's way back
	playing bool
	done    bool
	hidden  bool
}

// Start shows the animation and plays it from its first frame.
func (t *Timeline) Start() { *t = Timeline{Mode: t.Mode, ends: t.ends, playing: true} }

// Stop halts the animation and hides it until Start.
func (t *Timeline) Stop() { t.playing, t.hidden = false, true }

// Pause holds the animation on its frame.
func (t *Timeline) Pause() { t.playing = false }

// Resume undoes Pause. It does nothing to an animation that is hidden or done.
func (t *Timeline) Resume() { t.playing = !t.hidden && !t.done }

// Playing reports whether Update advances the animation.
func (t *Timeline) Playing() bool { return t.playing }

// Done reports whether an animation that plays once has reached its end.
func (t *Timeline) Done() bool { return t.done }

// Visible reports whether there is a frame to draw.
func (t *Timeline) Visible() bool { return !t.hidden && len(t.ends) > 0 }

// Len returns the number of frames.
func (t *Timeline) Len() int { return len(t.ends) }

// Duration returns the seconds from the start of the first frame to the end of the last.
func (t *Timeline) Duration() float64 { return float64(t.length()) / ticksPerSecond }

func (t *Timeline) length() int64 {
	if len(t.ends) == 0 {
		return 0
	}
	return t.ends[len(t.ends)-1]
}

// forward returns the time, as on the way forward, of the frame that shows.
func (t *Timeline) forward() int64 { return min(t.now, 2*t.length()-1-t.now) }

// Frame returns the index of the current frame, from 0.
func (t *Timeline) Frame() int {
	i, _ := slices.BinarySearch(t.ends, t.forward()+1)
	return i
}

// SetFrame moves to the start of frame i, or of the nearest frame that exists.
// An animation that was done is then paused, or still hidden.
func (t *Timeline) SetFrame(i int) {
	t.now, t.done = 0, false
	if i = min(i, len(t.ends)-1); i > 0 {
		t.now = t.ends[i-1]
	}
}

// Update advances a playing animation by dt seconds. Scale dt to change its
// speed. A dt that is not positive does nothing.
func (t *Timeline) Update(dt float64) {
	length := t.length()
	if !t.playing || length == 0 || math.IsNaN(dt) || dt <= 0 {
		return
	}
	step := int64(math.Round(min(dt, maxStep) * ticksPerSecond))
	if t.Mode == PingPong {
		t.now = (t.now + step) % (2 * length)
		return
	}
	if t.now = t.forward() + step; t.now < length {
		return
	}
	switch t.Mode {
	case OnceAndStay, OnceAndGone:
		t.now = length - 1
	case OnceAndBack:
		t.now = 0
	default:
		t.now %= length
		return
	}
	t.playing, t.done, t.hidden = false, true, t.Mode == OnceAndGone
}
