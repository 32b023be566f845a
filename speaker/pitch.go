package speaker

import (
	"math"
	"math/bits"
)

const (
	pitchBits  = 16
	unitPitch  = 1 << pitchBits
	pitchRange = 16 // four octaves, each way
)

// SetPitch sets the speed at which the rest of the sound plays: 2 is an octave higher and half as
// long. The pitch is 1 at first, and runs from 1/16 to 16. A value out of range counts as the
// nearer end, and NaN as 1.
func (v Voice) SetPitch(pitch float64) {
	if math.IsNaN(pitch) {
		pitch = 1
	}
	v.change(func(c *channel) {
		c.detune = int64(math.Round(min(max(pitch, 1.0/pitchRange), pitchRange)*unitPitch)) - unitPitch
	})
}

// isPitched reports whether c's samples may fall between those of its source, which is then a Sound.
func (c *channel) isPitched() bool { return c.detune != 0 || c.fraction != 0 }

// pitchedUntilEnd returns the number of samples that c plays before it is past the end of its source.
func (c *channel) pitchedUntilEnd() int64 {
	step := unitPitch + c.detune
	return max(int64(c.length-c.position)<<pitchBits-c.fraction+step-1, 0) / step
}

// skipPitched moves c's position on by n samples of the speaker. Unless c loops, it stops at the end.
func (c *channel) skipPitched(n int64) {
	at, end, step := int64(c.position)<<pitchBits+c.fraction, int64(c.length)<<pitchBits, unitPitch+c.detune
	if c.loop {
		high, low := bits.Mul64(uint64(n), uint64(step))
		at = (at + int64(bits.Rem64(high, low, uint64(end)))) % end
	} else {
		at = min(at+n*step, end)
	}
	c.position, c.fraction = int(at>>pitchBits), at%unitPitch
}

// readPitched fills dst with c's next samples, each interpolated between the two nearest of its
// source. The length of dst must be at most c.untilEnd().
func (c *channel) readPitched(dst []Sample) {
	source := c.source.(*Sound).samples
	at := int64(c.position)<<pitchBits + c.fraction
	for i := range dst {
		a, b := source[at>>pitchBits], Sample{}
		if next := int(at>>pitchBits) + 1; next < len(source) || c.loop {
			b = source[next%len(source)]
		}
		between := func(a, b int16) int16 { return a + int16((int64(b)-int64(a))*(at%unitPitch)>>pitchBits) }
		dst[i] = Sample{between(a.Left, b.Left), between(a.Right, b.Right)}
		at += unitPitch + c.detune
	}
}
