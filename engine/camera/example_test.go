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

// With Slack, a hero can take a few steps before the world scrolls. With Lag, the camera then
// catches up gently.
func ExampleCamera_Follow() {
	cam := camera.Camera{Slack: geom.V(20, 10), Lag: 0.25}
	cam.LookAt(geom.V(500, 500)) // where the level begins

	for _, hero := range []geom.Vec{geom.V(515, 500), geom.V(600, 500)} {
		for range 3 {
			cam.Follow(hero, 0.25)
			fmt.Println("hero", hero.X, "camera", cam.View().Center().X)
		}
	}
	// Output:
	// hero 515 camera 500
	// hero 515 camera 500
	// hero 515 camera 500
	// hero 600 camera 551
	// hero 600 camera 569
	// hero 600 camera 576
}

// A camera that stands still follows a fixed point, so that its shake runs.
func ExampleCamera_Shake() {
	var cam camera.Camera
	room := geom.V(240, 136)

	cam.Shake(6, 0.1) // something explodes
	for frame := range 7 {
		cam.Follow(room, 1.0/60)
		if cam.ToScreen(room) != room {
			fmt.Println("frame", frame, "shakes")
		}
	}
	// Output:
	// frame 0 shakes
	// frame 1 shakes
	// frame 2 shakes
	// frame 3 shakes
	// frame 4 shakes
}

// A game finds what is under a cursor that it draws on the screen.
func ExampleCamera_ToWorld() {
	cam := camera.Camera{Zoom: 2}
	cam.LookAt(geom.V(1000, 500))

	cursor := geom.V(260, 136) // 20 pixels right of the middle
	fmt.Println(cam.ToWorld(cursor))
	// Output: {1010 500}
}

// A picture 15 pixels wide has its centre in the middle of a pixel. Drawn at Snap of the hero's
// position, it stays at exactly one place on the screen as he walks.
func ExampleCamera_Snap() {
	s := screen.New()
	picture := screen.NewOffscreen(15, 15).Quad().WithHotSpot(7.5, 7.5)
	var cam camera.Camera

	for hero := geom.V(500, 300); hero.X < 501; hero.X += 0.4 {
		cam.Follow(hero, 1.0/60)
		at := cam.Snap(hero)

		s.Push()
		cam.Apply(s)
		s.Draw(picture, at.X, at.Y)
		s.Pop()
		fmt.Printf("%.1f, snapped %.1f\n", cam.ToScreen(hero).X, cam.ToScreen(at).X)
	}
	// Output:
	// 240.0, snapped 240.0
	// 240.4, snapped 240.0
	// 239.8, snapped 240.0
}
