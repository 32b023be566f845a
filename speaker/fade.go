package speaker

import "math"

const (
	fadeBits = 40
	silence  = 1 << fadeBits // the cut of a fade that lets nothing through
)

// A fade turns a piece of music down or up evenly, over seconds. The zero fade leaves the music
// as it is.
type fade struct {
	cut  int64 // how far the music is turned down, from 0 to silence
	step int64 // the change of cut with each sample
}

// fadeStep returns the step of a fade that takes so many seconds: at least the 256 samples of a
// gain, and at most an hour.
func fadeStep(seconds float64) int64 {
	samples := int64(full / slew)
	if seconds > 0 {
		samples = max(samples, int64(math.Round(min(seconds, 3600)*SampleRate)))
	}
	return (silence + samples - 1) / samples
}

// remaining returns the number of samples until f is complete.
func (f *fade) remaining() int64 {
	switch {
	case f.step > 0:
		return (silence - f.cut + f.step - 1) / f.step
	case f.step < 0:
		return (f.cut - f.step - 1) / -f.step
	}
	return 0
}

// isOut reports whether f is a fade-out.
func (f *fade) isOut() bool { return f.step > 0 }

// skip moves f on by n samples.
func (f *fade) skip(n int64) {
	if f.step != 0 {
		f.cut = min(max(f.cut+min(n, f.remaining())*f.step, 0), silence)
	}
}

// apply scales the samples that come next.
func (f fade) apply(samples []Sample) {
	if f.cut == 0 && !f.isOut() {
		return
	}
	for i, s := range samples {
		level := silence - min(max(f.cut+int64(i+1)*f.step, 0), silence)
		samples[i] = Sample{int16(int64(s.Left) * level >> fadeBits), int16(int64(s.Right) * level >> fadeBits)}
	}
}
