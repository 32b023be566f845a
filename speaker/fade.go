package speaker

import "math"

const (
	fadeBits = 40
	silence  = 1 << fadeBits // the cut of a fade that lets nothing through
)

// A fade turns a piece of music down or up evenly, over much longer than a gain's slew. The zero
// fade leaves it as it is.
type fade struct {
	cut  int64 // from 0 to silence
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

// left returns the number of samples until f is complete.
func (f *fade) left() int64 {
	switch {
	case f.step > 0:
		return (silence - f.cut + f.step - 1) / f.step
	case f.step < 0:
		return (f.cut - f.step - 1) / -f.step
	}
	return 0
}

func (f *fade) isLeaving() bool { return f.step > 0 }

// skip moves f on by n samples.
func (f *fade) skip(n int64) {
	if f.step != 0 {
		f.cut = min(max(f.cut+min(n, f.left())*f.step, 0), silence)
	}
}

// apply scales the samples that come next.
func (f fade) apply(samples []Sample) {
	if f.cut == 0 && !f.isLeaving() {
		return
	}
	for i, s := range samples {
		level := silence - min(max(f.cut+int64(i+1)*f.step, 0), silence)
		samples[i] = Sample{int16(int64(s.Left) * level >> fadeBits), int16(int64(s.Right) * level >> fadeBits)}
	}
}
