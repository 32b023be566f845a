// Package tree holds a data file as elements that know their place in it. Packages xmlfile and
// jsonfile make such trees, so that a loader reads its numbers, and words its errors, in one way.
package tree

import (
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"
)

// The limits past which a file is refused.
const (
	MaxSize     = 32 << 20 // bytes
	MaxDepth    = 64       // elements inside one another
	MaxElements = 1 << 20
)

// A File is what the elements of one file share.
type File struct {
	Name  string
	IsXML bool // whether errors show names as tags
	err   error
}

// New returns an element of f, with no attributes or children.
func (f *File) New(name string, line int) *Element { return &Element{Name: name, Line: line, file: f} }

// Errorf is like [fmt.Errorf], with "file:line: " in front.
func (f *File) Errorf(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", f.Name, line, fmt.Errorf(format, args...))
}

func (f *File) fail(line int, format string, args ...any) {
	if f.err == nil {
		f.err = f.Errorf(line, format, args...)
	}
}

// An Element is an element of XML, or an object or array of JSON. Its methods match names in any
// letter case.
//
// The typed attribute readers return their default for an attribute that is
// missing, empty or malformed. The first malformed one in the file is kept for
// [Element.Err], so a loader reads all that it needs and checks once.
type Element struct {
	Name     string
	Text     string // directly inside the element, without surrounding space
	Line     int    // of its start, from 1
	Attrs    []Attr
	Children []*Element

	file *File
}

// An Attr is an attribute of an element.
type Attr struct {
	Name, Value string
	Line        int
}

// Set gives e an attribute, which must be new, on e's own line.
func (e *Element) Set(name, value string) { e.Attrs = append(e.Attrs, Attr{name, value, e.Line}) }

// AddChild gives e another child, on e's own line, and returns it.
func (e *Element) AddChild(name string) *Element {
	child := e.file.New(name, e.Line)
	e.Children = append(e.Children, child)
	return child
}

// Label returns the name of e as an error shows it.
func (e *Element) Label() string {
	if e.file.IsXML {
		return "<" + e.Name + ">"
	}
	return fmt.Sprintf("%.40q", e.Name)
}

// Errorf is like [fmt.Errorf], with the element's "file:line: " in front.
func (e *Element) Errorf(format string, args ...any) error {
	return e.file.Errorf(e.Line, format, args...)
}

// Failf keeps an error at e for [Element.Err], unless the file has one already. It is for a loader's
// own attribute readers.
func (e *Element) Failf(format string, args ...any) { e.file.fail(e.Line, format, args...) }

// Err returns the first error met by an attribute reader on any element of the file.
func (e *Element) Err() error { return e.file.err }

// Is reports whether the element has the given name.
func (e *Element) Is(name string) bool { return strings.EqualFold(e.Name, name) }

// All yields the children with the given name, in order.
func (e *Element) All(name string) iter.Seq[*Element] {
	return func(yield func(*Element) bool) {
		for _, c := range e.Children {
			if c.Is(name) && !yield(c) {
				return
			}
		}
	}
}

// Child returns the first child with the given name, or nil.
func (e *Element) Child(name string) *Element {
	for c := range e.All(name) {
		return c
	}
	return nil
}

// Attr returns the value of an attribute, and whether the element has it.
func (e *Element) Attr(name string) (string, bool) {
	a, ok := e.find(name)
	return a.Value, ok
}

func (e *Element) find(name string) (Attr, bool) {
	for _, a := range e.Attrs {
		if strings.EqualFold(a.Name, name) {
			return a, true
		}
	}
	return Attr{}, false
}

// String returns an attribute as it is written, or def.
func (e *Element) String(name, def string) string {
	if v, _ := e.Attr(name); v != "" {
		return v
	}
	return def
}

// Required returns an attribute, and notes an error if it is missing or empty.
func (e *Element) Required(name string) string {
	v := e.String(name, "")
	if strings.TrimSpace(v) == "" {
		e.Failf("%s needs the attribute %q", e.Label(), name)
	}
	return v
}

// Int returns an attribute that is a whole number of 32 bits, or def. A script's "16.0" is one.
func (e *Element) Int(name string, def int) int {
	return read(e, name, def, "a whole number of 32 bits", func(s string) (int, bool) {
		n, err := strconv.ParseInt(strings.TrimSuffix(s, ".0"), 10, 32)
		return int(n), err == nil
	})
}

// Float returns an attribute that is a finite number, or def. A C programmer's
// "1.5f" is one.
func (e *Element) Float(name string, def float64) float64 {
	return read(e, name, def, "a number", func(s string) (float64, bool) {
		x, err := strconv.ParseFloat(strings.TrimSuffix(s, "f"), 64)
		return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
	})
}

// Bool returns an attribute that is 0, 1, true or false, or def.
func (e *Element) Bool(name string, def bool) bool {
	return read(e, name, def, "0, 1, true or false", func(s string) (bool, bool) {
		b, err := strconv.ParseBool(s)
		return b, err == nil
	})
}

func read[T int | float64 | bool](e *Element, name string, def T, want string, parse func(string) (T, bool)) T {
	a, _ := e.find(name)
	s := strings.TrimSpace(a.Value)
	if s == "" {
		return def
	}
	v, ok := parse(s)
	if !ok {
		e.file.fail(a.Line, "%s has %s=%.40q, which is not %s", e.Label(), name, s, want)
		return def
	}
	return v
}
