package speaker

import (
	"fmt"
	"math"
	"slices"

	"github.com/gopsp/gopsp/internal/backstage"
)

// A frame is what it takes to mix the samples of one [Speaker.Advance] afterwards.
type frame struct {
	channels []channel // as they were at its start
	length   int64

	sums    []sum    `gopsp:"-"`
	samples []Sample `gopsp:"-"`
}

// A sum is a sample that has not been clipped yet.
type sum struct{ left, right int32 }

// Mix returns the samples that the last [Speaker.Advance] went past, or the last
// second of them if there were more. It returns them once: until the next Advance,
// there are none. The slice is the caller's to read or change until the next Mix.
//
// The error is that of a [Music] that could not be read.
func (s *Speaker) Mix() ([]Sample, error) {
	f := &s.frame
	n := int(min(f.length, SampleRate))
	unheard := f.length - int64(n)
	if !backstage.Overheard(&s.speakerDoor) {
		f.length = 0
	}
	f.sums = slices.Grow(f.sums[:0], n)[:n]
	f.samples = slices.Grow(f.samples[:0], n)[:n]
	clear(f.sums)
	for _, c := range f.channels { // a copy, so that the frame can be mixed again
		c.skip(unheard)
		if err := c.mix(f.sums, f.samples); err != nil {
			return nil, err
		}
	}
	for i, sum := range f.sums {
		f.samples[i] = Sample{clip(sum.left), clip(sum.right)}
	}
	return f.samples, nil
}

// mix adds the next samples of c to sums. It reads them into buf, which is as long as sums.
func (c *channel) mix(sums []sum, buf []Sample) error {
	sums = sums[:c.span(int64(len(sums)))]
	for len(sums) > 0 {
		n := int(min(int64(len(sums)), c.untilEnd()))
		if c.isPitched() {
			c.readPitched(buf[:n])
		} else if err := c.source.ReadAt(buf[:n], c.position); err != nil {
			return fmt.Errorf("read music at sample %d: %w", c.position, err)
		}
		c.fade.apply(buf[:n])
		add(sums[:n], buf[:n], c.left, c.right)
		c.skip(int64(n))
		sums = sums[n:]
	}
	return nil
}

func add(sums []sum, samples []Sample, left, right gain) {
	for i, s := range samples {
		if left.now != left.goal || right.now != right.goal {
			left.skip(1)
			right.skip(1)
		}
		sums[i].left += (int32(s.Left)*left.now + full/2) >> gainBits
		sums[i].right += (int32(s.Right)*right.now + full/2) >> gainBits
	}
}

func clip(x int32) int16 { return int16(min(max(x, math.MinInt16), math.MaxInt16)) }
