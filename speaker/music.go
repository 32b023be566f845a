package speaker

// Music is a long piece that is read as it plays. Only the parts that somebody hears
// are read, so the samples at an offset must not depend on what was read before, and
// reading must not change anything that the game can see.
//
// Music that also has the method Name() string is known to tests and traces by that name.
// With the method LoopPoints() (start, end int), it says which samples [Speaker.LoopMusic] repeats.
type Music interface {
	// Len returns the number of samples, which never changes.
	Len() int

	// ReadAt fills dst with the samples that start at offset. The speaker never
	// reads past Len.
	ReadAt(dst []Sample, offset int) error
}

// PlayMusic plays m once from its start, in place of any other music.
func (s *Speaker) PlayMusic(m Music) { s.startMusic(m, false) }

// LoopMusic is like [Speaker.PlayMusic], but the first sample follows the last for ever. Music
// that has loop points plays from its first sample up to end, and then from start to end for ever.
func (s *Speaker) LoopMusic(m Music) { s.startMusic(m, true) }

func (s *Speaker) startMusic(m Music, loop bool) {
	s.StopMusic()
	if m == nil {
		return
	}
	c := channel{source: m, length: m.Len(), music: true, loop: loop, volume: full - s.musicCut}
	if looped, ok := m.(interface{ LoopPoints() (start, end int) }); ok && loop {
		if start, end := looped.LoopPoints(); 0 <= start && start < end && end <= c.length {
			c.loopStart, c.length = start, end
		}
	}
	s.music = s.start(c)
}

// PauseMusic holds the music where it is. Effects play on.
func (s *Speaker) PauseMusic() { s.music.change(func(c *channel) { c.paused = true }) }

// ResumeMusic undoes [Speaker.PauseMusic].
func (s *Speaker) ResumeMusic() { s.music.change(func(c *channel) { c.paused = false }) }

// StopMusic ends the music. It cannot be resumed.
func (s *Speaker) StopMusic() { s.music.Stop() }

// SetMusicVolume sets the volume of this and all later music, as [Voice.SetVolume]
// does for an effect. It is 1 at first.
func (s *Speaker) SetMusicVolume(volume float64) {
	s.musicCut = full - fixed(volume, 0)
	s.music.SetVolume(volume)
}

// MusicPlaying reports whether there is music that is not paused and has not ended.
func (s *Speaker) MusicPlaying() bool {
	c := s.music.channel()
	return c != nil && !c.paused
}
