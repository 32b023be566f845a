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
	samples []Sample
	leaf    snapshot.Leaf
}

// NewSound returns a sound made of a copy of samples.
func NewSound(samples []Sample) *Sound {
	return &Sound{slices.Clone(samples), snapshot.Leaf{Bytes: 4 * len(samples)}}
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
