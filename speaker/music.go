package speaker

// Music is a long piece that is read as it plays. Only the parts that somebody hears
// are read, so the samples at an offset must not depend on what was read before, and
// reading must not change anything that the game can see.
//
// Music that also has the method Name() string is known to tests and traces by that name.
// With the method LoopPoints() (start, end int), it says which samples [Speaker.LoopMusic] repeats:
// see [WithLoop].
type Music interface {
	// Len returns the number of samples, which never changes.
	Len() int

	// ReadAt fills dst with the samples that start at offset. The speaker never
	// reads past Len.
	ReadAt(dst []Sample, offset int) error
}

// WithLoop returns m with loop points, in place of any that it has: after an introduction, the
// samples from start up to end repeat. For a loop that runs to the end, pass m.Len(). Points that
// are not in order within the piece are ignored.
func WithLoop(m Music, start, end int) Music {
	if m == nil {
		return nil
	}
	return looped{m, start, end}
}

type looped struct {
	Music      `gopsp:"shallow"`
	start, end int
}

func (l looped) LoopPoints() (start, end int) { return l.start, l.end }
func (l looped) Name() string                 { return nameOf(l.Music) }

// PlayMusic plays m once from its start, in place of any other music.
func (s *Speaker) PlayMusic(m Music) {
	s.StopMusic()
	s.startMusic(m, false, fade{})
}

// LoopMusic is like [Speaker.PlayMusic], but the first sample follows the last for ever. Music
// that has loop points plays from its first sample up to end, and then from start to end for ever.
func (s *Speaker) LoopMusic(m Music) {
	s.StopMusic()
	s.startMusic(m, true, fade{})
}

// FadeToMusic is like [Speaker.LoopMusic], but m fades in evenly over so many seconds, while any
// other music fades out. With nil, that fades to silence.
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
	if looped, ok := m.(interface{ LoopPoints() (start, end int) }); ok && loop {
		if start, end := looped.LoopPoints(); 0 <= start && start < end && end <= c.length {
			c.loopStart, c.length = start, end
		}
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
		if c := &s.channels[i]; c.fade.isLeaving() {
			Voice{s, c.id}.Stop()
		}
	}
}

// SetMusicVolume sets the volume of this and all later music, as [Voice.SetVolume]
// does for an effect. It is 1 at first.
func (s *Speaker) SetMusicVolume(volume float64) {
	s.musicCut = full - fixed(volume, 0)
	s.aimAll()
}

// MusicPlaying reports whether there is music that is not paused and has not ended. Music that
// is fading out has.
func (s *Speaker) MusicPlaying() bool {
	c := s.music.channel()
	return c != nil && !c.paused
}
