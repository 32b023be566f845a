package soundqueue

import (
	"math"

	"github.com/gopsp/gopsp/speaker"
)

// one is 1 in fixed point.
const one = 1 << 16

// A resampler changes the speed of a stream. The zero value follows silence.
type resampler struct {
	recent [4]speaker.Sample // oldest first
	at     int64             // how far past recent[1] the next output lies
}

// append adds src to dst, moving through it by speed for each sample added.
func (r *resampler) append(dst, src []speaker.Sample, speed int64) []speaker.Sample {
	for _, d := range src {
		a, b, c := r.recent[1], r.recent[2], r.recent[3]
		r.recent = [4]speaker.Sample{a, b, c, d}
		for ; r.at < one; r.at += speed {
			dst = append(dst, speaker.Sample{
				Left:  cubic(int64(a.Left), int64(b.Left), int64(c.Left), int64(d.Left), r.at),
				Right: cubic(int64(a.Right), int64(b.Right), int64(c.Right), int64(d.Right), r.at),
			})
		}
		r.at -= one
	}
	return dst
}

// cubic returns the point t of the way from b to c on a Catmull-Rom spline. A
// straight line would dull high notes by an amount that comes and goes with t.
func cubic(a, b, c, d, t int64) int16 {
	v := (3*(b-c) + d - a) * t / one
	v = (v + 2*a - 5*b + 4*c - d) * t / one
	v = (v + c - a) * t / one
	return int16(min(max(b+v/2, math.MinInt16), math.MaxInt16))
}
