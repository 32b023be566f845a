package run

import (
	"encoding/binary"
	"math"
	"math/rand/v2"

	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/stick"
)

// A play has a checksum for each aspect of what a game has done in the whole run so far. How they
// are worked out is part of recording format 2, and must never change.
type play struct {
	sums  script.PlaySums
	texts uint32 // the checksum of the latest frame's texts
	lives uint32 // the checksum of the random numbers of all lives before this one
}

// addFrame adds the frame with the given number: the checksum of its texts, and its sounds.
func (p *play) addFrame(frame int64, texts uint32, sounds []Sound) {
	if texts != p.texts {
		p.texts = texts
		p.sums[script.Texts] = addNumbers(p.sums[script.Texts], uint32(frame), texts)
	}
	// The order of a frame's sounds cannot be heard, so they are added, which does not depend on it.
	for _, s := range sounds {
		level := func(v float64) uint32 { return uint32(int32(math.Round(v * 1e4))) }
		kind := uint32(0)
		if s.Music {
			kind = 1
		}
		p.sums[script.Sounds] += addNumbers(addBytes(0, s.Name), uint32(frame), level(s.Volume), level(s.Pan), kind)
	}
}

// setRandom notes the state of the game's random numbers.
func (p *play) setRandom(source rand.PCG) { p.sums[script.Random] = p.lives + uint32(source.Uint64()) }

// endLife keeps the last state of the random numbers, which a restart is about to begin anew.
func (p *play) endLife(source rand.PCG) { p.lives = addNumbers(p.lives, uint32(source.Uint64())) }

// addEnd notes that the game has ended itself in the frame with the given number.
func (p *play) addEnd(frame int64) {
	p.sums[script.Ends] = addNumbers(p.sums[script.Ends], uint32(frame))
}

// addWrite adds a call that has changed the memory stick. It makes no difference in how many parts
// a file is written.
func (p *play) addWrite(c *StickCall, data []byte) {
	sum := addBytes(p.sums[script.Writes], data)
	if c.op != stick.OpWritePart {
		sum = addBytes(sum, string(c.op)+c.path.String()+c.to.String())
	}
	p.sums[script.Writes] = sum
}

// addNumbers continues a sum with some numbers, each as four bytes with the lowest first.
func addNumbers(sum uint32, numbers ...uint32) uint32 {
	for _, n := range numbers {
		var bytes [4]byte
		binary.LittleEndian.PutUint32(bytes[:], n)
		sum = addBytes(sum, bytes[:])
	}
	return sum
}

// addBytes continues an FNV-1a hash. The sum is the hash XOR its basis, so that the sum of no bytes
// is 0. A CRC would not do: a save ends with its own CRC, so all saves of one size would have the
// same.
func addBytes[T string | []byte](sum uint32, bytes T) uint32 {
	const basis, prime = 2166136261, 16777619
	sum ^= basis
	for i := range len(bytes) {
		sum = (sum ^ uint32(bytes[i])) * prime
	}
	return sum ^ basis
}
