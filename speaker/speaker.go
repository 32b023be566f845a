// Package speaker is the handheld's sound: a 44.1 kHz stereo mixer for effects and
// one piece of music. Package audiofile reads both from WAV and MP3 files.
//
// A [Speaker] has no clock but the frames, and its arithmetic is in integers, so a
// run gives the same samples on every machine, with or without a sound card. Like
// drawing, mixing is deferred: a frame that nobody hears is neither mixed nor
// decoded, and no game can tell the difference.
//
// What a game does in a frame takes effect at that frame's first sample. So as not to
// click, a sound that is under way takes up to 256 samples (6 ms) to reach a new
// volume or pan, to fade out when it is stopped or paused, and to fade back in.
package speaker

import "slices"

// maxChannels leaves room for every voice and the music, and as many that are fading out.
const maxChannels = 2 * (Voices + 1)

// A Speaker mixes sounds by adding them, and clips a sum that is too loud. The zero
// value is silent and ready to use. It is not safe for concurrent use.
type Speaker struct {
	channels []channel // oldest first
	lastID   uint64
	music    Voice
	musicCut int32 // how far the music's volume is below full
	elapsed  int64
	frame    frame
}

func (s *Speaker) start(c channel) Voice {
	if c.length = c.source.Len(); c.length <= 0 {
		return Voice{}
	}
	if s.channels == nil {
		s.channels = make([]channel, 0, maxChannels)
		s.frame.channels = make([]channel, 0, maxChannels)
	}
	s.sweep()
	if len(s.channels) == maxChannels {
		i := slices.IndexFunc(s.channels, func(c channel) bool { return c.stopped })
		s.channels = slices.Delete(s.channels, i, i+1)
	}
	s.lastID++
	c.id = s.lastID
	c.aim()
	s.channels = append(s.channels, c)
	return Voice{s, c.id}
}

// sweep drops the channels that are over.
func (s *Speaker) sweep() {
	s.channels = slices.DeleteFunc(s.channels, func(c channel) bool { return c.over() })
}

// Advance moves everything that is playing on by a number of samples, at a cost that
// does not depend on the number. A negative one counts as 0. The engine calls it
// after each frame; like [Speaker.Mix], it is not for games.
func (s *Speaker) Advance(samples int64) {
	samples = max(samples, 0)
	s.elapsed += samples
	s.frame.length = samples
	s.frame.channels = append(s.frame.channels[:0], s.channels...)
	for i := range s.channels {
		s.channels[i].skip(samples)
	}
	s.sweep()
}

// Elapsed returns the number of samples that s has advanced by in all.
func (s *Speaker) Elapsed() int64 { return s.elapsed }
