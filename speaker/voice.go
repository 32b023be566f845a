package speaker

import "math"

// Voices is the number of effects that can play at once, besides the music.
const Voices = 16

// A Voice is one playing of a [Sound]. Once that has ended, been stopped or been
// replaced, its methods do nothing, as do those of the zero Voice.
type Voice struct {
	speaker *Speaker
	id      uint64
}

// Play starts a sound at full volume, centred. If all the [Voices] are busy, the one
// that started first is stopped to make room. A loop is stopped only if they all are loops.
func (s *Speaker) Play(sound *Sound) Voice { return s.startEffect(sound, false) }

// Loop is like [Speaker.Play], but the sound repeats with no gap until it is stopped, as for
// rain or an engine.
func (s *Speaker) Loop(sound *Sound) Voice { return s.startEffect(sound, true) }

func (s *Speaker) startEffect(sound *Sound, loop bool) Voice {
	if sound.Len() == 0 {
		return Voice{}
	}
	s.freeVoice()
	return s.start(channel{source: sound, length: sound.Len(), loop: loop})
}

// freeVoice stops the oldest effect if all the voices are busy. It prefers one that is not a loop.
func (s *Speaker) freeVoice() {
	var oldest *channel
	busy := 0
	for i := range s.channels {
		c := &s.channels[i]
		if c.music || c.stopped {
			continue
		}
		busy++
		if oldest == nil || oldest.loop && !c.loop {
			oldest = c
		}
	}
	if busy == Voices {
		Voice{s, oldest.id}.Stop()
	}
}

// SetEffectsVolume scales every effect, those that are playing and all later ones, on top of its
// own [Voice.SetVolume]. The volume runs from 0 to 1, and is 1 at first.
func (s *Speaker) SetEffectsVolume(volume float64) {
	s.effectsCut = full - fixed(volume, 0)
	s.applyAllSettings()
}

// SetVolume scales the samples by a volume from 0 to 1. A value out of range counts
// as the nearer end, and NaN as 0.
func (v Voice) SetVolume(volume float64) {
	v.change(func(c *channel) { c.volume = fixed(volume, 0) })
}

// SetPan moves the sound between -1, left only, and 1, right only, by turning the
// other side down. At 0 both sides are as recorded. A value out of range counts as
// the nearer end, and NaN as 0.
func (v Voice) SetPan(pan float64) {
	v.change(func(c *channel) { c.pan = fixed(pan, -1) })
}

// Stop ends the sound.
func (v Voice) Stop() { v.change(func(c *channel) { c.stopped = true }) }

// Playing reports whether some of the sound is still to come.
func (v Voice) Playing() bool { return v.channel() != nil }

// channel returns nil if v is not playing.
func (v Voice) channel() *channel {
	if v.speaker == nil {
		return nil
	}
	for i := range v.speaker.channels {
		if c := &v.speaker.channels[i]; c.id == v.id && !c.stopped {
			return c
		}
	}
	return nil
}

func (v Voice) change(set func(*channel)) {
	if c := v.channel(); c != nil {
		set(c)
		v.speaker.applySettings(c)
	}
}

// fixed returns x, kept between least and 1, as a fraction of full.
func fixed(x, least float64) int32 {
	if math.IsNaN(x) {
		return 0
	}
	return int32(math.Round(min(max(x, least), 1) * full))
}
