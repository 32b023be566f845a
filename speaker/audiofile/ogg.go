package audiofile

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math/bits"
	"slices"
)

// This file is the Ogg container, of RFC 3533. A file is a row of pages. Each belongs to one
// stream, and has up to 255 segments; a segment of under 255 bytes ends a packet.

const (
	oggMagic      = "OggS"
	oggHeaderSize = 27 // before the table of the segments' sizes
	fullSegment   = 255

	pageIsFirst, pageIsLast = 2, 4 // the flags of a page
)

// An oggPage is the bytes of a file from the start of a page.
type oggPage []byte

func (p oggPage) has(flag byte) bool { return p[5]&flag != 0 }
func (p oggPage) stream() uint32     { return binary.LittleEndian.Uint32(p[14:]) }
func (p oggPage) number() uint32     { return binary.LittleEndian.Uint32(p[18:]) }
func (p oggPage) segments() []byte   { return p[oggHeaderSize:][:p[oggHeaderSize-1]] }
func (p oggPage) headerSize() int    { return oggHeaderSize + len(p.segments()) }

// granule is, in Vorbis, the number of samples up to the last packet that ends on the page.
func (p oggPage) granule() int64 { return int64(binary.LittleEndian.Uint64(p[6:])) }

func (p oggPage) size() int {
	size := p.headerSize()
	for _, n := range p.segments() {
		size += int(n)
	}
	return size
}

func (p oggPage) isWhole() bool {
	return len(p) >= oggHeaderSize && len(p) >= oggHeaderSize+int(p[oggHeaderSize-1]) && len(p) >= p.size()
}

// isIntact checks the page's checksum, using scratch for a copy of it. Ogg's is the usual CRC-32
// with the bits of each byte reversed, so reversing them in the copy lets package crc32 compute it.
func (p oggPage) isIntact(scratch *[]byte) bool {
	const checksumAt = 22
	size := p.size()
	*scratch = append((*scratch)[:0], p[:size]...)
	*scratch = append(*scratch, 0, 0, 0, 0, 0, 0, 0) // so that the last word is whole
	reversed := *scratch
	clear(reversed[checksumAt:][:4])
	for i := 0; i < size; i += 8 {
		binary.BigEndian.PutUint64(reversed[i:], bits.Reverse64(binary.LittleEndian.Uint64(reversed[i:])))
	}
	sum := ^crc32.Update(^uint32(0), crc32.IEEETable, reversed[:size])
	return bits.Reverse32(sum) == binary.LittleEndian.Uint32(p[checksumAt:])
}

// An oggStream is the pages of one stream, which have been checked.
type oggStream struct {
	file  []byte
	pages []int32 // their offsets
}

// findOggStream checks the pages from an offset on, and returns the stream whose first packet
// starts with magic. Other streams, such as a cover picture, and a tag at the end are passed over.
func findOggStream(file []byte, at int, magic string) (oggStream, error) {
	s := oggStream{file: file}
	var last oggPage // of s
	var scratch []byte
	for ; bytes.HasPrefix(file[at:], []byte(oggMagic)); at += oggPage(file[at:]).size() {
		p := oggPage(file[at:])
		switch {
		case !p.isWhole():
			return s, errorAt(at, "the file is cut short in an Ogg page")
		case !p.isIntact(&scratch):
			return s, errorAt(at, "the file is damaged: an Ogg page has the wrong checksum")
		case p.has(pageIsFirst) && bytes.HasPrefix(p[p.headerSize():], []byte(magic)):
			if last != nil {
				return s, errorAt(at, "a second piece of sound starts here: save each piece as a file of its own")
			}
		case last == nil || p.stream() != last.stream():
			continue
		case p.number() != last.number()+1:
			return s, errorAt(at, "the file is damaged: Ogg page %d follows page %d", p.number(), last.number())
		}
		s.pages, last = append(s.pages, int32(at)), p
	}
	if at < len(file) && (last == nil || !last.has(pageIsLast)) && !bytes.HasPrefix(file[at:], []byte("TAG")) {
		return s, errorAt(at, "the file is damaged or cut short: no Ogg page starts here")
	}
	return s, nil
}

// An oggPlace is a place between two packets. The zero oggPlace is the start of a stream.
type oggPlace struct {
	page    int32  // an index into the stream's pages
	passed  uint16 // the bytes of that page's segments that come before the place
	segment uint8  // the index of the next segment
}

func (s *oggStream) page(at oggPlace) oggPage { return s.file[s.pages[at.page]:] }

// offset returns where at is in the file.
func (s *oggStream) offset(at oggPlace) int {
	return int(s.pages[at.page]) + s.page(at).headerSize() + int(at.passed)
}

// next returns the packet at a place, and the place after it, which is on the page where the
// packet ends. It returns false if no whole packet is left. Only a packet that spans pages is copied.
func (s *oggStream) next(at oggPlace) (packet []byte, after oggPlace, ok bool) {
	for ; int(at.page) < len(s.pages); at = (oggPlace{page: at.page + 1}) {
		start, ended := s.offset(at), false
		for sizes := s.page(at).segments(); !ended && int(at.segment) < len(sizes); at.segment++ {
			at.passed += uint16(sizes[at.segment])
			ended = sizes[at.segment] < fullSegment
		}
		if part := s.file[start:s.offset(at)]; len(packet) == 0 {
			packet = slices.Clip(part)
		} else {
			packet = append(packet, part...)
		}
		if ended {
			return packet, at, true
		}
	}
	return nil, at, false
}
