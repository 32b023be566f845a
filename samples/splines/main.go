// Splines flies a squadron round a closed path at an even speed. The d-pad or the
// nub moves a ring, which lights the planes that it touches; Circle hides the path.
package main

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/collide"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/spline"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const (
	planes = 9
	gap    = 38  // pixels between planes
	speed  = 150 // pixels a second

	gold screen.Color = 0xFFFFC850
	ice  screen.Color = 0xFF8CDCFF
)

var (
	waypoints = []geom.Vec{
		{X: 50, Y: 120}, {X: 120, Y: 45}, {X: 235, Y: 120}, {X: 350, Y: 205}, {X: 435, Y: 140},
		{X: 385, Y: 45}, {X: 300, Y: 65}, {X: 205, Y: 195}, {X: 100, Y: 210},
	}
	wings = []geom.Vec{{X: 14}, {X: -10, Y: 10}, {X: -5}, {X: -10, Y: -10}} // facing right, which is heading 0
)

type flight struct {
	engine.Base
	path     *spline.Spline
	distance float64 // flown by the leader
	ring     collide.Circle
	hidden   bool
}

func newFlight() engine.App {
	return &flight{path: spline.Loop(waypoints...), ring: collide.Circle{Center: geom.V(250, 135), Radius: 30}}
}

func (f *flight) Update(e *engine.Engine) error {
	in := e.Input()
	f.distance += float64(speed * e.Delta())
	f.ring.Center = f.ring.Center.Add(geom.V(in.Direction()).Scale(speed * e.Delta())).Clamp(geom.XYWH(0, 0, screen.Width, screen.Height))
	if in.Clicked(buttons.Circle) {
		f.hidden = !f.hidden
	}
	return nil
}

func (f *flight) Render(s *screen.Screen) {
	s.FillGradient(0, 0, screen.Width, screen.Height, 0xFF0A1030, 0xFF0A1030, 0xFF30245A, 0xFF123C64)
	if !f.hidden {
		f.path.Draw(s, 0x608CDCFF)
		for _, p := range waypoints {
			s.StrokeCircle(p.X, p.Y, 4, ice)
		}
	}
	s.FillCircle(f.ring.Center.X, f.ring.Center.Y, f.ring.Radius, 0x20FFC850)
	s.StrokeCircle(f.ring.Center.X, f.ring.Center.Y, f.ring.Radius, gold)
	for i := range planes {
		f.drawPlane(s, f.distance-float64(i*gap))
	}
	font.Default().Tinted(ice).Draw(s, "D-pad: move the ring    Circle: path", 240, 248, font.Center)
}

func (f *flight) drawPlane(s *screen.Screen, distance float64) {
	at, color := f.path.At(distance), ice
	if collide.Circles(f.ring, collide.Circle{Center: at, Radius: 10}) {
		color = gold
	}
	for i := range 5 {
		puff := f.path.At(distance - float64(9+3*i))
		s.FillCircle(puff.X, puff.Y, 2, screen.ARGB(uint8(200-40*i), 255, 140, 90))
	}
	s.Push()
	s.Translate(at.X, at.Y)
	s.Rotate(f.path.Heading(distance))
	s.FillPolygon(wings, color)
	s.FillPolygon(wings[:3], 0x50000030)
	s.Pop()
}

var game = engine.Game{Name: "Splines", New: newFlight}

func main() { launcher.Main(game) }
