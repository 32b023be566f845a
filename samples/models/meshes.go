package main

import (
	"math"

	"github.com/gopsp/gopsp/engine/scene3d"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// newSea returns a disc that is tiled with its texture, and fades into the distance.
func newSea() *scene3d.Mesh {
	radii := []float64{0, 30, 70, 160, 500}
	alphas := []float64{1, 1, 0.7, 0.3, 0}
	return rings(len(radii), func(ring int, direction geom.Vec) scene3d.Vertex {
		p := direction.Scale(radii[ring])
		return scene3d.Vertex{Position: scene3d.V(p.X, 0, p.Y), U: p.X / 14, V: p.Y / 14, Color: screen.White.Faded(alphas[ring])}
	})
}

// newBeam returns a cone of light along +x that fades as it widens.
func newBeam() *scene3d.Mesh {
	return rings(2, func(ring int, direction geom.Vec) scene3d.Vertex {
		p := direction.Scale([]float64{0.35, 1.7}[ring])
		color := []screen.Color{0xB4FFDC82, 0x00FFDC82}[ring]
		return scene3d.Vertex{Position: scene3d.V(float64(15*ring), p.X, p.Y), Color: color}
	})
}

// rings returns a mesh that joins each of n rings of vertices to the next.
func rings(n int, vertex func(ring int, direction geom.Vec) scene3d.Vertex) *scene3d.Mesh {
	const sides = 16
	m := new(scene3d.Mesh)
	for ring := range n {
		for i := range sides {
			m.Vertices = append(m.Vertices, vertex(ring, geom.Polar(1, 2*math.Pi*float64(i)/sides)))
			if a, b := ring*sides+i, ring*sides+(i+1)%sides; ring > 0 {
				m.Triangles = append(m.Triangles, [3]int{a, a - sides, b}, [3]int{b, a - sides, b - sides})
			}
		}
	}
	return m
}
