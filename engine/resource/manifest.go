package resource

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/tree"
	"github.com/gopsp/gopsp/internal/xmlfile"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Load returns a new cache of fsys that holds everything in one manifest.
func Load(fsys fs.FS, name string) (*Cache, error) {
	c := New(fsys)
	if err := c.Load(name); err != nil {
		return nil, err
	}
	return c, nil
}

// Load reads a JGE .res manifest and loads all the files that it lists, which
// are named from the root of the cache's file system. A quad whose name is
// already taken is passed over.
//
// An error in the manifest, or in a file that it lists, has the form
// "name:line: cause", and then none of the manifest's quads is added.
func (c *Cache) Load(name string) error {
	root, err := xmlfile.Read(c.fsys, name)
	if err != nil {
		return err
	}
	if !root.Is("resource") {
		return root.Errorf("the root element is <%s>, not <resource>", root.Name)
	}
	quads := maps.Clone(c.quads)
	for _, e := range root.Children {
		switch {
		case e.Is("texture"):
			_, err = c.Texture(e.Required("name"))
		case e.Is("sample"):
			_, err = c.Sound(e.Required("name"))
		case e.Is("music"):
			_, err = c.Music(e.Required("name"))
		case e.Is("quad"):
			name := e.Required("name")
			if _, taken := quads[name]; !taken {
				quads[name], err = c.readQuad(e)
			}
		}
		if err != nil {
			err = e.Errorf("%w", err)
		}
		if err := cmp.Or(e.Err(), err); err != nil {
			return err
		}
	}
	c.quads = quads
	return nil
}

func (c *Cache) readQuad(e *tree.Element) (screen.Quad, error) {
	t, err := c.Texture(e.Required("texture"))
	if err != nil {
		return screen.Quad{}, err
	}
	x, y := e.Float("x", 0), e.Float("y", 0)
	w, h := e.Float("w", e.Float("width", 16)), e.Float("h", e.Float("height", 16))
	q := t.Quad(geom.Int(x), geom.Int(y), geom.Int(w), geom.Int(h))
	if qw, qh := q.Size(); qw == 0 || qh == 0 || x < 0 || y < 0 {
		tw, th := t.Size()
		return screen.Quad{}, fmt.Errorf("the quad, %vx%v at (%v, %v), is not within its texture of %dx%d", w, h, x, y, tw, th)
	}
	return q.WithHotSpot(e.Float("hotspot.x", w/2), e.Float("hotspot.y", h/2)), nil
}
