package docs_test

import (
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/scene3d"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type turntable struct {
	engine.Base
	scene  scene3d.Scene
	island *scene3d.Mesh
	angle  float64
}

func (t *turntable) Create(e *engine.Engine) (err error) {
	t.island, err = scene3d.LoadOBJ(e.Res(), "res/island.obj")
	return err
}

func (t *turntable) Update(e *engine.Engine) error {
	t.angle += e.Delta()
	return nil
}

func (t *turntable) Render(s *screen.Screen) {
	s.Clear(screen.RGB(44, 58, 120))
	t.scene.Begin(s, scene3d.Camera{Eye: scene3d.V(0, 7, 11), Target: scene3d.V(0, 3, 0)})
	t.scene.RotateY(t.angle)
	t.scene.Draw(t.island, nil)
}

func TestTurntablePicture(t *testing.T) {
	p := gametest.Start(t, gameOf[turntable]("models"))
	p.Wait(1)
	p.Golden("turntable")
}
