package snapshot

import (
	"fmt"
	"path"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"sort"
	"strings"
	"unsafe"
)

// The compiler names a function literal after what holds it, as in "main.start.func1" or
// "main.start-range1", and a method value after its method, as in "main.(*hero).jump-fm".
var (
	literalName       = regexp.MustCompile(`\.func\d|-range\d|^reflect\.`)
	pointerMethodName = regexp.MustCompile(`^(.*)\.\(\*([^[]*).*\)\.[^.]+-fm$`)
)

// A boundMethod is what the func value of a method with a pointer receiver points to.
type boundMethod struct {
	code     uintptr
	receiver unsafe.Pointer
}

// A method is a method value that the walk has found. Reflection cannot follow it to its receiver,
// so the receiver is saved only if some field leads to it too.
type method struct {
	receiver unsafe.Pointer
	typeName string // of the receiver, with its package
	from     source
}

// followFunc accepts a function that has no state, or whose state is its receiver's.
func (w *walker) followFunc(f reflect.Value, closure unsafe.Pointer, from source) error {
	typeName, known := w.funcs[f.Pointer()]
	if !known {
		code := functionAt(f.Pointer())
		name := code.Function
		switch match := pointerMethodName.FindStringSubmatch(name); {
		case match != nil:
			typeName = strings.ReplaceAll(match[1], "%2e", ".") + "." + match[2] // the linker escapes dots
		case strings.HasSuffix(name, "-fm"):
			return w.refuse(from, "is a method of a value, whose copy of that value cannot be seen")
		case name == "" || literalName.MatchString(name):
			return w.refuse(from, fmt.Sprintf("is a function literal (%s:%d), whose variables cannot be seen", path.Base(code.File), code.Line))
		}
		w.funcs[f.Pointer()] = typeName
	}
	if typeName != "" {
		w.methods = append(w.methods, method{(*boundMethod)(closure).receiver, typeName, from})
	}
	return nil
}

// functionAt describes the function whose code starts at entry, or returns the zero Frame. In
// WebAssembly that code may begin with a function that was inlined, whose name would mislead.
func functionAt(entry uintptr) runtime.Frame {
	for pc := entry; ; pc++ {
		switch frame, _ := runtime.CallersFrames([]uintptr{pc + 1}).Next(); { // it takes return addresses
		case frame.Entry != entry:
			return runtime.Frame{}
		case frame.Func != nil:
			return frame
		}
	}
}

// checkMethods checks that the receiver of each method is among the blocks, unless it is a leaf or
// outside the snapshot.
func (w *walker) checkMethods(blocks []block) error {
	for _, m := range w.methods {
		_, isLeaf := w.leaves[m.receiver]
		if m.receiver != nil && !isLeaf && w.outside[m.receiver] == nil && !m.isSavedIn(blocks) {
			return w.refuse(m.from, "is a method of something that no field leads to")
		}
	}
	return nil
}

// isSavedIn reports whether the outermost blocks hold all of m's receiver. Its address alone
// does not tell, since that is also the address of its first field.
func (m method) isSavedIn(blocks []block) bool {
	after := sort.Search(len(blocks), func(i int) bool { return uintptr(blocks[i].start) > uintptr(m.receiver) })
	return after > 0 && m.isIn(blocks[after-1])
}

func (m method) isIn(b block) bool {
	offset := uintptr(m.receiver) - uintptr(b.start)
	if offset >= uintptr(b.size()) {
		return false
	}
	value, t := b.at(int(offset)/b.layout.size), b.layout.typ
	if name, _, _ := strings.Cut(t.Name(), "["); value == m.receiver && t.PkgPath()+"."+name == m.typeName {
		return true
	}
	return slices.ContainsFunc(b.layout.parts, func(p part) bool { return m.isIn(p.within(value)) })
}
