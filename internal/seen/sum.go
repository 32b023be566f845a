package seen

import (
	"bytes"
	"hash/crc32"
	"slices"
)

// A Summer works out checksums of sheets, and is quick when the texts have not changed.
type Summer struct {
	letters []byte   // of the last sheet
	sum     uint32   // of that sheet
	each    []uint32 // scratch memory
}

// Sum returns the sum of the CRC-32s of the different texts that have been drawn. Their order,
// places, colours and shadows make no difference, nor whether they can be seen. This is part of
// recording format 2, and must never change.
func (c *Summer) Sum(s *Sheet) uint32 {
	if bytes.Equal(c.letters, s.letters) {
		return c.sum
	}
	c.letters, c.each, c.sum = append(c.letters[:0], s.letters...), c.each[:0], 0
	for t := range s.spans(0) {
		c.each = append(c.each, crc32.ChecksumIEEE(s.text(t)))
	}
	slices.Sort(c.each)
	for _, one := range slices.Compact(c.each) {
		c.sum += one
	}
	return c.sum
}
