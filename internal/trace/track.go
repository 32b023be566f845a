package trace

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
)

const (
	maxTrackSize = 10 << 20 // bytes of memory
	sampleSize   = 48       // bytes that a sample takes besides its value
	maxLogged    = 100      // samples of one moment

	// fullReach is how many frames before a key moment are all kept, unless they are too big.
	// A third as many are kept after it.
	fullReach = 60
)

// A track is how one thing changes in a run. Once it has been thinned, it has only the samples that
// are within reach of a key moment, or that hold at a multiple of every.
type track struct {
	samples []sample // in order of time
	size    int      // about how many bytes they take
	every   int      // frames between the samples that are kept everywhere
	reach   int      // frames before a key moment that are all kept
}

// A sample is a value that holds from one moment to another, both included.
type sample struct {
	from, to int
	value    json.RawMessage
}

func newTrack(every int) track { return track{every: every, reach: fullReach} }

// isNear reports whether s is within reach of one of the moments.
func (s sample) isNear(moments []int, reach int) bool {
	return slices.ContainsFunc(moments, func(m int) bool { return s.to >= m-reach && s.from <= m+reach/3 })
}

// repeats reports whether the sample at an index has the value of the one before.
func (t *track) repeats(i int) bool {
	return i > 0 && bytes.Equal(t.samples[i].value, t.samples[i-1].value)
}

// sizeOf returns how many bytes the sample at an index adds.
func (t *track) sizeOf(i int) int {
	if t.repeats(i) {
		return sampleSize
	}
	return sampleSize + len(t.samples[i].value)
}

// insert adds a sample at an index.
func (t *track) insert(i, moment int, value json.RawMessage) {
	t.samples = slices.Insert(t.samples, i, sample{moment, moment, value})
	if t.repeats(i) {
		t.samples[i].value = t.samples[i-1].value
	}
	t.size += t.sizeOf(i)
}

// find returns the index of the first sample that begins at a moment or after it.
func (t *track) find(moment int) (i int, found bool) {
	return slices.BinarySearchFunc(t.samples, moment, func(s sample, m int) int { return cmp.Compare(s.from, m) })
}

// set gives any moment a value.
func (t *track) set(moment int, value json.RawMessage) {
	i, found := t.find(moment)
	if found {
		t.samples = slices.Delete(t.samples, i, i+1)
	}
	t.insert(i, moment, value)
}

// extend gives the next moment a value, which is often that of the one before.
func (t *track) extend(moment int, value json.RawMessage) {
	n := len(t.samples)
	if n > 0 && t.samples[n-1].to == moment-1 && bytes.Equal(t.samples[n-1].value, value) {
		t.samples[n-1].to = moment
		return
	}
	t.insert(n, moment, value)
}

// log adds one of the things that happened at the latest moment. If there are too many, the
// value false stands for the rest.
func (t *track) log(moment int, value json.RawMessage) {
	first, _ := t.find(moment)
	switch n := len(t.samples); {
	case n-first < maxLogged:
		t.insert(n, moment, value)
	case n-first == maxLogged:
		t.insert(n, moment, json.RawMessage("false"))
	}
}

func (t *track) forgetAfter(moment int) {
	kept, _ := t.find(moment + 1)
	for i := kept; i < len(t.samples); i++ {
		t.size -= t.sizeOf(i)
	}
	t.samples = slices.Delete(t.samples, kept, len(t.samples))
	if kept > 0 {
		t.samples[kept-1].to = min(t.samples[kept-1].to, moment)
	}
}

// shrink makes room in memory for a good many more samples.
func (t *track) shrink(keyMoments []int) {
	t.sweep(keyMoments)
	for t.size > maxTrackSize*3/4 && t.canThin() {
		t.thin(keyMoments)
	}
}

func (t *track) canThin() bool { return len(t.samples) > 0 && (t.reach > 0 || t.canSpread()) }

func (t *track) canSpread() bool { return t.every <= t.samples[len(t.samples)-1].to }

// thin drops some of the samples near the key moments, or half of the others: whichever take
// more room.
func (t *track) thin(keyMoments []int) {
	near := 0
	for i, s := range t.samples {
		if s.isNear(keyMoments, t.reach) {
			near += t.sizeOf(i)
		}
	}
	if t.reach > 0 && (near > t.size/2 || !t.canSpread()) {
		t.reach = t.reach * 2 / 3
	} else {
		t.every *= 2
	}
	t.sweep(keyMoments)
}

// sweep drops the samples that every and reach do not ask for.
func (t *track) sweep(keyMoments []int) {
	t.samples = slices.DeleteFunc(t.samples, func(s sample) bool {
		lastMultiple := s.to - s.to%t.every
		return lastMultiple < s.from && !s.isNear(keyMoments, t.reach)
	})
	t.size = 0
	for i := range t.samples {
		t.size += t.sizeOf(i)
	}
}

// writeJSON writes t for the viewer. A sample is [from, to, value], with no value if it
// repeats the one before.
func (t *track) writeJSON(w io.Writer) {
	fmt.Fprintf(w, `{"every":%d,"samples":[`, t.every)
	for i, s := range t.samples {
		if i > 0 {
			fmt.Fprint(w, ",")
		}
		if t.repeats(i) {
			fmt.Fprintf(w, "[%d,%d]", s.from, s.to)
		} else {
			fmt.Fprintf(w, "[%d,%d,%s]", s.from, s.to, []byte(s.value))
		}
	}
	fmt.Fprint(w, "]}")
}
