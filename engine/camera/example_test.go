package camera_test

import (
	"fmt"

	"github.com/gopsp/gopsp/engine/camera"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func Example() {
	s, hero := screen.New(), geom.V(300.5, 20)

	cam := camera.Camera{Bounds: geom.XYWH(0, 0, 800, 600), Zoom: 2}

	// In Update, once the hero has moved:
	cam.Follow(hero, 1.0/60)

	// In Render:
	s.Push()
	cam.Apply(s)
	s.FillCircle(hero.X, hero.Y, 8, screen.White)
	s.Pop()

	fmt.Println(cam.ToScreen(hero), cam.View())
	// Output: {240 40} {{180.5 0} {420.5 136}}
}
