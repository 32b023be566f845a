// Package jsonfile reads a JSON file into a tree of elements that know their place in the file.
package jsonfile

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gopsp/gopsp/internal/textfile"
	"github.com/gopsp/gopsp/internal/tree"
)

// IsObject reports whether data starts as a JSON object does.
func IsObject(data []byte) bool {
	const enough = 1024
	return strings.HasPrefix(strings.TrimSpace(textfile.Decode(data[:min(len(data), enough)])), "{")
}

// Parse returns the object that data holds, as an element with the name root. Errors have the
// form "name:line: cause".
//
// JSON becomes elements as follows:
//
//   - An object's strings, numbers and booleans are attributes. Its objects and arrays are
//     children, in order. A null is left out.
//   - An array has the Text "[]". Its items are children, which have the array's name. An item
//     that is neither an object nor an array has its value in the attribute "value".
//   - An array of plain whole numbers, which may be very long, has no children. It is kept as it
//     is written, in its Text: "[1,2]".
func Parse(name string, data []byte, root string) (*tree.Element, error) {
	text := textfile.UnixLines(textfile.Decode(data))
	p := parser{file: &tree.File{Name: name}, text: text, line: 1}
	// Check the syntax with Unmarshal first, because a Decoder's tokens do not tell where an error is.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(struct{}))); ok {
		before := text[:syntax.Offset]
		column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
		return nil, p.file.Errorf(1+strings.Count(before, "\n"), "column %d: bad JSON: %w", max(column, 1), syntax)
	}
	p.decoder = json.NewDecoder(strings.NewReader(text))
	p.decoder.UseNumber()
	if !strings.HasPrefix(p.rest(), "{") {
		return nil, p.file.Errorf(p.line, "the JSON is not an object, such as {...}")
	}
	return p.element(root, 1)
}

// IsArray reports whether an element that [Parse] made is an array.
func IsArray(e *tree.Element) bool { return strings.HasPrefix(e.Text, "[") }

// A parser reads JSON that is known to be valid.
type parser struct {
	file    *tree.File
	text    string
	decoder *json.Decoder

	offset, line int // of the next value, as of the last call of rest
	elements     int
}

// rest returns the text from the next value on.
func (p *parser) rest() string {
	rest := strings.TrimLeft(p.text[p.decoder.InputOffset():], ":, \t\n")
	offset := len(p.text) - len(rest)
	p.offset, p.line = offset, p.line+strings.Count(p.text[p.offset:offset], "\n")
	return rest
}

// atElement reports whether the next value is an object or an array.
func (p *parser) atElement() bool { return strings.IndexByte("{[", p.rest()[0]) >= 0 }

// element reads the next value, of any kind.
func (p *parser) element(name string, depth int) (*tree.Element, error) {
	rest := p.rest()
	e := p.file.New(name, p.line)
	switch p.elements++; {
	case p.elements > tree.MaxElements:
		return nil, e.Errorf("more objects, arrays and items than the limit of %d", tree.MaxElements)
	case depth > tree.MaxDepth:
		return nil, e.Errorf("objects and arrays are nested deeper than the limit of %d", tree.MaxDepth)
	case rest[0] == '{':
		return e, p.within(func() error { return p.member(e, depth) })
	case rest[0] != '[':
		return e, p.attribute(e, "value")
	}
	if after := strings.TrimLeft(rest[1:], "0123456789, \t\n"); after[0] == ']' { // plain whole numbers
		e.Text = rest[:len(rest)-len(after)+1]
		return e, p.decoder.Decode(new(json.RawMessage))
	}
	e.Text = "[]"
	return e, p.within(func() error { return p.child(e, name, depth) })
}

// within calls read for each member or item of the next value.
func (p *parser) within(read func() error) error {
	_, err := p.decoder.Token()
	for err == nil && p.decoder.More() {
		err = read()
	}
	if err == nil {
		_, err = p.decoder.Token()
	}
	return err
}

// member reads the next key and value of an object into parent.
func (p *parser) member(parent *tree.Element, depth int) error {
	key, err := p.decoder.Token()
	if err != nil {
		return err
	}
	name, _ := key.(string)
	if p.atElement() {
		return p.child(parent, name, depth)
	}
	return p.attribute(parent, name)
}

func (p *parser) child(parent *tree.Element, name string, depth int) error {
	child, err := p.element(name, depth+1)
	parent.Children = append(parent.Children, child)
	return err
}

func (p *parser) attribute(parent *tree.Element, name string) error {
	token, err := p.decoder.Token()
	a := tree.Attr{Name: name, Line: p.line}
	switch value := token.(type) {
	case string:
		a.Value = value
	case json.Number:
		a.Value = value.String()
	case bool:
		a.Value = strconv.FormatBool(value)
	default: // a null, or an error
		return err
	}
	parent.Attrs = append(parent.Attrs, a)
	return nil
}
