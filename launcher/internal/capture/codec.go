package capture

import (
	"encoding/binary"
	"math/bits"

	"github.com/pierrec/lz4/v4"
)

const (
	runPixels = 16
	masksSize = 4 * height
	maxPlain  = masksSize + 3*pixels
)

// A codec packs the difference between two pictures, losing nothing. The form
// is an LZ4 block of a 32-bit mask for each row, which says which of its runs
// of pixels changed, and then those runs as R, G, B. No change is no bytes.
type codec struct {
	lz4    lz4.Compressor
	plain  [maxPlain + 1]byte                 // a pixel is moved as four bytes
	packed [maxPlain + maxPlain/255 + 16]byte // LZ4's worst case
}

// diff makes old the same as p and returns the changes, valid until the next call.
func (c *codec) diff(old, p *picture) []byte {
	n := masksSize
	for y := range height {
		var mask uint32
		if *old.row(y) != *p.row(y) {
			for x := range width / runPixels {
				run := p.run(x, y)
				if *run == *old.run(x, y) {
					continue
				}
				mask |= 1 << x
				out := (*[3*runPixels + 1]byte)(c.plain[n:])
				for i := range runPixels {
					*(*[4]byte)(out[3*i:]) = [4]byte(run[4*i:])
				}
				n += 3 * runPixels
			}
			*old.row(y) = *p.row(y)
		}
		binary.LittleEndian.PutUint32(c.plain[4*y:], mask)
	}
	if n == masksSize {
		return nil
	}
	size, _ := c.lz4.CompressBlock(c.plain[:n], c.packed[:]) // cannot fail with room for the worst case
	return c.packed[:size]
}

// apply takes size bytes of changes from t and makes them in p, whose alpha
// bytes then mean nothing.
func (c *codec) apply(p *picture, t *tape, size int) error {
	if size == 0 {
		return nil
	}
	t.read(c.packed[:size])
	if _, err := lz4.UncompressBlock(c.packed[:size], c.plain[:]); err != nil {
		return err
	}
	n := masksSize
	for y := range height {
		for mask := binary.LittleEndian.Uint32(c.plain[4*y:]); mask != 0; mask &= mask - 1 {
			run, in := p.run(bits.TrailingZeros32(mask), y), (*[3*runPixels + 1]byte)(c.plain[n:])
			for i := range runPixels {
				*(*[4]byte)(run[4*i:]) = [4]byte(in[3*i:])
			}
			n += 3 * runPixels
		}
	}
	return nil
}

func (p *picture) row(y int) *[4 * width]byte { return (*[4 * width]byte)(p[4*width*y:]) }

func (p *picture) run(x, y int) *[4 * runPixels]byte {
	return (*[4 * runPixels]byte)(p[4*(width*y+runPixels*x):])
}
