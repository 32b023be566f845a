// Package snapshot copies all that a value leads to, and puts it back later.
//
// Go cannot clone an arbitrary value, since method values and outside pointers would
// still lead to the original. So nothing is cloned: a snapshot keeps a copy of each
// block of memory and of each map's entries, and restores them in place. Every pointer
// stays good.
//
// A snapshot is taken only if it is known to be whole. If the value leads to state
// that cannot be seen or put back, such as a function literal's variables, [Take] says
// which field that is.
//
// The engine's own types can opt out, with a [Leaf] or with a tag on a field:
//
//	`gopsp:"shallow"`  the field is restored, but not what it leads to
//	`gopsp:"-"`        the field is left alone, as suits scratch memory
package snapshot

import (
	"reflect"
	"unsafe"
)

// A Leaf is a field that marks its struct as never changing in a way that a game could
// notice. A snapshot neither copies such a struct nor looks inside it.
type Leaf struct {
	// Bytes is about how much memory the struct keeps alive.
	Bytes int
}

// Options adjusts [Take]. The zero value is ready to use.
type Options struct {
	// Previous, if not nil, is a snapshot to share unchanged memory with.
	Previous *Snapshot

	// Outside holds values whose pointers and maps are not to be followed, because their
	// state is saved in another way or never changes.
	Outside []reflect.Value

	// Each limit holds if it is above zero. The time that a snapshot takes depends mostly on
	// its objects: what pointers, slices and interfaces lead to, and the entries of maps.
	MaxBytes, MaxObjects int
}

// A Snapshot is the state of a value at one time. It never changes.
type Snapshot struct {
	blocks map[block]unsafe.Pointer  // the copy of each
	tables map[unsafe.Pointer]*table // by the address of the map
	leaves map[unsafe.Pointer]int    // the sizes of leaves and of long strings
}

// bookkeeping is about how many bytes a snapshot spends on noting a block, a table or a leaf.
const bookkeeping = 64

// Take returns a snapshot of all that root leads to, which must not change meanwhile.
// If there is an error, it names the field that prevents a whole snapshot, by its path
// from root.
func Take[T any](root *T, o Options) (*Snapshot, error) {
	if o.Previous == nil {
		o.Previous = new(Snapshot)
	}
	w := newWalker(o)
	blocks, err := w.walk(blockOf(root))
	if err != nil {
		return nil, err
	}
	s := &Snapshot{blocks: make(map[block]unsafe.Pointer, len(o.Previous.blocks)), tables: w.tables, leaves: w.leaves}
	for _, b := range blocks {
		for page := range b.pages {
			saved := o.Previous.blocks[page]
			if saved == nil || !page.equals(saved) {
				saved = page.clone()
			}
			s.blocks[page] = saved
		}
	}
	return s, nil
}

// Restore puts everything back as it was. It writes only to memory that has changed, so
// other goroutines may go on reading what they share with the value, such as its art.
func (s *Snapshot) Restore() {
	for b, saved := range s.blocks {
		if !b.equals(saved) {
			b.copyFrom(saved)
		}
	}
	for _, t := range s.tables {
		if !t.isCurrent() {
			t.restore()
		}
	}
}

// SizeBeside returns about how many bytes s keeps alive that a newer snapshot of the same
// value does not. With nil it counts everything.
func (s *Snapshot) SizeBeside(newer *Snapshot) int {
	if newer == nil {
		newer = new(Snapshot)
	}
	size := bookkeeping * (len(s.blocks) + len(s.tables) + len(s.leaves))
	for b, saved := range s.blocks {
		size += b.size() * copiesKept(saved, newer.blocks[b])
	}
	for at, t := range s.tables {
		size += t.size() * copiesKept(t, newer.tables[at])
	}
	for at, bytes := range s.leaves {
		if _, shared := newer.leaves[at]; !shared {
			size += bytes
		}
	}
	return size
}

// copiesKept returns how many copies of a block or a table an older snapshot keeps alive beyond
// those of a newer one, given the copy that each has.
func copiesKept[P comparable](older, newer P) int {
	var none P
	switch newer {
	case older:
		return 0
	case none:
		return 2 // the original too, which would otherwise be garbage
	}
	return 1
}

// Move gives dst the contents of src, even if it holds a lock. The two then share what
// they lead to, so only one of them may be used.
func Move[T any](dst, src *T) { reflect.ValueOf(dst).Elem().Set(reflect.ValueOf(src).Elem()) }
