package font

import "sync/atomic"

// A kerning remembers how much farther apart pairs of characters are set.
type kerning struct {
	// lookUp must be safe for concurrent use, and should not allocate.
	lookUp func(a, b rune) int
	// Each slot holds the latest pair that hashed to it, above 16 bits of answer.
	slots [1 << kerningBits]atomic.Uint64
}

const kerningBits = 12

func (k *kerning) between(a, b rune) int {
	const runeBits, golden = 21, 0x9E3779B97F4A7C15
	pair := (1<<runeBits|uint64(a))<<runeBits | uint64(b) // never zero, as an empty slot is
	slot := &k.slots[pair*golden>>(64-kerningBits)]
	entry := slot.Load()
	if entry>>16 != pair {
		entry = pair<<16 | uint64(uint16(k.lookUp(a, b)))
		slot.Store(entry)
	}
	return int(int16(entry))
}
