// Models draws 3D between two layers of 2D: an island from an OBJ file, and a gull
// from an animated MD2. The direction buttons or the nub move the camera, and the
// gull glides while Cross is held.
package main

import (
	"embed"
	"errors"
	"math"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/scene3d"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
)

//go:generate go run ./sculpt

//go:embed res
var res embed.FS

type models struct {
	engine.Base
	scene scene3d.Scene

	island      *scene3d.Mesh
	gull        *scene3d.MD2
	flap, glide scene3d.Animation
	skin, water *screen.Texture
	sea, beam   *scene3d.Mesh

	seconds       float64
	gliding       bool
	orbit, height float64 // of the camera
}

func (m *models) Create(e *engine.Engine) error {
	var errs [4]error
	m.island, errs[0] = scene3d.LoadOBJ(e.Res(), "res/island.obj")
	m.gull, errs[1] = scene3d.LoadMD2(e.Res(), "res/gull.md2")
	m.skin, errs[2] = screen.LoadTexture(e.Res(), "res/gull.png")
	m.water, errs[3] = screen.LoadTexture(e.Res(), "res/sea.png")
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	m.flap, errs[0] = m.gull.Animation("flap")
	m.glide, errs[1] = m.gull.Animation("glide")
	m.flap.FPS = 10
	m.sea, m.beam, m.height = newSea(), newBeam(), 6
	return errors.Join(errs[:]...)
}

func (m *models) Update(e *engine.Engine) error {
	x, y := e.Input().Direction()
	m.orbit += float64(1.5 * x * e.Delta())
	m.height = geom.Clamp(m.height-float64(10*y*e.Delta()), 1, 20)
	m.gliding = e.Input().Held(buttons.Cross)
	m.seconds += e.Delta()
	return nil
}

func (m *models) Render(s *screen.Screen) {
	eye := geom.Polar(19, math.Pi/2-m.orbit)
	sc := &m.scene
	sc.Begin(s, scene3d.Camera{Eye: scene3d.V(eye.X, m.height, eye.Y), Target: scene3d.V(0, 3.6, 0), FOV: 0.8, Far: math.Inf(1)})
	m.drawSky(s, eye)

	s.SetFilter(screen.Linear)
	sc.Draw(m.island, nil)
	m.drawGull()

	// What is translucent comes last.
	sc.Push()
	sc.Translate(geom.Sin(m.seconds/2), -0.05, 0)
	sc.Draw(m.sea, m.water)
	sc.Pop()
	m.drawBeam(s)

	s.FillRect(0, 254, screen.Width, 18, screen.Black.Faded(0.45))
	font.Default().Draw(s, "Directions: look around    ×: glide", screen.Width/2, 255, font.Center)
}

// drawSky paints a gradient that ends on the horizon, wherever the camera puts that.
func (m *models) drawSky(s *screen.Screen, eye geom.Vec) {
	const zenith, rose, haze screen.Color = 0xFF2C3A78, 0xFFC87C8C, 0xFFFFC896
	_, horizon, _ := m.scene.Project(scene3d.V(-1e6*eye.X, 0, -1e6*eye.Y))
	s.Clear(zenith)
	s.FillGradient(0, horizon-130, screen.Width, 95, zenith, zenith, rose, rose)
	s.FillGradient(0, horizon-35, screen.Width, 35, rose, rose, haze, haze)
	s.FillRect(0, horizon, screen.Width, 2*screen.Height, haze)
}

func (m *models) drawGull() {
	pose := m.flap.Loop(m.seconds)
	if m.gliding {
		pose = m.glide.Loop(m.seconds)
	}
	sc := &m.scene
	sc.Push()
	sc.RotateY(float64(m.seconds/2) - 1)
	sc.Translate(0, 5.5, 10.5)
	sc.RotateX(-math.Pi/2 - 0.4) // stands an MD2 up, and leans it into the turn
	sc.Scale(0.8, 0.8, 0.8)
	sc.DrawMD2(m.gull, pose, m.skin)
	sc.Pop()
}

func (m *models) drawBeam(s *screen.Screen) {
	sc := &m.scene
	s.Push()
	s.SetBlend(screen.Additive())
	sc.Push()
	sc.Translate(0, 8.1, 0)
	sc.RotateY(0.8 - m.seconds)
	sc.Draw(m.beam, nil)
	sc.Pop()
	s.Pop()
}

var game = engine.Game{Name: "Models", Res: res, New: func() engine.App { return new(models) }}

func main() { launcher.Main(game) }
