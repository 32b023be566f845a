// Package mesh draws a picture out of shape, for flags, water, heat and jelly.
//
// A mesh is a grid of nodes spread evenly over a quad. Moving a node drags the
// picture around it along, and colouring one tints it.
package mesh

import (
	"fmt"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// maxNodes is the most nodes on a side, which is more than the screen has pixels.
const maxNodes = 1024

// A Mesh is a picture with a grid of nodes over it. Node (0, 0) is at the top left
// corner, and positions are in pixels from where that node rests.
//
// As with the pixels of an image, setting a node that is outside the grid does
// nothing, and reading one gives zero. The zero Mesh has no nodes.
type Mesh struct {
	quad          screen.Quad
	columns, rows int
	nodes         []node // row by row
}

type node struct {
	offset geom.Vec // from its place of rest
	color  screen.Color
}

// New returns a mesh of columns by rows nodes over q, all white and at rest. The tint
// and flips of q apply, but not its hot spot, scale or rotation: for those, use
// the screen's transform. New panics unless columns and rows are from 2 to 1024.
func New(q screen.Quad, columns, rows int) *Mesh {
	if min(columns, rows) < 2 || max(columns, rows) > maxNodes {
		panic(fmt.Sprintf("mesh.New: %dx%d nodes: each side needs from 2 to %d", columns, rows, maxNodes))
	}
	m := &Mesh{quad: q, columns: columns, rows: rows, nodes: make([]node, columns*rows)}
	m.Reset()
	return m
}

// Size returns the number of nodes across and down.
func (m *Mesh) Size() (columns, rows int) { return m.columns, m.rows }

// SetQuad changes the picture. Each node keeps its colour, and its offset from
// its place of rest.
func (m *Mesh) SetQuad(q screen.Quad) { m.quad = q }

// Reset makes every node white and puts it at rest.
func (m *Mesh) Reset() {
	for i := range m.nodes {
		m.nodes[i] = node{color: screen.White}
	}
}

// node returns nil outside the grid.
func (m *Mesh) node(column, row int) *node {
	if column < 0 || column >= m.columns || row < 0 || row >= m.rows {
		return nil
	}
	return &m.nodes[row*m.columns+column]
}

// Rest returns where a node is when the picture is in shape.
func (m *Mesh) Rest(column, row int) geom.Vec {
	if m.node(column, row) == nil {
		return geom.Vec{}
	}
	w, h := m.quad.Size()
	return geom.V(float64(w*column)/float64(m.columns-1), float64(h*row)/float64(m.rows-1))
}

// Center returns the middle of the picture when it is in shape.
func (m *Mesh) Center() geom.Vec { return m.Rest(m.columns-1, m.rows-1).Scale(0.5) }

// Position returns where a node is.
func (m *Mesh) Position(column, row int) geom.Vec {
	if n := m.node(column, row); n != nil {
		return m.Rest(column, row).Add(n.offset)
	}
	return geom.Vec{}
}

// SetPosition puts a node at p.
func (m *Mesh) SetPosition(column, row int, p geom.Vec) {
	m.SetOffset(column, row, p.Sub(m.Rest(column, row)))
}

// SetOffset puts a node at offset from its place of rest.
func (m *Mesh) SetOffset(column, row int, offset geom.Vec) {
	if n := m.node(column, row); n != nil {
		n.offset = offset
	}
}

// Color returns the tint at a node.
func (m *Mesh) Color(column, row int) screen.Color {
	if n := m.node(column, row); n != nil {
		return n.color
	}
	return 0
}

// SetColor sets the tint at a node. It fades into those of the node's neighbours.
func (m *Mesh) SetColor(column, row int, c screen.Color) {
	if n := m.node(column, row); n != nil {
		n.color = c
	}
}

// Draw draws m with the top left corner of the picture, when in shape, at (x, y).
// Cells are drawn in reading order, so where the mesh folds the later one is on
// top. Most meshes look best with [screen.Linear].
func (m *Mesh) Draw(s *screen.Screen, x, y float64) {
	vertex := func(column, row int) screen.Vertex {
		n, rest := m.node(column, row), m.Rest(column, row)
		p := rest.Add(n.offset)
		return screen.Vertex{X: x + p.X, Y: y + p.Y, U: rest.X, V: rest.Y, Color: n.color}
	}
	for row := range m.rows - 1 {
		topLeft, bottomLeft := vertex(0, row), vertex(0, row+1)
		for column := 1; column < m.columns; column++ {
			topRight, bottomRight := vertex(column, row), vertex(column, row+1)
			s.DrawTriangle(m.quad, bottomLeft, topRight, topLeft)
			s.DrawTriangle(m.quad, bottomLeft, topRight, bottomRight)
			topLeft, bottomLeft = topRight, bottomRight
		}
	}
}
