package raster

import "unsafe"

// A pending command keeps its texture alive. That costs nothing if the game keeps the
// texture too, but a game may also make one for each frame and let it go. A list cannot
// tell which, so it counts the bytes of a texture only the first time that it is drawn.
// Art that the game keeps is counted once, while new textures add up.
//
// A list draws itself when the pending commands' new textures take this many times the memory of
// its target, or this many bytes.
const (
	maxHeldTargets = 8
	maxHeldBytes   = 16 << 20
)

// A textureID tells a texture from all others, and does not keep it alive.
type textureID *byte

// hashOf mixes the address of t. A hash of the pixels would be the same for all copies of a picture.
func hashOf(t *Texture) uint8 {
	const golden = 0x9E3779B97F4A7C15 // 2^64 over the golden ratio
	return uint8(uint64(uintptr(unsafe.Pointer(t))) * golden >> 56)
}

// A textureSet is the textures that a list has counted.
type textureSet struct {
	all    map[textureID]struct{}
	byHash [256][2]textureID // the latest two with each hash, which spares most draws the map
}

// add adds t, which is not among the latest, and reports whether it is new.
func (s *textureSet) add(t *Texture) bool {
	latest := &s.byHash[hashOf(t)]
	latest[0], latest[1] = t.id, latest[0]
	if _, known := s.all[t.id]; known {
		return false
	}
	if s.all == nil || len(s.all) == maxCommands {
		s.all = make(map[textureID]struct{})
	}
	s.all[t.id] = struct{}{}
	return true
}

// HasCountedLately is a quick form of [List.HasCounted]. It is false for a texture that later
// ones with the same hash have displaced.
func (l *List) HasCountedLately(t *Texture) bool {
	latest := &l.counted.byHash[hashOf(t)]
	return latest[0] == t.id || latest[1] == t.id
}

// HasCounted reports whether the list has counted the bytes of t.
func (l *List) HasCounted(t *Texture) bool {
	_, known := l.counted.all[t.id]
	return known
}

// hold counts t, which may be nil. It may draw the list, so call it only when all of
// t's command has been added.
func (l *List) hold(t *Texture) {
	if t != nil && !l.HasCountedLately(t) {
		l.count(t)
	}
}

func (l *List) count(t *Texture) {
	if t.recipe != nil {
		l.addStill(t)
		return
	}
	if !l.counted.add(t) {
		return
	}
	if l.heldBytes += t.leaf.Bytes; l.heldBytes > min(maxHeldTargets*l.Target.bytes(), maxHeldBytes) {
		l.Flush()
	}
}
