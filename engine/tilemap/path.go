package tilemap

import (
	"image"
	"math"
	"slices"
	"sort"

	"github.com/gopsp/gopsp/geom"
)

// A Pathfinder finds shortest paths round the solid tiles of any map. The zero value is ready to
// use. It keeps its working memory, 16 bytes for each cell of the largest map so far, so one is
// enough for a game. It is not safe for concurrent use.
type Pathfinder struct {
	// NoDiagonals allows only steps across, up and down. Otherwise a step may also be diagonal,
	// if both cells beside it are free.
	NoDiagonals bool

	// MaxLength is the longest path to look for, in pixels. Zero or less means no limit, and then
	// looking for a path that does not exist visits every cell that can be reached.
	MaxLength float64

	search search `gopsp:"-"`
}

// Find looks for a shortest path on m between the cells that hold two points, for a walker no
// larger than a cell, and reports whether there is one. It appends to path the middle of each cell
// to walk through, leaving out the cell of from and ending with the cell of to. Pass path[:0] to use
// its memory again.
//
// The path stays on the map. It enters no cell that has anything solid in it, except the last,
// which may be a door or a chest. Of several equally short paths, Find always picks the same one.
func (f *Pathfinder) Find(path []geom.Vec, m *Map, from, to geom.Vec) ([]geom.Vec, bool) {
	if !m.Bounds().Contains(from) || !m.Bounds().Contains(to) {
		return path, false
	}
	start, goal := image.Pt(m.locate(from)), image.Pt(m.locate(to))
	s := &f.search
	s.begin(m, goal, !f.NoDiagonals)
	limit := math.Inf(1)
	if f.MaxLength > 0 {
		limit = f.MaxLength + slack
	}
	if !s.run(start, limit) {
		return path, false
	}
	first := len(path)
	for at := goal; at != start; at = at.Sub(steps[s.node(at).step]) {
		path = append(path, m.cellBox(at).Center())
	}
	slices.Reverse(path[first:])
	return path, true
}

func (m *Map) cellBox(cell image.Point) geom.Rect {
	return geom.Rect{Max: m.cell}.Translate(m.corner(cell.X, cell.Y))
}

// isBlocked is [Map.SolidIn] for a cell of the grid. It is quicker where layers lie on the grid.
func (m *Map) isBlocked(cell image.Point) bool {
	for _, l := range m.all {
		switch {
		case l.cells == nil:
		case l.usesShapes() || l.origin() != geom.Vec{}:
			return m.SolidIn(m.cellBox(cell))
		case l.solid(cell.X, cell.Y):
			return true
		}
	}
	return false
}

const straightSteps = 4

// steps lead to the neighbours of a cell. The straight ones come first, and diagonal number i lies
// between the straight steps i and i+1.
var steps = [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// A search is one run of A*.
type search struct {
	m        *Map
	goal     image.Point
	diagonal float64 // the length of a diagonal step; 0 if they are not allowed

	number   uint32      // counts the searches, so that nodes need not be cleared between them
	nodes    []node      // one for each cell
	frontier []candidate // the most promising last
}

// A node is what a search knows of a cell.
type node struct {
	length  float64 // of the best path to the cell so far
	search  uint32  // the number of the search that set these fields
	step    uint8   // the last step of that path, as an index in steps
	blocked bool
}

// A candidate is a cell to go on from.
type candidate struct {
	cell             image.Point
	length, estimate float64 // of the path to the cell, and of the whole path through it
}

func (s *search) begin(m *Map, goal image.Point, diagonals bool) {
	s.m, s.goal, s.diagonal, s.frontier = m, goal, 0, s.frontier[:0]
	if diagonals {
		s.diagonal = m.cell.Len()
	}
	if cells := m.columns.len() * m.rows.len(); len(s.nodes) < cells || s.number == math.MaxUint32 {
		s.nodes, s.number = make([]node, cells), 0
	}
	s.number++
}

// node returns the node of a cell that is on the map.
func (s *search) node(cell image.Point) *node {
	n := &s.nodes[s.m.index(cell.X, cell.Y)]
	if n.search != s.number {
		*n = node{length: math.Inf(1), search: s.number, blocked: s.m.isBlocked(cell)}
	}
	return n
}

// run reports whether there is a path from start to the goal that is no longer than limit.
func (s *search) run(start image.Point, limit float64) bool {
	s.node(start).length = 0
	s.offer(start, 0)
	for len(s.frontier) > 0 {
		c := s.frontier[len(s.frontier)-1]
		s.frontier = s.frontier[:len(s.frontier)-1]
		switch {
		case c.estimate > limit:
			return false
		case c.cell == s.goal:
			return true
		case c.length == s.node(c.cell).length: // else a better path to it has been found since
			s.expand(c)
		}
	}
	return false
}

// expand offers each neighbour of a candidate to which the step from there is the best path so far.
func (s *search) expand(from candidate) {
	var free [len(steps)]bool
	for i, step := range steps {
		cell, length := from.cell.Add(step), s.m.cell.X
		switch {
		case !s.m.columns.has(cell.X) || !s.m.rows.has(cell.Y):
			continue
		case i >= straightSteps && (s.diagonal == 0 || !free[i%straightSteps] || !free[(i+1)%straightSteps]):
			continue
		case i >= straightSteps:
			length = s.diagonal
		case step.Y != 0:
			length = s.m.cell.Y
		}
		n := s.node(cell)
		free[i], length = !n.blocked, from.length+length
		if (free[i] || cell == s.goal) && length < n.length-slack {
			n.length, n.step = length, uint8(i)
			s.offer(cell, length)
		}
	}
}

// offer adds a candidate to the frontier.
func (s *search) offer(cell image.Point, length float64) {
	c := candidate{cell, length, length + s.distance(s.goal.Sub(cell))}
	// Of two candidates with the same estimate, the one that has come further is nearer to the goal.
	i := sort.Search(len(s.frontier), func(i int) bool {
		other := &s.frontier[i]
		return other.estimate < c.estimate || other.estimate == c.estimate && other.length >= c.length
	})
	s.frontier = slices.Insert(s.frontier, i, c)
}

// distance returns the length of the shortest path across so many columns and rows of open ground.
func (s *search) distance(d image.Point) float64 {
	across, down, both := math.Abs(float64(d.X)), math.Abs(float64(d.Y)), 0.0
	if s.diagonal != 0 {
		both = min(across, down)
	}
	return float64((across-both)*s.m.cell.X) + float64((down-both)*s.m.cell.Y) + float64(both*s.diagonal)
}
