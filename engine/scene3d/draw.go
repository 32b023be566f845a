package scene3d

import (
	"math"

	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/raster"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Vertex is a corner of a triangle.
type Vertex struct {
	Position Vec
	U, V     float64      // from 0 to 1 across and down the texture, which repeats
	Color    screen.Color // tints the texture; the zero Color is transparent, so set it
}

// A Mesh is triangles that share vertices.
type Mesh struct {
	Vertices  []Vertex
	Triangles [][3]int // indices into Vertices, anticlockwise from the front

	// Materials colour the triangles when the mesh is drawn with no texture. They must be in the
	// order of their triangles. A triangle with no material has the colours of its vertices.
	Materials []Material
}

// A Material is the look of a run of a mesh's triangles.
type Material struct {
	Name       string          // as in the model's files; drawing does not use it
	First, End int             // the run is Triangles[First:End]
	Color      screen.Color    // takes the place of white in the vertices; zero is transparent, so set it
	Texture    *screen.Texture // may be nil

	// Err is why [LoadOBJ] could not read the material's colour or texture, or nil. It names the
	// file and the line. The material is still drawn: in white, or without the texture.
	Err error
}

// Draw draws m with a texture or, if t is nil, in its materials and the colours of its
// vertices. Nothing of m is kept, so it may be changed at once. Draw panics if m has an
// index that is out of range.
//
// A pixel is drawn unless a nearer one has been, and then hides farther ones unless
// its alpha is 0. So cut-outs work in any order, but translucent triangles should
// come last, from far to near.
func (sc *Scene) Draw(m *Mesh, t *screen.Texture) {
	if sc.screen == nil {
		return
	}
	pen, r := backstage.Pen(sc.screen), sc.lens.viewport
	if t != nil {
		pen.Texture = backstage.Texels(t)
	}
	pen.Clip = raster.Box{
		X0: max(pen.Clip.X0, int16(r.Min.X)), Y0: max(pen.Clip.Y0, int16(r.Min.Y)),
		X1: min(pen.Clip.X1, int16(r.Max.X)), Y1: min(pen.Clip.Y1, int16(r.Max.Y)),
	}
	points, hidden := sc.place(m.Vertices, t), sc.hiddenSide()
	done := 0 // how many triangles have been added
	for i := 0; t == nil && i < len(m.Materials); i++ {
		material := m.Materials[i]
		// A game may have taken triangles away.
		material.First = min(max(material.First, done), len(m.Triangles))
		material.End = min(max(material.End, material.First), len(m.Triangles))
		sc.addTriangles(&pen, points, m.Triangles[done:material.First], hidden)
		sc.addInMaterial(pen, points, m, &material, hidden)
		done = material.End
	}
	sc.addTriangles(&pen, points, m.Triangles[done:], hidden)
}

// addInMaterial adds the triangles of a material. They may share their points with triangles of
// other materials, so it gives the colour and the texels to copies of the points.
func (sc *Scene) addInMaterial(pen raster.Pen, points []point, m *Mesh, material *Material, hidden int64) {
	var w, h int
	if t := material.Texture; t != nil {
		pen.Texture = backstage.Texels(t)
		w, h = t.Size()
	}
	color := raster.Modulate(pixel(material.Color), pixel(sc.tint))
	for _, tri := range m.Triangles[material.First:material.End] {
		var painted [3]point
		for i, index := range tri {
			p, v := &painted[i], &m.Vertices[index]
			*p = points[index]
			p.setTexel(v, w, h)
			if v.Color == screen.White {
				p.Color = color
			}
		}
		sc.addTriangles(&pen, painted[:], [][3]int{{0, 1, 2}}, hidden)
	}
}

func (sc *Scene) addTriangles(pen *raster.Pen, points []point, triangles [][3]int, hidden int64) {
	for _, tri := range triangles {
		a, b, c := &points[tri[0]], &points[tri[1]], &points[tri[2]]
		switch crossed := a.outside | b.outside | c.outside; {
		case crossed == 0:
			if area := raster.Area(a.at, b.at, c.at); area != 0 && area*hidden <= 0 {
				pen.AddFace([]raster.Vertex{a.at, b.at, c.at}, []raster.Corner{a.Corner, b.Corner, c.Corner})
			}
		case crossed&invalid == 0 && a.outside&b.outside&c.outside == 0:
			sc.lens.addClipped(pen, a, b, c, hidden)
		}
	}
}

// DrawTriangle is [Scene.Draw] for one triangle.
func (sc *Scene) DrawTriangle(a, b, c Vertex, t *screen.Texture) {
	sc.Draw(&Mesh{Vertices: []Vertex{a, b, c}, Triangles: [][3]int{{0, 1, 2}}}, t)
}

// hiddenSide returns the sign of the [raster.Area] of a culled triangle, or 0.
func (sc *Scene) hiddenSide() int64 {
	m := &sc.transform
	mirrored := m.x.Cross(m.y).Dot(m.z) < 0
	switch {
	case sc.cull == CullNone:
		return 0
	case (sc.cull == CullFront) != mirrored:
		return -1
	}
	return 1
}

// A point is a vertex that has been through the transform and the lens.
type point struct {
	pos           Vec
	raster.Corner // Depth and at are set by project
	at            raster.Vertex
	outside       sides
}

// place returns a point for each vertex, valid until the next call.
func (sc *Scene) place(vertices []Vertex, t *screen.Texture) []point {
	var w, h int
	if t != nil {
		w, h = t.Size()
	}
	sc.points = resize(sc.points, len(vertices))
	tint := pixel(sc.tint)
	for i := range vertices {
		v, p := &vertices[i], &sc.points[i]
		p.pos = sc.lens.apply(sc.transform.apply(v.Position))
		p.Color, p.outside = raster.Modulate(pixel(v.Color), tint), sc.lens.outside(p.pos)
		p.setTexel(v, w, h)
		if p.outside == 0 {
			sc.lens.project(p)
		}
	}
	return sc.points
}

// setTexel finds where v is on a texture of w by h.
func (p *point) setTexel(v *Vertex, w, h int) {
	p.U, p.V = v.U*float64(w), v.V*float64(h)
	if !(math.Abs(p.U) <= raster.MaxTexel && math.Abs(p.V) <= raster.MaxTexel) {
		p.outside = invalid
	}
}

// project finds the pixel position and the depth of a point that needs no clipping.
func (l *lens) project(p *point) {
	// Rounding to the nearest step of the grid comes closer to a PSP's picture than
	// rounding down, as 2D does.
	steps := func(center, offset float64) int32 {
		if math.Abs(offset) > guard { // by the rounding of a cut
			offset = math.Copysign(guard, offset)
		}
		return int32(math.Floor(float64((center+offset)*raster.SubPixels) + 0.5))
	}
	p.at = raster.Vertex{X: steps(l.center.X, p.pos.X/p.pos.Z), Y: steps(l.center.Y, p.pos.Y/p.pos.Z)}
	p.Depth = l.near / p.pos.Z
}

func pixel(c screen.Color) raster.Pixel {
	return raster.Pixel(c&0xFF00FF00 | c>>16&0xFF | c&0xFF<<16)
}

// resize returns n elements, in the memory of s if they fit.
func resize[E point | Vertex](s []E, n int) []E {
	if n > cap(s) {
		return make([]E, n)
	}
	return s[:n]
}
