package giffile

// An rgb is a colour, 0xBBGGRR.
type rgb uint32

const (
	white rgb = 0xffffff
	ones  rgb = 0x010101
)

// distance returns the squared distance between two colours.
func distance(a, b rgb) int32 {
	dr, dg, db := int32(a&255)-int32(b&255), int32(a>>8&255)-int32(b>>8&255), int32(a>>16)-int32(b>>16)
	return dr*dr + dg*dg + db*db
}

const (
	slotBits = 15
	maxBins  = 1 << (slotBits - 2)
)

// A histogram counts colours in up to maxBins bins, kept in order of arrival.
type histogram struct {
	slots [1 << slotBits]uint16 // a hash table of 1 + the bin's number
	bins  []bin
}

type bin struct {
	key   rgb
	count int32
	sum   [3]int32
	slot  uint16
	index uint8 // in the palette
}

func (h *histogram) reset() {
	for i := range h.bins {
		h.slots[h.bins[i].slot] = 0
	}
	h.bins = h.bins[:0]
}

// find returns the number of key's bin. It makes the bin unless there are limit
// bins already.
func (h *histogram) find(key rgb, limit int) (n int, ok bool) {
	slot := uint32(key) * 0x9e3779b1 >> (32 - slotBits)
	for ; h.slots[slot] != 0; slot = (slot + 1) % uint32(len(h.slots)) {
		if n := int(h.slots[slot]) - 1; h.bins[n].key == key {
			return n, true
		}
	}
	if len(h.bins) >= limit {
		return 0, false
	}
	h.bins = append(h.bins, bin{key: key, slot: uint16(slot)})
	h.slots[slot] = uint16(len(h.bins))
	return len(h.bins) - 1, true
}

// count bins the pixels of p at places, and stores each one's bin in binOf. It
// ignores as few low bits of the channels as lets the colours fit.
func (h *histogram) count(p canvas, places []int32, binOf []uint16) (exact bool) {
coarser:
	for ignored := rgb(0); ; ignored = ignored<<1 | ones {
		h.reset()
		for k, i := range places {
			c := p.at(int(i))
			n, ok := h.find(c&^ignored, maxBins)
			if !ok {
				continue coarser
			}
			binOf[k] = uint16(n)
			b := &h.bins[n]
			b.count++
			b.sum[0] += int32(c & 255)
			b.sum[1] += int32(c >> 8 & 255)
			b.sum[2] += int32(c >> 16)
		}
		return ignored == 0
	}
}
