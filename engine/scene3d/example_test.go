package scene3d_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/scene3d"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func Example() {
	res := fstest.MapFS{"sign.obj": {Data: []byte("v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n")}}
	sign, err := scene3d.LoadOBJ(res, "sign.obj")
	if err != nil {
		log.Fatal(err)
	}

	s := screen.New()
	var sc scene3d.Scene
	sc.Begin(s, scene3d.Camera{Eye: scene3d.V(0, 1, 4)})
	sc.RotateY(0.5)
	sc.SetTint(screen.RGB(255, 200, 0))
	sc.Draw(sign, nil)

	x, y, _ := sc.Project(scene3d.V(0, 0, 0))
	fmt.Printf("%08X at (%.0f, %.0f)\n", s.At(int(x), int(y)), x, y)
	// Output: FFFFC800 at (240, 136)
}

func ExampleAnimation_Loop() {
	run := scene3d.Animation{First: 40, Frames: 6, FPS: 10}
	fmt.Printf("%+v\n", run.Loop(0.55))
	// Output: {From:45 To:40 Mix:0.5}
}
