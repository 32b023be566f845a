package spline

import (
	"io/fs"
	"math"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/tree"
	"github.com/gopsp/gopsp/internal/xmlfile"
)

// The limits of a file.
const (
	maxPoints     = 10_000
	maxCoordinate = 1e9
)

// Load reads one of JGE's .spl files: XML in which each child of the root, whatever
// its name, has the attributes x and y. The points are used as [New] uses them.
// There must be from 4 to 10,000, with coordinates from -1e9 to 1e9. An error in
// the file has the form "name:line: cause".
func Load(fsys fs.FS, name string) (*Spline, error) {
	root, err := xmlfile.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	if n := len(root.Children); n > maxPoints {
		return nil, root.Children[maxPoints].Errorf("a spline may have at most %d points, and this has %d", maxPoints, n)
	}
	points := make([]geom.Vec, len(root.Children))
	for i, e := range root.Children {
		if points[i].X, err = coordinate(e, "x"); err != nil {
			return nil, err
		}
		if points[i].Y, err = coordinate(e, "y"); err != nil {
			return nil, err
		}
	}
	if len(points) < 4 {
		return nil, root.Errorf("a spline needs at least 4 points, as the first and last only steer its ends, and this has %d", len(points))
	}
	return build(points, false), nil
}

func coordinate(e *tree.Element, name string) (float64, error) {
	switch v := e.Float(name, math.NaN()); {
	case e.Err() != nil:
		return 0, e.Err()
	case math.IsNaN(v):
		return 0, e.Errorf("<%s> needs the attribute %q", e.Name, name)
	case math.Abs(v) > maxCoordinate:
		return 0, e.Errorf("<%s> has %s=\"%g\", which is not from %g to %g", e.Name, name, v, -maxCoordinate, maxCoordinate)
	default:
		return v, nil
	}
}
