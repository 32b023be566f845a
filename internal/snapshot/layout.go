package snapshot

import (
	"fmt"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"
)

// A layout is what a snapshot needs to know of a type.
type layout struct {
	typ   reflect.Type
	kind  reflect.Kind
	size  int
	depth int // how many structs and arrays are nested in it

	// hasReferences is whether a value can lead to other memory. Of a struct or an array,
	// references holds the parts that can.
	hasReferences bool
	references    []part

	// inParts is whether a struct or an array is saved part by part: because it is
	// large, or because some field is to be left alone.
	inParts bool
	parts   []part

	leaf       bool
	leafOffset int // of its Leaf field; -1 for a leaf of the standard library, which has none

	// obstacle, if not empty, is why no value of this type can be in a whole snapshot.
	// The cause is at obstacleOffset.
	obstacle       string
	obstacleOffset int

	knownElem atomic.Pointer[layout] // set on first use, since a type may lead to itself
}

// elem returns the layout of what a pointer or a slice leads to.
func (l *layout) elem() *layout {
	elem := l.knownElem.Load()
	if elem == nil {
		elem = layoutOf(l.typ.Elem())
		l.knownElem.Store(elem)
	}
	return elem
}

// A part is a field of a struct, or all the elements of an array.
type part struct {
	offset, count int
	layout        *layout
}

// within returns the block that p takes up in the value at an address.
func (p part) within(value unsafe.Pointer) block {
	return block{unsafe.Add(value, p.offset), p.count, p.layout}
}

// layouts caches a *layout for each reflect.Type. No caller can observe it.
var layouts sync.Map

func layoutOf(t reflect.Type) *layout {
	l, ok := layouts.Load(t)
	if !ok {
		l, _ = layouts.LoadOrStore(t, newLayout(t))
	}
	return l.(*layout)
}

func newLayout(t reflect.Type) *layout {
	l := &layout{typ: t, kind: t.Kind(), size: int(t.Size())}
	switch l.kind {
	case reflect.Struct:
		l.addFields()
	case reflect.Array:
		if t.Len() > 0 {
			l.add(part{count: t.Len(), layout: layoutOf(t.Elem())}, true)
		}
	case reflect.Chan, reflect.Func, reflect.Interface, reflect.Map, reflect.Pointer,
		reflect.Slice, reflect.String, reflect.UnsafePointer:
		l.hasReferences = true
	}
	l.inParts = l.inParts || l.size > pageSize
	return l
}

func (l *layout) addFields() {
	if l.obstacle = obstacleIn(l.typ); l.obstacle != "" {
		return
	}
	l.leafOffset, l.leaf = findLeaf(l.typ)
	l.hasReferences = l.leaf
	for f := range l.typ.Fields() {
		if tag := f.Tag.Get("gopsp"); tag == "-" {
			l.inParts = true
		} else {
			l.add(part{int(f.Offset), 1, layoutOf(f.Type)}, tag != "shallow" && !l.leaf)
		}
	}
	// A channel may mean that a goroutine is changing the other fields, so it must be
	// found before they are read.
	others := slices.DeleteFunc(slices.Clone(l.references), func(p part) bool { return p.layout.kind == reflect.Chan })
	channels := slices.DeleteFunc(l.references, func(p part) bool { return p.layout.kind != reflect.Chan })
	l.references = slices.Concat(channels, others)
}

// add adds a part, which is saved. If follow is set, so is what the part leads to.
func (l *layout) add(p part, follow bool) {
	l.parts, l.depth = append(l.parts, p), max(l.depth, p.layout.depth+1)
	l.inParts = l.inParts || p.layout.inParts
	if follow && p.layout.hasReferences {
		l.hasReferences, l.references = true, append(l.references, p)
	}
	if follow && l.obstacle == "" && p.layout.obstacle != "" {
		l.obstacle, l.obstacleOffset = p.layout.obstacle, p.offset+p.layout.obstacleOffset
	}
}

// findLeaf reports whether a struct is a leaf, and returns the offset of its Leaf or -1.
func findLeaf(t reflect.Type) (offset int, ok bool) {
	for f := range t.Fields() {
		if f.Type == reflect.TypeFor[Leaf]() {
			return int(f.Offset), true
		}
	}
	return -1, slices.Contains([]string{"embed.FS", "reflect.rtype", "time.Location"}, t.PkgPath()+"."+t.Name())
}

// obstacleIn says what is wrong with a struct of the standard library whose
// fields do not tell all of its state.
func obstacleIn(t reflect.Type) string {
	switch pkg, name := t.PkgPath(), t.Name(); {
	case pkg == "sync" || pkg == "sync/atomic" || pkg == "time" && name == "Timer":
		return fmt.Sprintf("has the type %v, so a goroutine may be at work", t)
	case pkg == "os" && name == "File" || pkg == "internal/poll":
		return "is a file or a connection of the host"
	case pkg == "strings" && name == "Builder":
		return "is a strings.Builder, which shares its memory with the strings that it made"
	}
	return ""
}

// fieldAt returns the selectors, such as ".foes[3].boss", that lead from a value of type t
// to what lies at an offset in it.
func fieldAt(t reflect.Type, offset int) string {
	switch {
	case t.Kind() == reflect.Array && t.Size() > 0:
		size := int(t.Elem().Size())
		return fmt.Sprintf("[%d]%s", offset/size, fieldAt(t.Elem(), offset%size))
	case t.Kind() == reflect.Struct && obstacleIn(t) == "":
		for f := range t.Fields() {
			if inside := offset - int(f.Offset); inside >= 0 && inside < int(f.Type.Size()) {
				return "." + f.Name + fieldAt(f.Type, inside)
			}
		}
	}
	return ""
}
