package tilemap

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/tree"
)

func (f *file) readObjects(group *tree.Element) ([]*Object, error) {
	var objects []*Object
	for e := range group.All("object") {
		base, err := f.findTemplate(e)
		if err != nil {
			return nil, err
		}
		o, err := f.readObject(e, base)
		if err != nil {
			return nil, err
		}
		if t := o.Tile; t != nil {
			o.Class = cmp.Or(o.Class, t.Class)
			o.Properties = f.readProperties(e, t.Properties, base.Properties)
			own := sizeOf(t.picture)
			o.Size = geom.V(cmp.Or(o.Size.X, own.X), cmp.Or(o.Size.Y, own.Y))
		} else {
			o.Properties = f.readProperties(e, base.Properties)
		}
		objects = append(objects, o)
	}
	if readChoice(group, "draworder", "topdown", "index") == 0 {
		slices.SortStableFunc(objects, func(a, b *Object) int { return cmp.Compare(a.Position.Y, b.Position.Y) })
	}
	return objects, nil
}

// findTemplate returns what an object is before its own attributes are read.
func (f *file) findTemplate(e *tree.Element) (*Object, error) {
	return f.readTemplate(e, f.templates, func(template *file, root, object *tree.Element) (*Object, error) {
		if err := template.readTilesets(root); err != nil {
			return nil, err
		}
		return template.readObject(object, &Object{Visible: true})
	})
}

// findShapeTemplate is findTemplate for a collision shape. It reads no tileset, since that could be
// the one that is being read.
func (f *file) findShapeTemplate(e *tree.Element) (*Object, error) {
	return f.readTemplate(e, f.shapeTemplates, func(_ *file, _, object *tree.Element) (*Object, error) {
		return readShape(object, &Object{Visible: true}), nil
	})
}

// A templateReader makes the object of a template's file, given its root and <object> elements.
type templateReader func(template *file, root, object *tree.Element) (*Object, error)

// readTemplate returns the object of the template that e names, or a plain object if e names none.
// It reads each file once, and keeps the result in kept. So only the first call for a bad template
// returns its error, and later calls return a nil object.
func (f *file) readTemplate(e *tree.Element, kept map[string]*Object, read templateReader) (*Object, error) {
	ref := e.String("template", "")
	if ref == "" {
		return &Object{Visible: true}, nil
	}
	name, err := f.resolve(e, ref)
	if err != nil {
		return nil, err
	}
	if _, tried := kept[name]; !tried {
		template := &file{loader: f.loader, name: name}
		err := template.read("template", func(root *tree.Element) error {
			object := root.Child("object")
			if object == nil {
				return root.Errorf("the template has no object")
			}
			o, err := read(template, root, object)
			if err == nil {
				o.Properties, kept[name] = template.readProperties(object), o
			}
			return err
		})
		if err != nil {
			kept[name] = nil
			return nil, e.Errorf("%w", err)
		}
	}
	return kept[name], nil
}

// readObject returns a copy of base with the changes that e makes, but for properties.
func (f *file) readObject(e *tree.Element, base *Object) (*Object, error) {
	o := readShape(e, base)
	if text, ok := e.Attr("gid"); ok {
		gid, err := parseGID(text)
		if err == nil {
			o.Cell, err = f.cell(gid)
		}
		if err != nil {
			return nil, e.Errorf("object %d: %w", o.ID, err)
		}
	}
	return o, nil
}

// readShape is readObject, but leaves out the object's tile.
func readShape(e *tree.Element, base *Object) *Object {
	o := *base
	o.ID = e.Int("id", 0)
	if name, ok := e.Attr("name"); ok {
		o.Name = name
	}
	o.Class = class(e, o.Class)
	o.Visible = e.Bool("visible", o.Visible)
	o.Transparency = 1 - e.Float("opacity", 1-o.Transparency)
	o.Position = vec(e, "x", "y", geom.Vec{})
	o.Size = vec(e, "width", "height", o.Size)
	if _, ok := e.Attr("rotation"); ok {
		o.Rotation = float64(e.Float("rotation", 0) / 180 * math.Pi)
	}
	for _, c := range e.Children {
		switch c.Name {
		case "ellipse":
			o.Shape = Ellipse
		case "capsule":
			o.Shape = Capsule
		case "point":
			o.Shape = Point
		case "polygon":
			o.Shape, o.Points = Polygon, readPoints(c)
		case "polyline":
			o.Shape, o.Points = Polyline, readPoints(c)
		case "text":
			o.Shape, o.Text = Text, c.Text
		}
	}
	return &o
}

func readPoints(e *tree.Element) []geom.Vec {
	var points []geom.Vec
	for pair := range strings.FieldsSeq(e.String("points", "")) {
		first, second, _ := strings.Cut(pair, ",")
		x, okX := parseFloat(first)
		y, okY := parseFloat(second)
		if !okX || !okY {
			e.Failf("%s has the point %.40q, which is not two numbers such as 8,-1.5", e.Label(), pair)
			break
		}
		points = append(points, geom.V(x, y))
	}
	return points
}
