package scene3d

import "slices"

// addPolygon adds triangles that cover a polygon of m's vertices, by cutting off one
// ear after another. A convex polygon becomes a fan from its first corner. It
// overwrites corners.
func (m *Mesh) addPolygon(corners []int) {
	var normal Vec
	first := m.Vertices[corners[0]].Position
	for i := 2; i < len(corners); i++ {
		normal = normal.Add(m.Vertices[corners[i-1]].Position.Sub(first).Cross(m.Vertices[corners[i]].Position.Sub(first)))
	}
	// A polygon that crosses itself may have no ear. It gets a bounded search, and
	// then its corners are cut off as they come.
	tries, concave := 8*len(corners), false
	for i := 1; len(corners) > 3; {
		n := len(corners)
		i %= n
		ear := [3]int{corners[(i+n-1)%n], corners[i], corners[(i+1)%n]}
		if tries--; tries >= 0 && !m.isEar(ear, corners, normal) {
			i, concave = i+1, true
			continue
		}
		m.Triangles, corners = append(m.Triangles, ear), slices.Delete(corners, i, i+1)
		if concave {
			i += len(corners) - 1 // the corner before may have become an ear
		}
	}
	m.Triangles = append(m.Triangles, [3]int(corners))
}

// isEar reports whether a triangle turns the same way as its polygon, which has
// the given normal, and holds none of the polygon's other corners.
func (m *Mesh) isEar(ear [3]int, corners []int, normal Vec) bool {
	a, b, c := m.Vertices[ear[0]].Position, m.Vertices[ear[1]].Position, m.Vertices[ear[2]].Position
	// These point into the triangle from its three sides.
	ab, bc, ca := normal.Cross(b.Sub(a)), normal.Cross(c.Sub(b)), normal.Cross(a.Sub(c))
	if ab.Dot(c.Sub(b)) < 0 {
		return false
	}
	for _, i := range corners {
		p := m.Vertices[i].Position
		if ca.Dot(p.Sub(c)) >= 0 && ab.Dot(p.Sub(a)) >= 0 && bc.Dot(p.Sub(b)) >= 0 && p != a && p != b && p != c {
			return false
		}
	}
	return true
}
