// Package scene3d draws textured triangles and models in perspective, among the
// 2D drawing of a frame. It reads Wavefront OBJ files and Quake II's animated MD2.
//
// Space is right-handed: for the zero [Camera], x is right, y is up and z is towards
// the viewer. Angles are in radians. There is no lighting, so put the shading in a
// texture or in the colours of the vertices.
//
// Triangles go on the screen's display list, and are as exact as the rest of it:
// every machine draws the same pixels, and triangles that share an edge leave no gap
// and no pixel drawn twice. Any number is safe to pass. A triangle is left out if
// it has a NaN, a position beyond 1e100, or a corner over 2^26 texels from its
// texture's origin.
package scene3d

import (
	"github.com/gopsp/gopsp/internal/backstage"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Scene draws in 3D on a screen. Its zero value is ready for [Scene.Begin], and
// draws nothing until then. Keep one from frame to frame, and it does not allocate.
//
// The screen's clip, blend and filter apply, but not its transform. 2D drawing may
// come at any time: it covers what is there, and neither tests nor changes depths.
type Scene struct {
	state
	stack []state

	screen *screen.Screen // nil if nothing can be seen
	lens   lens

	// Scratch memory.
	points []point
	posed  []Vertex
}

// state is what Push saves.
type state struct {
	transform matrix // to the camera's space
	tint      screen.Color
	cull      Cull
}

// A Cull says which side of a triangle is not drawn. The front is the side from
// which its corners run anticlockwise.
type Cull uint8

// The ways to cull.
const (
	CullBack Cull = iota // the default
	CullFront
	CullNone
)

// Begin starts a picture on s, as c sees it. Call it in each Render. It resets the
// transform, the tint and the culling, forgets what was pushed, and empties the
// depth buffer, so nothing drawn before it hides what is drawn after.
func (sc *Scene) Begin(s *screen.Screen, c Camera) {
	backstage.Pen(s).List.ResetDepth()
	sc.state, sc.stack = state{transform: c.view(), tint: screen.White}, sc.stack[:0]
	sc.screen = nil
	if l, ok := c.lens(s.Bounds()); ok {
		sc.screen, sc.lens = s, l
	}
}

// Push saves the transform, the tint and the culling.
func (sc *Scene) Push() { sc.stack = append(sc.stack, sc.state) }

// Pop restores what the matching [Scene.Push] saved. Without one it does nothing.
func (sc *Scene) Pop() {
	if last := len(sc.stack) - 1; last >= 0 {
		sc.state, sc.stack = sc.stack[last], sc.stack[:last]
	}
}

// Translate moves the origin of later drawing to (x, y, z). As with the rotations
// and [Scene.Scale], the latest call acts on a model first.
func (sc *Scene) Translate(x, y, z float64) { sc.transform.origin = sc.transform.apply(Vec{x, y, z}) }

// RotateX turns later drawing about the x axis, from y towards z.
func (sc *Scene) RotateX(radians float64) {
	m := &sc.transform
	m.y, m.z = turn(m.y, m.z, radians)
}

// RotateY turns later drawing about the y axis, from z towards x.
func (sc *Scene) RotateY(radians float64) {
	m := &sc.transform
	m.z, m.x = turn(m.z, m.x, radians)
}

// RotateZ turns later drawing about the z axis, from x towards y.
func (sc *Scene) RotateZ(radians float64) {
	m := &sc.transform
	m.x, m.y = turn(m.x, m.y, radians)
}

// Scale multiplies the sizes and positions of later drawing. A negative factor
// mirrors, and the front of a triangle stays its front.
func (sc *Scene) Scale(x, y, z float64) {
	m := &sc.transform
	m.x, m.y, m.z = m.x.Scale(x), m.y.Scale(y), m.z.Scale(z)
}

// SetTint sets a colour that multiplies all later drawing, alpha included.
// [screen.White] changes nothing.
func (sc *Scene) SetTint(c screen.Color) { sc.tint = c }

// SetCull sets which side of later triangles is not drawn.
func (sc *Scene) SetCull(c Cull) { sc.cull = c }

// Project returns where on the screen p would be drawn, which may be outside the
// viewport. It reports false if p is not between the camera's Near and Far.
func (sc *Scene) Project(p Vec) (x, y float64, ok bool) {
	l := &sc.lens
	p = l.apply(sc.transform.apply(p))
	if sc.screen == nil || l.outside(p)&(tooNear|tooFar|invalid) != 0 {
		return 0, 0, false
	}
	return l.center.X + p.X/p.Z, l.center.Y + p.Y/p.Z, true
}
