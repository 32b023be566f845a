package snapshot

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

// longString is the length from which a string counts towards a snapshot's size.
const longString = 256

// A walker finds all that a value leads to. It goes breadth first and leaves maps until
// last, so that it meets a lock before what the lock guards: reading a map that another
// goroutine writes to would end the program.
type walker struct {
	options Options
	size    int // of all that is found so far

	blocks map[blockEnd]block
	tables map[unsafe.Pointer]*table
	leaves map[unsafe.Pointer]int

	visits  []visit // the queue, which keeps its past to explain an error
	maps    []pendingMap
	methods []method
}

// A blockEnd identifies a block. The slices of one array share the end of their capacity,
// so each array is saved once, however many slices of it there are.
type blockEnd struct {
	address uintptr
	layout  *layout
}

// A visit is a block to look through for references.
type visit struct {
	block
	from source
	role role
}

// A role is what a visited block is to the reference that led to it.
type role uint8

const (
	pointee  role = iota // of a pointer, or the value in an interface
	elements             // of a slice
	entries              // the keys or the values of a map
)

// A source is where a reference was found.
type source struct {
	visit  int // an index into the walker's visits; -1 for the root
	offset int // from the start of that block
}

type pendingMap struct {
	value reflect.Value
	from  source
}

func newWalker(o Options) *walker {
	return &walker{
		options: o, blocks: make(map[blockEnd]block, len(o.Previous.blocks)),
		tables: map[unsafe.Pointer]*table{}, leaves: map[unsafe.Pointer]int{},
	}
}

// isOutside reports whether a pointer or a map is not to be followed.
func (w *walker) isOutside(target unsafe.Pointer, l *layout) bool {
	return slices.ContainsFunc(w.options.Outside, func(v reflect.Value) bool {
		return v.Kind() == l.kind && v.UnsafePointer() == target && v.Type() == l.typ
	})
}

func (w *walker) walk(root block) error {
	err := w.addBlock(visit{block: root, from: source{visit: -1}})
	for next := 0; err == nil && (next < len(w.visits) || len(w.maps) > 0); {
		if next < len(w.visits) {
			err = w.scan(w.visits[next].block, next)
			next++
		} else {
			m := w.maps[0]
			w.maps = w.maps[1:]
			err = w.addTable(m)
		}
	}
	if err != nil {
		return err
	}
	return w.checkMethods()
}

// addBlock notes memory that is to be saved.
func (w *walker) addBlock(v visit) error {
	end := blockEnd{uintptr(v.start) + uintptr(v.size()), v.layout}
	known, seen := w.blocks[end]
	if seen && known.count >= v.count {
		return nil
	}
	w.blocks[end] = v.block
	v.count -= known.count
	return w.enqueue(v)
}

// addTable saves the entries of a map.
func (w *walker) addTable(m pendingMap) error {
	at := m.value.UnsafePointer()
	if w.tables[at] != nil {
		return nil
	}
	t := w.options.Previous.tables[at]
	if t == nil || !t.current() {
		t = newTable(m.value)
	}
	w.tables[at] = t
	if err := w.enqueue(visit{t.keys, m.from, entries}); err != nil {
		return err
	}
	return w.enqueue(visit{t.values, m.from, entries})
}

// enqueue has a block looked through later.
func (w *walker) enqueue(v visit) error {
	w.size += v.size() + bookkeeping
	switch limit := w.options.Limit; {
	case v.count == 0:
	case v.layout.obstacle != "":
		w.visits = append(w.visits, v)
		return w.refuse(source{len(w.visits) - 1, v.layout.obstacleOffset}, v.layout.obstacle)
	case limit > 0 && w.size > limit:
		return w.refuse(v.from, fmt.Sprintf("takes the state past the limit of %d MiB", limit>>20))
	case v.layout.leads:
		w.visits = append(w.visits, v)
	}
	return nil
}

// scan follows the references in b, which is all or part of the visit with that index.
func (w *walker) scan(b block, index int) error {
	l := b.layout
	for i := range b.count {
		at := b.at(i)
		if l.leaf {
			w.addLeaf(at, l)
		} else if len(l.leading) == 0 {
			from := source{index, int(uintptr(at) - uintptr(w.visits[index].start))}
			if err := w.follow(at, l, from); err != nil {
				return err
			}
		}
		for _, p := range l.leading {
			if err := w.scan(p.within(at), index); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *walker) addLeaf(at unsafe.Pointer, l *layout) {
	if l.leafOffset >= 0 {
		w.leaves[at] = (*Leaf)(unsafe.Add(at, l.leafOffset)).Bytes
	}
}

// follow takes in the reference at an address.
func (w *walker) follow(at unsafe.Pointer, l *layout, from source) error {
	if l.kind == reflect.String {
		if s := *(*string)(at); len(s) >= longString {
			w.leaves[unsafe.Pointer(unsafe.StringData(s))] = len(s)
		}
		return nil
	}
	// The first word of every other reference is zero if it is nil.
	target := *(*unsafe.Pointer)(at)
	if target == nil {
		return nil
	}
	reference := block{at, 1, l}
	switch l.kind {
	case reflect.Pointer:
		return w.followPointer(target, l, from)
	case reflect.Slice:
		// A slice can grow into its spare capacity, and find there what it left.
		return w.addBlock(visit{block{target, reference.value(0).Cap(), layoutOf(l.typ.Elem())}, from, elements})
	case reflect.Map:
		if !w.isOutside(target, l) {
			w.maps = append(w.maps, pendingMap{block{reference.clone(), 1, l}.value(0), from})
		}
		return nil
	case reflect.Interface:
		// The value in an interface never changes, so a copy of it leads to the same places.
		v := reference.value(0).Elem()
		content := newBlock(layoutOf(v.Type()), 1)
		content.value(0).Set(v)
		return w.enqueue(visit{content, from, pointee})
	case reflect.Func:
		return w.followFunc(reference.value(0), target, from)
	case reflect.Chan:
		return w.refuse(from, "is a channel, so a goroutine may be at work")
	}
	return w.refuse(from, "is an unsafe pointer")
}

func (w *walker) followPointer(target unsafe.Pointer, l *layout, from source) error {
	elem := layoutOf(l.typ.Elem())
	if elem.leaf {
		w.addLeaf(target, elem)
		return nil
	}
	if w.isOutside(target, l) {
		return nil
	}
	return w.addBlock(visit{block{target, 1, elem}, from, pointee})
}

// refuse returns the error for an obstacle.
func (w *walker) refuse(at source, why string) error {
	path := ""
	for at.visit >= 0 {
		v := w.visits[at.visit]
		size := max(v.layout.size, 1)
		path = fieldAt(v.layout.typ, at.offset%size) + path
		switch v.role {
		case elements:
			path = fmt.Sprintf("[%d]%s", at.offset/size, path)
		case entries:
			path = "[...]" + path
		}
		at = v.from
	}
	return fmt.Errorf("%s %s", strings.TrimPrefix(path, "."), why)
}
