package snapshot

import (
	"fmt"
	"path"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"unsafe"
)

// The compiler names a function literal after what holds it, as in "main.start.func1" or
// "main.start-range1", and a method value after its method, as in "main.(*hero).jump-fm".
var (
	literalName       = regexp.MustCompile(`\.func\d|-range\d|^reflect\.`)
	pointerMethodName = regexp.MustCompile(`\.\(\*.*\)\.[^.]+-fm$`)
)

// A boundMethod is what the func value of a method with a pointer receiver points to.
type boundMethod struct {
	code     uintptr
	receiver unsafe.Pointer
}

// followFunc accepts a function that has no state, or whose state is its receiver's.
func (w *walker) followFunc(f reflect.Value, closure unsafe.Pointer, from source) error {
	code := runtime.FuncForPC(f.Pointer())
	switch name := code.Name(); {
	case pointerMethodName.MatchString(name):
		w.methods = append(w.methods, method{(*boundMethod)(closure).receiver, from})
	case strings.HasSuffix(name, "-fm"):
		return w.refuse(from, "is a method of a value, whose copy of that value cannot be seen")
	case name == "" || literalName.MatchString(name):
		file, line := code.FileLine(f.Pointer())
		return w.refuse(from, fmt.Sprintf("is a function literal (%s:%d), whose variables cannot be seen", path.Base(file), line))
	}
	return nil
}

// A method is a method value that was found. The type of its receiver is not known, so
// the receiver is saved only if something else leads to it.
type method struct {
	receiver unsafe.Pointer
	from     source
}

func (w *walker) checkMethods() error {
	accounted := map[unsafe.Pointer]bool{nil: true}
	for _, m := range w.methods {
		if !accounted[m.receiver] && !w.accountsFor(m.receiver) {
			return w.refuse(m.from, "is a method of something that no field leads to")
		}
		accounted[m.receiver] = true
	}
	return nil
}

// accountsFor reports whether what p points to is saved, or need not be.
func (w *walker) accountsFor(p unsafe.Pointer) bool {
	for _, b := range w.blocks {
		if b.holds(p) {
			return true
		}
	}
	_, isLeaf := w.leaves[p]
	return isLeaf || slices.ContainsFunc(w.options.Outside, func(v reflect.Value) bool {
		return v.Kind() == reflect.Pointer && v.UnsafePointer() == p
	})
}
