package tilemap

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/advice"
	"github.com/gopsp/gopsp/internal/jsonfile"
	"github.com/gopsp/gopsp/internal/suggest"
	"github.com/gopsp/gopsp/internal/textfile"
	"github.com/gopsp/gopsp/internal/tree"
	"github.com/gopsp/gopsp/internal/xmlfile"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A file is a map, tileset or template that is being read. Like those of an element,
// its attribute readers keep their first error for later.
type file struct {
	*loader
	name string
	sets []numberedSet // in order of their first IDs
	err  error
}

func (f *file) fail(err error) { f.err = cmp.Or(f.err, err) }

// check returns the first error in an attribute so far. e is any element of f.
func (f *file) check(e *tree.Element) error { return cmp.Or(e.Err(), f.err) }

// read parses f, and gives its root element, which must have the given name, to use.
func (f *file) read(root string, use func(*tree.Element) error) error {
	data, err := textfile.ReadFile(f.fsys, f.name, tree.MaxSize)
	if err != nil {
		return err
	}
	e, err := parse(f.name, data, root)
	switch {
	case err != nil:
	case !e.Is(root):
		err = e.Errorf("not a Tiled %s: it starts with %s", root, e.Label())
	default:
		err = use(e)
		err = cmp.Or(f.check(e), err) // a bad attribute is the cause of what follows it
	}
	if other := advice.For(f.name, data); err != nil && other != nil {
		return fmt.Errorf("%s:1: %w", f.name, other)
	}
	return err
}

// parse returns the root element of XML or JSON. That of JSON which has no type gets the name root.
func parse(name string, data []byte, root string) (*tree.Element, error) {
	if !jsonfile.IsObject(data) {
		return xmlfile.Parse(name, data)
	}
	e, err := jsonfile.Parse(name, data, root)
	if err == nil {
		e.Name = e.String("type", root)
		reshape(e)
	}
	return e, err
}

// join returns the name in the file system of a file that f refers to, and whether
// it can be there.
func (f *file) join(ref string) (string, bool) {
	ref = strings.ReplaceAll(ref, `\`, "/")
	if path.IsAbs(ref) || strings.Contains(ref, ":/") {
		return ref, false
	}
	name := path.Join(path.Dir(strings.ReplaceAll(f.name, `\`, "/")), ref)
	return name, fs.ValidPath(name)
}

// resolve is join for a file that must be read.
func (f *file) resolve(e *tree.Element, ref string) (string, error) {
	name, ok := f.join(ref)
	if !ok {
		return "", e.Errorf("%q is outside the game's files: move it in with them, and point Tiled to it there", ref)
	}
	return name, nil
}

// side returns a required width or height.
func (f *file) side(e *tree.Element, name string) int {
	e.Required(name)
	n := e.Int(name, 1)
	if n < 1 || n > maxSide {
		f.fail(e.Errorf("%s has %s=%d, outside the limits of 1 to %d", e.Label(), name, n, maxSide))
		return 1
	}
	return n
}

// choice returns which of the known words an attribute is. The first is the default.
func (f *file) choice(e *tree.Element, name string, known ...string) int {
	word := e.String(name, known[0])
	i := slices.Index(known, word)
	if i < 0 {
		f.fail(e.Errorf("%w", suggest.Unknown(name, word, known)))
	}
	return max(i, 0)
}

func (f *file) color(e *tree.Element, name string, def screen.Color) screen.Color {
	s := e.String(name, "")
	if s == "" {
		return def
	}
	c, ok := parseColor(s)
	if !ok {
		f.fail(e.Errorf("%s has %s=%.40q, which is not a colour such as #RRGGBB or #AARRGGBB", e.Label(), name, s))
	}
	return c
}

func vec(e *tree.Element, x, y string, def geom.Vec) geom.Vec {
	return geom.V(e.Float(x, def.X), e.Float(y, def.Y))
}

// class reads what versions of Tiled variously call type and class.
func class(e *tree.Element, def string) string { return e.String("type", e.String("class", def)) }
