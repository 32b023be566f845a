package engine

import (
	"time"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/speaker"
)

// A sampleClock turns the lengths of frames into whole samples, and carries the
// fraction over so that sound never drifts from the frames.
type sampleClock struct{ billionths int64 }

// after returns the samples in a frame of length dt, and the clock at its end.
func (c sampleClock) after(dt time.Duration) (int64, sampleClock) {
	const second = int64(time.Second)
	part := c.billionths + int64(dt)%second*speaker.SampleRate
	return int64(dt)/second*speaker.SampleRate + part/second, sampleClock{part % second}
}

// spliceLength is the number of samples over which a break in the sound is smoothed.
const spliceLength = 128

// A soundFeed carries a speaker's sound to a host. Where the sound breaks off or
// jumps, as when frames stop or go by unheard, it smooths the step that would click.
type soundFeed struct {
	host    handheld.SoundPlayer // nil: nobody listens
	source  *speaker.Speaker     // that was last played
	last    speaker.Sample       // the latest that the host was given
	elapsed int64                // the speaker's time after that sample
	resting bool
	fade    [spliceLength]speaker.Sample
}

// play sends the latest frame of s, if it has not been sent.
func (f *soundFeed) play(s *speaker.Speaker) error {
	if f.host == nil {
		return nil
	}
	var samples []speaker.Sample
	err := protect(func() (err error) { // music may be the game's own code
		samples, err = s.Mix()
		return err
	})
	// The latest frame of a speaker that replaces another, as in a rewind, went by unheard.
	replaced := f.source != nil && f.source != s
	if f.source = s; replaced || len(samples) == 0 { // as in a script's pause
		f.rest()
		return err
	}
	if f.resting || s.Elapsed()-int64(len(samples)) != f.elapsed {
		splice(f.last, samples)
	}
	f.last, f.elapsed, f.resting = samples[len(samples)-1], s.Elapsed(), false
	f.host.PlaySound(samples)
	return nil
}

// rest brings the sound down to silence, since no frame follows for now.
func (f *soundFeed) rest() {
	if f.last != (speaker.Sample{}) {
		clear(f.fade[:])
		splice(f.last, f.fade[:])
		f.last = speaker.Sample{}
		f.host.PlaySound(f.fade[:])
	}
	f.resting = true
}

// splice fades from a level into the start of samples.
func splice(from speaker.Sample, samples []speaker.Sample) {
	n := min(len(samples), spliceLength)
	for i, to := range samples[:n] {
		between := func(a, b int16) int16 { return int16(int(a) + (int(b)-int(a))*(i+1)/n) }
		samples[i] = speaker.Sample{Left: between(from.Left, to.Left), Right: between(from.Right, to.Right)}
	}
}
