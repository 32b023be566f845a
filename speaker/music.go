package speaker

// Music is a long piece that is read as it plays. Only the parts that somebody hears
// are read, so the samples at an offset must not depend on what was read before, and
// reading must not change anything that the game can see.
//
// Music that also has the method Name() string is known to tests and traces by that name.
type Music interface {
	// Len returns the number of samples, which never changes.
	Len() int

	// ReadAt fills dst with the samples that start at offset. The speaker never
	// reads past Len.
	ReadAt(dst []Sample, offset int) error
}

// WithLoop returns m with loop points, in place of any that it has. [Speaker.LoopMusic] plays the
// samples before start once, as an introduction, and then repeats those from start up to end.
// For a loop that runs to the end, pass m.Len(). Unless 0 <= start < end <= m.Len(), the whole
// piece repeats. If m is nil, so is the result.
func WithLoop(m Music, start, end int) Music {
	if m == nil {
		return nil
	}
	return looped{m, start, end}
}

// looped is music with loop points.
type looped struct {
	Music
	start, end int
}

func (l looped) Name() string { return nameOf(l.Music) }

func (l looped) isValid() bool { return 0 <= l.start && l.start < l.end && l.end <= l.Len() }

// PlayMusic plays m once from its start, in place of any other music.
func (s *Speaker) PlayMusic(m Music) {
	s.StopMusic()
	s.startMusic(m, false, fade{})
}

// LoopMusic is like [Speaker.PlayMusic], but the first sample follows the last for ever. If the
// music has loop points, only the part between them repeats: see [WithLoop].
func (s *Speaker) LoopMusic(m Music) {
	s.StopMusic()
	s.startMusic(m, true, fade{})
}

// FadeToMusic is like [Speaker.LoopMusic], but m fades in evenly over the given time, while any
// other music fades out. If m is nil, the music fades to silence. A fade takes at least 6 ms and
// at most an hour.
func (s *Speaker) FadeToMusic(m Music, seconds float64) {
	step := fadeStep(seconds)
	for i := range s.channels {
		if c := &s.channels[i]; c.music {
			c.fade.step = max(c.fade.step, step)
		}
	}
	s.music = Voice{}
	s.startMusic(m, true, fade{cut: silence, step: -step})
}

func (s *Speaker) startMusic(m Music, loop bool, f fade) {
	if m == nil {
		return
	}
	c := channel{source: m, length: m.Len(), music: true, loop: loop, fade: f}
	if points, ok := m.(looped); ok && loop && points.isValid() {
		c.loopStart, c.length = points.start, points.end
	}
	s.music = s.start(c)
}

// PauseMusic holds the music where it is, and ends any that is fading out. Effects play on.
func (s *Speaker) PauseMusic() {
	s.stopFadingMusic()
	s.music.change(func(c *channel) { c.paused = true })
}

// ResumeMusic undoes [Speaker.PauseMusic].
func (s *Speaker) ResumeMusic() { s.music.change(func(c *channel) { c.paused = false }) }

// StopMusic ends the music. It cannot be resumed.
func (s *Speaker) StopMusic() {
	s.stopFadingMusic()
	s.music.Stop()
}

func (s *Speaker) stopFadingMusic() {
	for i := range s.channels {
		if c := &s.channels[i]; c.fade.isOut() {
			Voice{s, c.id}.Stop()
		}
	}
}

// SetMusicVolume sets the volume of this and all later music, as [Voice.SetVolume]
// does for an effect. It is 1 at first.
func (s *Speaker) SetMusicVolume(volume float64) {
	s.musicCut = full - fixed(volume, 0)
	s.applyAllSettings()
}

// MusicPlaying reports whether there is music that is not paused and has not ended. Music that
// [Speaker.FadeToMusic] is fading out counts as ended.
func (s *Speaker) MusicPlaying() bool {
	c := s.music.channel()
	return c != nil && !c.paused
}
