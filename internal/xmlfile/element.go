package xmlfile

import (
	"encoding/xml"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"
)

// An Element is one XML element. Its methods match names in any letter case.
//
// The typed attribute readers return their default for an attribute that is
// missing, empty or malformed. The first malformed one in the file is kept for
// [Element.Err], so a loader reads all that it needs and checks once.
type Element struct {
	Name     string
	Text     string // directly inside the element, without surrounding space
	Line     int    // of the start tag, from 1
	Children []*Element

	attrs []xml.Attr
	doc   *document
}

type document struct {
	name string
	err  error
}

func (d *document) errorf(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", d.name, line, fmt.Errorf(format, args...))
}

// Errorf is like [fmt.Errorf], with the element's "file:line: " in front.
func (e *Element) Errorf(format string, args ...any) error {
	return e.doc.errorf(e.Line, format, args...)
}

// Err returns the first error met by an attribute reader on any element of the file.
func (e *Element) Err() error { return e.doc.err }

func (e *Element) fail(format string, args ...any) {
	if e.doc.err == nil {
		e.doc.err = e.Errorf(format, args...)
	}
}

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
	for _, a := range e.attrs {
		if strings.EqualFold(a.Name.Local, name) {
			return a.Value, true
		}
	}
	return "", false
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
		e.fail("<%s> needs the attribute %q", e.Name, name)
	}
	return v
}

// Int returns an attribute that is a whole number of 32 bits, or def.
func (e *Element) Int(name string, def int) int {
	return read(e, name, def, "a whole number of 32 bits", func(s string) (int, bool) {
		n, err := strconv.ParseInt(s, 10, 32)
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
	s := strings.TrimSpace(e.String(name, ""))
	if s == "" {
		return def
	}
	v, ok := parse(s)
	if !ok {
		e.fail("<%s> has %s=%.40q, which is not %s", e.Name, name, s, want)
		return def
	}
	return v
}
