package snapshot

import (
	"fmt"
	"maps"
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
	outside map[unsafe.Pointer]reflect.Type // the pointers and maps of options.Outside

	ignoreObstacles bool // for Find, which only reads
	metGoroutine    bool // it has met a sign of one, and so must read no more maps

	bytes, objects int   // found so far
	largest        visit // the largest block so far, which an error names if there are too many bytes

	blocks map[blockEnd]block
	tables map[unsafe.Pointer]*table
	leaves map[unsafe.Pointer]int
	boxes  map[[2]unsafe.Pointer]bool // the two words of each interface value
	funcs  map[uintptr]string         // by their code: the type of a method's receiver, or ""

	lastLeaf unsafe.Pointer // spares the map when one leaf comes many times running, as particles' textures do

	visits  []visit // the queue; past visits stay, to give the path of an obstacle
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
	from   source
	role   role
	length int // of a slice, whose block is its whole capacity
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
	w := &walker{
		options: o, outside: map[unsafe.Pointer]reflect.Type{},
		blocks: make(map[blockEnd]block, len(o.Previous.blocks)), tables: map[unsafe.Pointer]*table{},
		leaves: map[unsafe.Pointer]int{}, boxes: map[[2]unsafe.Pointer]bool{}, funcs: map[uintptr]string{},
	}
	for _, v := range o.Outside {
		w.putOutside(v)
	}
	return w
}

func (w *walker) putOutside(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Map:
		w.outside[v.UnsafePointer()] = v.Type()
	case reflect.Interface:
		w.putOutside(v.Elem())
	case reflect.Struct:
		for _, field := range v.Fields() {
			w.putOutside(field)
		}
	}
}

// walk returns the blocks that are to be saved.
func (w *walker) walk(root block) ([]block, error) {
	err := w.addBlock(visit{block: root, from: source{visit: -1}})
	for next := 0; err == nil && (next < len(w.visits) || len(w.maps) > 0 && !w.metGoroutine); {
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
		return nil, err
	}
	blocks := outermost(maps.Values(w.blocks))
	return blocks, w.checkMethods(blocks)
}

// addBlock notes memory that is to be saved.
func (w *walker) addBlock(v visit) error {
	end := blockEnd{v.end(), v.layout}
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
	if err := w.count(m.value.Len(), m.from); err != nil {
		return err
	}
	t := w.options.Previous.tables[at]
	if t == nil || !t.isCurrent() {
		t = newTable(m.value)
	}
	w.tables[at] = t
	if err := w.enqueue(visit{block: t.keys, from: m.from, role: entries}); err != nil {
		return err
	}
	return w.enqueue(visit{block: t.values, from: m.from, role: entries})
}

// enqueue counts a block against the limits, and queues it to be scanned for references.
func (w *walker) enqueue(v visit) error {
	if v.count == 0 {
		return nil
	}
	if v.layout.hasReferences || v.layout.obstacle != "" {
		w.visits = append(w.visits, v)
	}
	if v.layout.obstacle != "" {
		w.metGoroutine = true
		return w.refuse(source{len(w.visits) - 1, v.layout.obstacleOffset}, v.layout.obstacle)
	}
	if w.largest.layout == nil || v.size() > w.largest.size() {
		w.largest = v
	}
	w.bytes += v.size()
	if limit := w.options.MaxBytes; limit > 0 && w.bytes > limit {
		return w.refuse(w.largest.from, fmt.Sprintf("is the largest part of a state of over %d MiB", limit>>20))
	}
	return w.count(1, v.from)
}

func (w *walker) count(objects int, from source) error {
	w.objects += objects
	if limit := w.options.MaxObjects; limit > 0 && w.objects > limit {
		return w.refuse(from, fmt.Sprintf("takes the state past %d objects", limit))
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
		} else if len(l.references) == 0 {
			from := source{index, int(uintptr(at) - uintptr(w.visits[index].start))}
			if err := w.follow(at, l, from); err != nil {
				return err
			}
		}
		for _, p := range l.references {
			if err := w.scan(p.within(at), index); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *walker) addLeaf(at unsafe.Pointer, l *layout) {
	if l.leafOffset >= 0 && at != w.lastLeaf {
		w.lastLeaf = at
		w.leaves[at] = (*Leaf)(unsafe.Add(at, l.leafOffset)).Bytes
	}
}

// follow notes what the reference at an address leads to.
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
		s := reference.value(0)
		return w.addBlock(visit{block{target, s.Cap(), l.elem()}, from, elements, s.Len()})
	case reflect.Map:
		if w.outside[target] != l.typ {
			w.maps = append(w.maps, pendingMap{block{reference.clone(), 1, l}.value(0), from})
		}
		return nil
	case reflect.Interface:
		return w.followInterface(reference, from)
	case reflect.Func:
		return w.followFunc(reference.value(0), target, from)
	case reflect.Chan:
		w.metGoroutine = true
		return w.refuse(from, "is a channel, so a goroutine may be at work")
	}
	return w.refuse(from, "is an unsafe pointer")
}

func (w *walker) followPointer(target unsafe.Pointer, l *layout, from source) error {
	switch elem := l.elem(); {
	case elem.leaf:
		w.addLeaf(target, elem)
	case strings.HasPrefix(elem.typ.Name(), "_Ctype_"):
		return w.refuse(from, "is a pointer of C")
	case w.outside[target] != l.typ:
		return w.addBlock(visit{block: block{target, 1, elem}, from: from})
	}
	return nil
}

// followInterface scans a copy of the value in an interface. The value itself cannot change, so it
// need not be saved.
func (w *walker) followInterface(reference block, from source) error {
	words, v := *(*[2]unsafe.Pointer)(reference.start), reference.value(0).Elem()
	l := layoutOf(v.Type())
	switch {
	case l.kind == reflect.Pointer && !v.IsNil():
		return w.followPointer(v.UnsafePointer(), l, from)
	case w.boxes[words]:
		return nil
	}
	w.boxes[words] = true
	content := newBlock(l, 1)
	content.value(0).Set(v)
	return w.enqueue(visit{block: content, from: from})
}

// refuse returns the error for an obstacle, which names it by its path from the root.
func (w *walker) refuse(at source, why string) error {
	if w.ignoreObstacles {
		return nil
	}
	var steps []string // from the obstacle back to the root
	spare := ""
	for at.visit >= 0 {
		v := w.visits[at.visit]
		size := max(v.layout.size, 1)
		step, index := fieldAt(v.layout.typ, at.offset%size), at.offset/size
		switch v.role {
		case elements:
			step = fmt.Sprintf("[%d]%s", index, step)
			if index >= v.length {
				spare = " (it is past the length of its slice: clear it)"
			}
		case entries:
			step = "[...]" + step
		}
		steps, at = append(steps, step), v.from
	}
	slices.Reverse(steps)
	if ends := 5; len(steps) > 2*ends {
		steps = slices.Replace(steps, ends, len(steps)-ends, " ... ")
	}
	return fmt.Errorf("%s %s%s", strings.TrimPrefix(strings.Join(steps, ""), "."), why, spare)
}
