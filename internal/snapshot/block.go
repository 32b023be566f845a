package snapshot

import (
	"bytes"
	"cmp"
	"iter"
	"reflect"
	"slices"
	"unsafe"
)

// pageSize is the most bytes that are compared and copied as one. It lets snapshots
// share most of a large array of which little has changed.
const pageSize = 16 << 10

// A block is some values of one type, side by side in memory.
type block struct {
	start  unsafe.Pointer
	count  int
	layout *layout
}

func blockOf[T any](p *T) block { return block{unsafe.Pointer(p), 1, layoutOf(reflect.TypeFor[T]())} }

func (b block) size() int { return b.count * b.layout.size }

// at returns the address of the ith value.
func (b block) at(i int) unsafe.Pointer { return unsafe.Add(b.start, i*b.layout.size) }

func (b block) end() uintptr { return uintptr(b.start) + uintptr(b.size()) }

// outermost returns the blocks that lie inside no other, in the order of their addresses.
func outermost(blocks iter.Seq[block]) (outer []block) {
	for _, b := range slices.SortedFunc(blocks, func(a, b block) int {
		return cmp.Or(cmp.Compare(uintptr(a.start), uintptr(b.start)), b.size()-a.size(), b.layout.depth-a.layout.depth)
	}) {
		if len(outer) == 0 || b.end() > outer[len(outer)-1].end() {
			outer = append(outer, b)
		}
	}
	return outer
}

// pages yields the pieces in which b is saved. They leave out the fields that are to be
// left alone.
func (b block) pages(yield func(block) bool) { b.eachPage(yield) }

func (b block) eachPage(yield func(block) bool) bool {
	if b.layout.size == 0 {
		return true
	}
	if !b.layout.inParts {
		perPage := pageSize / b.layout.size
		for i := 0; i < b.count; i += perPage {
			if !yield(block{b.at(i), min(perPage, b.count-i), b.layout}) {
				return false
			}
		}
		return true
	}
	for i := range b.count {
		for _, p := range b.layout.parts {
			if !p.within(b.at(i)).eachPage(yield) {
				return false
			}
		}
	}
	return true
}

// equals reports whether b holds the same bytes as a copy of it.
func (b block) equals(saved unsafe.Pointer) bool {
	return bytes.Equal(unsafe.Slice((*byte)(b.start), b.size()), unsafe.Slice((*byte)(saved), b.size()))
}

// copyFrom overwrites b. It copies typed values, not bytes, so that the garbage collector
// sees the pointers move.
func (b block) copyFrom(saved unsafe.Pointer) {
	reflect.Copy(reflect.SliceAt(b.layout.typ, b.start, b.count), reflect.SliceAt(b.layout.typ, saved, b.count))
}

// clone returns the address of a new copy of b.
func (b block) clone() unsafe.Pointer {
	c := newBlock(b.layout, b.count)
	c.copyFrom(b.start)
	return c.start
}

func newBlock(l *layout, count int) block {
	return block{reflect.MakeSlice(reflect.SliceOf(l.typ), count, count).UnsafePointer(), count, l}
}

// value returns the ith value, which can be read and set even if it is an unexported field.
func (b block) value(i int) reflect.Value { return reflect.NewAt(b.layout.typ, b.at(i)).Elem() }
