package synth

import (
	"math"

	"github.com/gopsp/gopsp/geom"
)

const (
	full  = 1 << 15 // the loudest level, and a gain of 1
	cycle = 1 << 32 // of phase
)

// A Wave is the sound of an instrument.
type Wave int

// The waves, from soft to harsh. A higher note of Noise is a brighter hiss.
const (
	Sine Wave = iota
	Square
	Saw
	Noise
)

// A table is one cycle of a wave, with its first level repeated at the end.
type table [257]int16

// A few harmonics, rather than sharp edges, keep high notes from aliasing.
var tables = [Noise]table{
	Sine:   harmonics(1, 1, 0.99),
	Square: harmonics(9, 2, 1),
	Saw:    harmonics(10, 1, 0.55),
}

func harmonics(last, stride int, gain float64) (t table) {
	for i := range t {
		var sum float64
		for h := 1; h <= last; h += stride {
			sum += geom.Sin(float64(i*h)*(math.Pi/128)) / float64(h)
		}
		t[i] = int16(sum * gain * full)
	}
	return t
}

func (w Wave) at(phase int64) int64 {
	if w == Noise {
		x := uint32(phase/(cycle/16)) * 0x9E3779B1
		x = (x ^ x>>15) * 0x85EBCA6B
		return int64(int16((x ^ x>>13) >> 16))
	}
	i, between := uint8(phase>>24), phase>>16&255
	return (int64(tables[w][i])*(256-between) + int64(tables[w][int(i)+1])*between) >> 8
}
