package audiofile

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/speaker"
)

// The filter is a sinc under a Blackman window. Of the lower of the two rates, it
// passes up to 0.41 and stops from 0.5.
const (
	filterReach  = 32    // samples to each side, at the lower rate
	filterCutoff = 0.457 // as a fraction of the lower rate
	weightBits   = 24

	// maxPhases is enough for every usual rate to be exact. For others, an instant
	// is rounded down to this fraction of a sample.
	maxPhases = 1024

	resampleBatch = 1024 // samples made from one read of the source
)

// A resampler is a track at the speaker's rate, made from one at another. Each sample
// depends only on its position, so reading can start anywhere.
type resampler struct {
	source  track
	rate    int64 // of the source
	reach   int   // source samples to each side
	phases  int64
	weights []int32 // 2*reach for each phase
	window  []speaker.Sample
}

func resample(source track, rate int) track {
	if rate == speaker.SampleRate || source.Len() == 0 {
		return source
	}
	r := &resampler{source: source, rate: int64(rate), phases: 1}
	for r.phases < maxPhases && r.phases*r.rate%speaker.SampleRate != 0 {
		r.phases++
	}
	stretch := max(1, float64(rate)/speaker.SampleRate)
	r.reach = int(math.Ceil(filterReach * stretch))
	r.weights = make([]int32, 0, int(r.phases)*2*r.reach)
	row := make([]float64, 2*r.reach)
	for phase := range r.phases {
		total := 0.0
		for i := range row {
			x := float64(i+1-r.reach) - float64(float64(phase)/float64(r.phases))
			row[i] = float64(sinc(2*filterCutoff*x/stretch) * blackman(x/float64(r.reach)))
			total += row[i]
		}
		for _, w := range row {
			r.weights = append(r.weights, int32(math.Round(w/total*(1<<weightBits))))
		}
	}
	r.window = make([]speaker.Sample, resampleBatch*rate/speaker.SampleRate+2*r.reach+2)
	return r
}

func sinc(x float64) float64 {
	if x == 0 {
		return 1
	}
	return geom.Sin(math.Pi*x) / (math.Pi * x)
}

// blackman is the window, for x from -1 to 1.
func blackman(x float64) float64 {
	return 0.42 + float64(0.5*geom.Cos(math.Pi*x)) + float64(0.08*geom.Cos(2*math.Pi*x))
}

func (r *resampler) Len() int { return resampled(r.source.Len(), int(r.rate)) }

// resampled returns how many of the speaker's samples last as long as n at another rate.
func resampled(n, rate int) int {
	return int((int64(n)*speaker.SampleRate + int64(rate/2)) / int64(rate))
}

// locate returns the source's sample at or before sample i, and the phase past it.
func (r *resampler) locate(i int) (index, phase int) {
	t := int64(i) * r.rate
	return int(t / speaker.SampleRate), int(t % speaker.SampleRate * r.phases / speaker.SampleRate)
}

func (r *resampler) ReadAt(dst []speaker.Sample, offset int) error {
	for taps := 2 * r.reach; len(dst) > 0; {
		n := min(len(dst), resampleBatch)
		first, _ := r.locate(offset)
		last, _ := r.locate(offset + n - 1)
		// With one sample more before the first tap, the window reaches equally far
		// to each side, and so holds every sample that fill needs to reflect.
		window := r.window[:last-first+taps+1]
		if err := r.fill(window, first-r.reach); err != nil {
			return err
		}
		for i := range n {
			index, phase := r.locate(offset + i)
			dst[i] = weigh(window[index-first+1:][:taps], r.weights[phase*taps:][:taps])
		}
		dst, offset = dst[n:], offset+n
	}
	return nil
}

// fill reads the source from start. Beyond each end it carries the wave on by reflecting
// it about its last sample; silence there would put a click in a loop.
func (r *resampler) fill(window []speaker.Sample, start int) error {
	from, to := max(0, -start), min(len(window), r.source.Len()-start)
	if err := r.source.ReadAt(window[from:to], start+from); err != nil {
		return err
	}
	for i := range from {
		window[i] = reflect(window[min(2*from-i, to-1)], window[from])
	}
	for i := to; i < len(window); i++ {
		window[i] = reflect(window[max(2*(to-1)-i, from)], window[to-1])
	}
	return nil
}

func reflect(s, about speaker.Sample) speaker.Sample {
	return speaker.Sample{Left: clip(2*int64(about.Left) - int64(s.Left)), Right: clip(2*int64(about.Right) - int64(s.Right))}
}

func weigh(samples []speaker.Sample, weights []int32) speaker.Sample {
	var left, right int64 = 1 << (weightBits - 1), 1 << (weightBits - 1)
	for i, w := range weights[:len(samples)] {
		left += int64(samples[i].Left) * int64(w)
		right += int64(samples[i].Right) * int64(w)
	}
	return speaker.Sample{Left: clip(left >> weightBits), Right: clip(right >> weightBits)}
}
