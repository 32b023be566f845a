package speaker

import (
	"fmt"
	"slices"

	"github.com/gopsp/gopsp/internal/snapshot"
)

// SampleRate is the number of samples in a second.
const SampleRate = 44100

// A Sample is one instant of stereo sound.
type Sample struct{ Left, Right int16 }

// A Sound is a short effect, held in memory. It never changes, so any number of
// voices and devices may play it at once. A nil Sound is empty.
type Sound struct {
	name    string
	samples []Sample
	leaf    snapshot.Leaf
}

// NewSound returns a sound made of a copy of samples.
func NewSound(samples []Sample) *Sound {
	return &Sound{samples: slices.Clone(samples), leaf: snapshot.Leaf{Bytes: 4 * len(samples)}}
}

// Named returns the same sound with a name, by which tests and traces know it. It does not change
// s, and copies no samples. A sound from package audiofile has the name of its file already.
func (s *Sound) Named(name string) *Sound {
	if s == nil {
		return nil
	}
	return &Sound{name, s.samples, s.leaf}
}

// Name returns the name that [Sound.Named] gave s, or "".
func (s *Sound) Name() string {
	if s == nil {
		return ""
	}
	return s.name
}

// Len returns the number of samples in s.
func (s *Sound) Len() int {
	if s == nil {
		return 0
	}
	return len(s.samples)
}

// ReadAt fills dst with the samples that start at offset. It makes a Sound a [Music].
func (s *Sound) ReadAt(dst []Sample, offset int) error {
	if offset < 0 || len(dst) > s.Len()-offset {
		return fmt.Errorf("cannot read %d samples at %d of a sound that has %d", len(dst), offset, s.Len())
	}
	if len(dst) > 0 {
		copy(dst, s.samples[offset:])
	}
	return nil
}
