package memstick

import "fmt"

const clusterSize = 32 << 10

// SetCapacity limits the stick to bytes, rounded down to FAT's 32 KiB clusters;
// 0 or less lifts the limit. A file takes whole clusters and a folder takes one.
// Replacing a file needs room for both copies. What does not fit fails with
// [ErrFull] and changes nothing, and files already there stay.
//
// It is meant for tests: while there is a limit, taking room counts every file.
func (s *Stick) SetCapacity(bytes int64) {
	s.set(request{op: opSetCapacity, bytes: bytes})
}

// room returns the bytes that a file of size bytes takes.
func room(size int64) int64 { return (size + clusterSize - 1) / clusterSize * clusterSize }

// room returns the bytes that e takes, without what is inside it.
func (e entry) room() int64 {
	if e.isDir {
		return clusterSize
	}
	return room(e.size)
}

// checkRoom reports whether what takes held bytes may grow to take need.
func (s *Stick) checkRoom(held, need int64) error {
	if s.capacity <= 0 || need <= held {
		return nil
	}
	used := s.store.used() - held
	for _, w := range s.writes {
		used += room(w.size)
	}
	if free := max(s.capacity/clusterSize*clusterSize-used, 0); need > free {
		return fmt.Errorf("%w (need %d KiB, %d KiB free)", ErrFull, need>>10, free>>10)
	}
	return nil
}
