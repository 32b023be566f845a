package tilemap

import (
	"cmp"
	"slices"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/advice"
	"github.com/gopsp/gopsp/internal/jsonfile"
	"github.com/gopsp/gopsp/internal/sibling"
	"github.com/gopsp/gopsp/internal/suggest"
	"github.com/gopsp/gopsp/internal/textfile"
	"github.com/gopsp/gopsp/internal/tree"
	"github.com/gopsp/gopsp/internal/xmlfile"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A file is a map, tileset or template that is being read.
type file struct {
	*loader
	name string
	sets []numberedSet // in order of their first IDs
}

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
		err = cmp.Or(e.Err(), err) // a bad attribute is the cause of what follows it
	}
	return advice.Instead(err, f.name, data)
}

// parse returns the root element of a file of XML or JSON. The root of JSON is named after its
// "type" member, or else gets the name root.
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

// resolve returns the name in the file system of a file that f refers to, and that must be read.
func (f *file) resolve(e *tree.Element, ref string) (string, error) {
	name, ok := sibling.Join(f.name, ref)
	if !ok {
		return "", e.Errorf("%q is outside the game's files: move it in with them, and point Tiled to it there", ref)
	}
	return name, nil
}

// readSide returns a required width or height.
func readSide(e *tree.Element, name string) int {
	e.Required(name)
	n := e.Int(name, 1)
	if n < 1 || n > maxSide {
		e.Failf("%s has %s=%d, outside the limits of 1 to %d", e.Label(), name, n, maxSide)
		return 1
	}
	return n
}

// readChoice returns which of the known words an attribute is. The first is the default.
func readChoice(e *tree.Element, name string, known ...string) int {
	word := e.String(name, known[0])
	i := slices.Index(known, word)
	if i < 0 {
		e.Failf("%w", suggest.Unknown(name, word, known))
	}
	return max(i, 0)
}

func readColor(e *tree.Element, name string, def screen.Color) screen.Color {
	s := e.String(name, "")
	if s == "" {
		return def
	}
	c, ok := parseColor(s)
	if !ok {
		e.Failf("%s has %s=%.40q, which is not a colour such as #RRGGBB or #AARRGGBB", e.Label(), name, s)
	}
	return c
}

func vec(e *tree.Element, x, y string, def geom.Vec) geom.Vec {
	return geom.V(e.Float(x, def.X), e.Float(y, def.Y))
}

// class reads what versions of Tiled variously call type and class.
func class(e *tree.Element, def string) string { return e.String("type", e.String("class", def)) }
