package audiofile

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
)

// This file walks through the setup header of Vorbis I, as section 4.2.4 of its specification
// lays it out, before the decoder sees it. The decoder allocates whatever a codebook claims, loops
// for ever on some that are damaged, and does not export the modes, which tell a packet's length.

// The limits are several times what the encoders of libvorbis and FFmpeg use.
const (
	maxBookEntries = 1 << 15 // of one codebook
	maxBookValues  = 1 << 21 // entries times dimensions, in all codebooks
)

// A setupReader reads fields of bits, the lowest bit first. It keeps the first error, and after
// an error reads zeros.
type setupReader struct {
	data   []byte
	at     int // in bits
	values int // of the codebooks so far
	err    error
}

func (r *setupReader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *setupReader) skip(n int) {
	if r.at += n; r.at > 8*len(r.data) {
		r.fail(errors.New("it is cut short"))
	}
}

func (r *setupReader) read(n int) (v int) {
	from := r.at
	if r.skip(n); r.err != nil {
		return 0
	}
	for i := range n {
		v |= int(r.data[(from+i)/8]>>((from+i)%8)&1) << i
	}
	return v
}

func (r *setupReader) flag() bool { return r.read(1) == 1 }

// count reads a number that is stored less one.
func (r *setupReader) count(n int) int { return r.read(n) + 1 }

// checkVorbisSetup returns the size of each mode's blocks.
func checkVorbisSetup(header []byte, channels, short, long int) (blockSizes []int, err error) {
	r := setupReader{data: header[len("\x05vorbis"):]}
	for range r.count(8) {
		r.codebook()
	}
	r.skip(16 * r.count(6)) // transforms, which are unused
	for range r.count(6) {
		r.floor()
	}
	for range r.count(6) {
		r.residue()
	}
	for range r.count(6) {
		r.mapping(channels)
	}
	for range r.count(6) {
		blockSizes = append(blockSizes, [...]int{short, long}[r.read(1)])
		r.skip(16 + 16 + 8)
	}
	return blockSizes, r.err
}

func (r *setupReader) codebook() {
	if r.read(24) != 0x564342 {
		r.fail(errors.New("a codebook is damaged"))
	}
	dimensions, entries := r.read(16), r.read(24)
	if entries > maxBookEntries || dimensions*entries > maxBookValues-r.values {
		r.fail(fmt.Errorf("its codebooks are over the limit of %d entries each, or %d values in all", maxBookEntries, maxBookValues))
		return
	}
	r.values += dimensions * entries
	if dimensions == 0 || r.codeLengths(entries) == 0 {
		r.fail(errors.New("a codebook is empty"))
		return
	}
	const none, lattice = 0, 1
	if lookup := r.read(4); lookup != none {
		values := dimensions * entries
		if lookup == lattice {
			values = int(math.Pow(float64(entries), 1/float64(dimensions))) // rounded as the decoder does
		}
		r.skip(32 + 32)
		width := r.count(4)
		r.skip(1 + values*width)
	}
}

// codeLengths returns how many of a codebook's entries are used.
func (r *setupReader) codeLengths(entries int) (used int) {
	if ordered := r.flag(); ordered {
		for length := r.count(5); used < entries && length <= 32; length++ {
			used += r.read(bits.Len(uint(entries - used)))
		}
		if used != entries {
			r.fail(errors.New("a codebook is damaged"))
		}
		return used
	}
	sparse := r.flag()
	for range entries {
		if !sparse || r.flag() {
			r.skip(5)
			used++
		}
	}
	return used
}

func (r *setupReader) floor() {
	if r.read(16) != 1 {
		r.fail(errors.New("its floor is not of type 1, which encoders have used since 2001: convert the file to Ogg Vorbis again"))
	}
	partitions, lastClass := make([]int, r.read(5)), 0
	for i := range partitions {
		partitions[i] = r.read(4)
		lastClass = max(lastClass, partitions[i])
	}
	dimensions := make([]int, lastClass+1)
	for class := range dimensions {
		dimensions[class] = r.count(3)
		subclassBits := r.read(2)
		if subclassBits != 0 {
			r.skip(8)
		}
		r.skip(8 << subclassBits)
	}
	r.skip(2)
	width := r.read(4)
	for _, class := range partitions {
		r.skip(dimensions[class] * width)
	}
}

func (r *setupReader) residue() {
	r.skip(16 + 24 + 24 + 24)
	classes, books := r.count(6), 0
	r.skip(8)
	for range classes {
		books += bits.OnesCount(uint(r.read(3)))
		if r.flag() {
			books += bits.OnesCount(uint(r.read(5)))
		}
	}
	r.skip(8 * books)
}

func (r *setupReader) mapping(channels int) {
	r.skip(16)
	submaps := 1
	if r.flag() {
		submaps = r.count(4)
	}
	if coupled := r.flag(); coupled {
		r.skip(r.count(8) * 2 * bits.Len(uint(channels-1)))
	}
	r.skip(2)
	if submaps > 1 {
		r.skip(4 * channels)
	}
	r.skip(submaps * (8 + 8 + 8))
}
