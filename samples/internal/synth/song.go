// Package synth makes the samples' music and effects from lines of notes, so that
// they need no sound files. Every sample of sound is a function of its position:
// a song costs nothing until it is heard, and is the same on every machine.
package synth

import "github.com/gopsp/gopsp/speaker"

// A Track is one instrument playing one note at a time.
type Track struct {
	Wave   Wave
	Volume float64 // 0 to 1; the volumes of a song's tracks should add up to under 1
	Pan    float64 // -1 is left, 1 is right
	Fade   float64 // how much of each note dies away, 0 to 1
	Bend   float64 // semitones by which each note slides
	Echo   bool    // repeats the track three steps later, softly and on the other side
	Steps  int     // how long each word of Notes lasts; 0 means 1

	// Notes are words: "C#4" starts a note, "-" holds it, "." is a rest, and "|",
	// which marks a bar, is ignored. They repeat until the longest track ends.
	Notes string
}

// A Song is a [speaker.Music]. It never changes.
type Song struct {
	name   string
	lines  []line
	length int
}

// A line is a track, or its echo, ready to be played.
type line struct {
	wave        Wave
	notes       []note // one for each word
	word        int    // samples in a word
	delay       int
	fade        int64 // of full
	left, right int64 // of full
}

// Compose returns the song that tracks make together, at so many steps a second. It
// panics on a word that is no note.
func Compose(stepsPerSecond float64, tracks ...Track) *Song {
	step := int(speaker.SampleRate / stepsPerSecond)
	s := new(Song)
	for _, t := range tracks {
		l := line{wave: t.Wave, word: step * max(t.Steps, 1), fade: int64(t.Fade * full)}
		l.notes = parseNotes(t.Notes, l.word, t.Bend)
		l.left = int64(t.Volume * min(1, 1-t.Pan) * full)
		l.right = int64(t.Volume * min(1, 1+t.Pan) * full)
		s.lines = append(s.lines, l)
		s.length = max(s.length, len(l.notes)*l.word)
		if t.Echo {
			l.left, l.right, l.delay = l.right/3, l.left/3, 3*step
			s.lines = append(s.lines, l)
		}
	}
	return s
}

// Effect is [Compose] for a short sound.
func Effect(stepsPerSecond float64, tracks ...Track) *speaker.Sound {
	song := Compose(stepsPerSecond, tracks...)
	samples := make([]speaker.Sample, song.length)
	_ = song.ReadAt(samples, 0) // it never fails
	return speaker.NewSound(samples)
}

// Named returns the same song with a name, by which tests know it.
func (s *Song) Named(name string) *Song {
	named := *s
	named.name = name
	return &named
}

// Name returns the name of the song, which is at first "".
func (s *Song) Name() string { return s.name }

// Len returns the number of samples in the song.
func (s *Song) Len() int { return s.length }

// ReadAt fills dst with the samples from offset on. It never fails.
func (s *Song) ReadAt(dst []speaker.Sample, offset int) error {
	for len(dst) > 0 {
		var room [256]level
		sums := room[:min(len(room), len(dst))]
		for i := range s.lines {
			s.lines[i].addTo(sums, offset, s.length)
		}
		for i, sum := range sums {
			dst[i] = speaker.Sample{Left: clip(sum.left), Right: clip(sum.right)}
		}
		dst, offset = dst[len(sums):], offset+len(sums)
	}
	return nil
}

// A level is a sample before it is clipped.
type level struct{ left, right int64 }

// addTo adds the line's sound to sums, a word at a time. The position of sums[0] in the song, and
// the song's length, are in samples.
func (l *line) addTo(sums []level, position, length int) {
	for len(sums) > 0 {
		// An echo wraps round, so that a loop has no seam.
		inSong := (position + length - l.delay%length) % length
		t := inSong % (len(l.notes) * l.word)
		count := min(len(sums), l.word-t%l.word, length-inSong)
		if n := &l.notes[t/l.word]; n.length > 0 {
			n.addTo(sums[:count], t, l)
		}
		sums, position = sums[count:], position+count
	}
}

func clip(v int64) int16 { return int16(max(-full, min(v, full-1))) }
