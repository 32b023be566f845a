package raster

import "unsafe"

// A pending command keeps its texture alive. That costs nothing if the game keeps the
// texture too, but a game may also make one for each frame and let it go. A list cannot
// tell which, so it counts each texture only the first time that it meets it. Art that
// the game keeps is so counted once, while new textures add up.
//
// A list draws itself when the textures so counted take this many times the memory of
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

// A textureSet is the textures that a list has met lately.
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

// HasMet reports whether t is known to need no counting. It may be false of a texture that needs none.
func (l *List) HasMet(t *Texture) bool {
	latest := &l.met.byHash[hashOf(t)]
	return latest[0] == t.id || latest[1] == t.id
}

// HasCounted is slower than [List.HasMet], but also knows the textures that others have crowded out.
func (l *List) HasCounted(t *Texture) bool {
	_, known := l.met.all[t.id]
	return known
}

// hold counts t, which may be nil. It may draw the list, so call it only when all of
// t's command has been added.
func (l *List) hold(t *Texture) {
	if t != nil && !l.HasMet(t) {
		l.count(t)
	}
}

func (l *List) count(t *Texture) {
	if t.recipe != nil {
		l.need(t)
		return
	}
	if !l.met.add(t) {
		return
	}
	if l.held += t.leaf.Bytes; l.held > min(maxHeldTargets*l.Target.bytes(), maxHeldBytes) {
		l.Flush()
	}
}
