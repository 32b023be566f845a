package audiofile

import (
	"encoding/binary"

	"github.com/gopsp/gopsp/speaker"
)

// The tables of IMA ADPCM: the sizes of a step, and how a code moves among them.
var (
	adpcmSteps = [...]int16{
		7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
		130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
		1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
		7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
	}
	adpcmMoves = [...]int{-1, -1, -1, -1, 2, 4, 6, 8}
)

// adpcmWord is the size of a word, in bytes. The channels of a block take turns, a word at a time.
// A channel's first word is a sample and the index of a step, and each later word is eight codes of four bits.
const adpcmWord = 4

// An adpcm is the track of a WAV file in IMA ADPCM, whose blocks each decode alone.
type adpcm struct {
	data                []byte
	channels, blockSize int
	length              int

	block   int              // the index of the block that was decoded last
	samples []speaker.Sample // of that block; empty before the first
}

// newADPCM returns the track of data. If the file states a length, which tells how much of the last
// block is padding, stated is that length; otherwise it is 0.
func newADPCM(data []byte, channels, blockSize int, stated int64) *adpcm {
	a := &adpcm{data: data, channels: channels, blockSize: blockSize}
	a.length = len(data)/blockSize*a.samplesIn(blockSize) + a.samplesIn(len(data)%blockSize)
	if padding := int64(a.length) - stated; stated > 0 && padding > 0 && padding < int64(a.samplesIn(blockSize)) {
		a.length = int(stated)
	}
	return a
}

// samplesIn returns the number of samples in a block of some size.
func (a *adpcm) samplesIn(size int) int {
	words := size / (adpcmWord * a.channels)
	return max(1+8*(words-1), 0)
}

func (a *adpcm) Len() int { return a.length }

func (a *adpcm) ReadAt(dst []speaker.Sample, offset int) error {
	for perBlock := a.samplesIn(a.blockSize); len(dst) > 0; {
		if block := offset / perBlock; block != a.block || len(a.samples) == 0 {
			a.decode(block)
		}
		n := copy(dst, a.samples[offset%perBlock:])
		dst, offset = dst[n:], offset+n
	}
	return nil
}

func (a *adpcm) decode(block int) {
	data := a.data[block*a.blockSize:]
	last := adpcmWord * (a.channels - 1) // the offset of the last channel's words
	left, right := newADPCMChannel(data), newADPCMChannel(data[last:])
	a.block, a.samples = block, append(a.samples[:0], speaker.Sample{Left: left.sample, Right: right.sample})
	for i := range a.samplesIn(min(len(data), a.blockSize)) - 1 {
		at, shift := (1+i/8)*adpcmWord*a.channels+i%8/2, i%2*4
		a.samples = append(a.samples, speaker.Sample{Left: left.next(data[at] >> shift), Right: right.next(data[at+last] >> shift)})
	}
}

// An adpcmChannel is the state of one channel's decoder.
type adpcmChannel struct {
	sample int16
	step   int // an index into adpcmSteps
}

func newADPCMChannel(word []byte) adpcmChannel {
	return adpcmChannel{int16(binary.LittleEndian.Uint16(word)), min(int(word[2]), len(adpcmSteps)-1)}
}

// next decodes the low four bits of code: a sign, and a size in quarters of a step.
func (c *adpcmChannel) next(code byte) int16 {
	step := int64(adpcmSteps[c.step])
	change := step>>3 + int64(code>>2&1)*step + int64(code>>1&1)*(step>>1) + int64(code&1)*(step>>2)
	if code&8 != 0 {
		change = -change
	}
	c.sample = clip(int64(c.sample) + change)
	c.step = min(max(c.step+adpcmMoves[code&7], 0), len(adpcmSteps)-1)
	return c.sample
}
