// Package speaker is the handheld's sound: a 44.1 kHz stereo mixer for effects and
// one piece of music. Package audiofile reads both from Ogg, WAV and MP3 files.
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

import (
	"math"
	"slices"

	"github.com/gopsp/gopsp/internal/backstage"
)

// maxChannels leaves room for every voice and the music, and as many that are fading out.
const maxChannels = 2 * (Voices + 1)

// A Speaker mixes sounds by adding them, and clips a sum that is too loud. The zero
// value is silent and ready to use. It is not safe for concurrent use.
type Speaker struct {
	speakerDoor
	channels   []channel // oldest first
	lastID     uint64
	advancedID uint64 // lastID at the latest Advance
	music      Voice
	musicCut   int32 // how far the music's volume is below full
	effectsCut int32 // likewise
	elapsed    int64
	frame      frame
}

// speakerDoor lets tests and recordings know what has been started. Under this name the
// embedded field is not exported.
type speakerDoor = backstage.SpeakerDoor

// maxStarted bounds the sounds that are noted for one frame, in case s never advances.
const maxStarted = 1024

// noteSettings updates the volume and pan that tests see for c, if c has started since the last frame.
func (s *Speaker) noteSettings(c *channel) {
	// Rounding gives back the 0.3 that a game asked for, and not 0.29998779.
	level := func(v int32) float64 { return math.Round(float64(v)*1e4/full) / 1e4 }
	started := backstage.Sounds(&s.speakerDoor).Since // in the order of their ids
	if c.id > s.advancedID && c.id-s.advancedID <= uint64(len(started)) {
		sound := &started[c.id-s.advancedID-1]
		sound.Volume, sound.Pan, sound.Music = level(c.loudness()), level(c.pan), c.music
	}
}

// nameOf returns the name of a sound or a piece of music, or "".
func nameOf(m Music) string {
	if named, ok := m.(interface{ Name() string }); ok {
		return named.Name()
	}
	return ""
}

func (s *Speaker) start(c channel) Voice {
	if c.length <= 0 {
		return Voice{}
	}
	if s.channels == nil {
		s.channels = make([]channel, 0, maxChannels)
		s.frame.channels = make([]channel, 0, maxChannels)
	}
	s.sweep()
	if len(s.channels) == maxChannels {
		i := slices.IndexFunc(s.channels, func(c channel) bool { return c.isEnding() })
		s.channels = slices.Delete(s.channels, i, i+1)
	}
	s.lastID++
	c.id, c.volume = s.lastID, full
	s.applySettings(&c)
	s.channels = append(s.channels, c)
	if started := backstage.Sounds(&s.speakerDoor); len(started.Since) < maxStarted {
		started.Since = append(started.Since, backstage.Sound{Name: nameOf(c.source)})
		s.noteSettings(&c)
	}
	return Voice{s, c.id}
}

// applySettings brings c in line with its own settings and the speaker's.
func (s *Speaker) applySettings(c *channel) {
	c.master = full - s.effectsCut
	if c.music {
		c.master = full - s.musicCut
	}
	c.setGoals()
	s.noteSettings(c)
}

// applyAllSettings is applySettings for every channel that has not been stopped.
func (s *Speaker) applyAllSettings() {
	for i := range s.channels {
		if c := &s.channels[i]; !c.stopped {
			s.applySettings(c)
		}
	}
}

// sweep drops the channels that are over.
func (s *Speaker) sweep() {
	s.channels = slices.DeleteFunc(s.channels, func(c channel) bool { return c.isOver() })
}

// Advance moves everything that is playing on by a number of samples, at a cost that
// does not depend on the number. A negative one counts as 0. The engine calls it
// after each frame; like [Speaker.Mix], it is not for games.
func (s *Speaker) Advance(samples int64) {
	samples = max(samples, 0)
	s.elapsed += samples
	started := backstage.Sounds(&s.speakerDoor)
	started.LastFrame, started.Since, s.advancedID = started.Since, started.LastFrame[:0], s.lastID
	s.frame.length = samples
	s.frame.channels = append(s.frame.channels[:0], s.channels...)
	for i := range s.channels {
		s.channels[i].skip(samples)
	}
	s.sweep()
}

// Elapsed returns the number of samples that s has advanced by in all.
func (s *Speaker) Elapsed() int64 { return s.elapsed }
