package site

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
)

// The parts of WebAssembly's binary format that joinSegments reads.
const (
	preambleSize     = 8 // the magic number and the version
	dataSection      = 11
	dataCountSection = 12
	opEnd            = 0x0B
)

// segmentStart begins a segment that is copied to the first memory, at an i32.const.
var segmentStart = []byte{0x00, 0x41}

// maxGap is the longest run of zeros that is written out to join two segments.
const maxGap = 4096

// A segment is a piece of the memory that a program starts with.
type segment struct {
	address int
	data    []byte
}

// joinSegments returns a program that starts with the same memory, and compresses better. To
// leave out zeros, Go's linker cuts the data into as many as 100,000 segments. The zeros would
// cost gzip next to nothing, but the segments' addresses cost it 170 kB.
//
// A program that is not laid out as Go's are is returned as it is.
func joinSegments(program []byte) []byte {
	r := reader{rest: program}
	joined := slices.Clone(r.bytes(preambleSize))
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		body := r.bytes(r.number())
		if id == dataSection {
			segments, ok := parseSegments(body)
			body, r.failed = encodeSegments(segments), r.failed || !ok
		}
		r.failed = r.failed || id == dataCountSection // then code may refer to segments by number
		joined = appendSized(append(joined, byte(id)), body)
	}
	if r.failed {
		return program
	}
	return joined
}

// parseSegments returns the segments of a data section, with those that lie close made one.
func parseSegments(section []byte) (joined []segment, ok bool) {
	r := reader{rest: section}
	var segments []segment
	for n := r.number(); n > 0 && !r.failed; n-- {
		r.expect(segmentStart...)
		address := r.number()
		r.expect(opEnd)
		segments = append(segments, segment{address, r.bytes(r.number())})
	}
	slices.SortStableFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	end := 0
	for _, s := range segments {
		gap := s.address - end
		switch {
		case gap < 0:
			return nil, false
		case gap > maxGap || joined == nil:
			joined = append(joined, segment{s.address, slices.Clone(s.data)})
		default:
			last := &joined[len(joined)-1]
			last.data = append(append(last.data, make([]byte, gap)...), s.data...)
		}
		end = s.address + len(s.data)
	}
	return joined, !r.failed
}

func encodeSegments(segments []segment) []byte {
	section := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		section = binary.AppendUvarint(append(section, segmentStart...), uint64(s.address))
		if last := &section[len(section)-1]; *last&0x40 != 0 { // it would read as negative, so add a zero byte
			*last |= 0x80
			section = append(section, 0)
		}
		section = appendSized(append(section, opEnd), s.data)
	}
	return section
}

func appendSized(b, data []byte) []byte {
	return append(binary.AppendUvarint(b, uint64(len(data))), data...)
}

// A reader takes values off the front of rest, and notes whether any was not there.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<31 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) bytes(n int) (b []byte) {
	if n > len(r.rest) {
		r.failed = true
		return nil
	}
	b, r.rest = r.rest[:n], r.rest[n:]
	return b
}

func (r *reader) expect(want ...byte) {
	if !bytes.Equal(r.bytes(len(want)), want) {
		r.failed = true
	}
}
