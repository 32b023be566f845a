package scene3d_test

import (
	"image"
	"math"
	"testing"

	"github.com/gopsp/gopsp/engine/scene3d"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// The square camera puts (x, y, -32) at the pixel (32+x, 32-y).
func TestTransformsComposeAsInOpenGL(t *testing.T) {
	const quarter = math.Pi / 2
	for _, tt := range []struct {
		name string
		do   func(*scene3d.Scene)
		p    scene3d.Vec
		x, y float64
	}{
		{"x turns y to z", func(sc *scene3d.Scene) { sc.RotateX(quarter) }, scene3d.V(1, 16, 2), 34, 36},
		{"y turns z to x", func(sc *scene3d.Scene) { sc.RotateY(quarter) }, scene3d.V(0, 1, 5), 37, 31},
		{"z turns x to y", func(sc *scene3d.Scene) { sc.RotateZ(quarter) }, scene3d.V(5, 1, 0), 31, 27},
		{"the last call acts first", func(sc *scene3d.Scene) { sc.Scale(2, 3, 4); sc.Translate(1, 1, 4) }, scene3d.V(1, 0, 0), 40, 26},
		{"pop undoes", func(sc *scene3d.Scene) { sc.Push(); sc.Translate(9, 9, 9); sc.Pop() }, scene3d.V(1, 2, 0), 33, 30},
		{"a lone pop does nothing", (*scene3d.Scene).Pop, scene3d.V(1, 2, 0), 33, 30},
	} {
		_, sc := small(square)
		sc.Translate(0, 0, -32)
		tt.do(sc)
		if x, y, ok := sc.Project(tt.p); !ok || math.Abs(x-tt.x)+math.Abs(y-tt.y) > 1e-9 {
			t.Errorf("%s: got (%v, %v, %v), want (%v, %v)", tt.name, x, y, ok, tt.x, tt.y)
		}
	}
}

func TestWhereACameraSeesAPoint(t *testing.T) {
	v := scene3d.V
	for _, tt := range []struct {
		name   string
		camera scene3d.Camera
		p      scene3d.Vec
		x, y   float64 // zero if it is not seen
	}{
		{"from +x", scene3d.Camera{Eye: v(33, 0, 0), Target: v(1, 0, 0)}, v(1, 2, 3), 29, 30},
		{"straight down", scene3d.Camera{Eye: v(0, 32, 0)}, v(1, 0, 3), 33, 35},
		{"z is up", scene3d.Camera{Eye: v(0, -32, 0), Up: v(0, 0, 9)}, v(1, 0, 3), 33, 29},
		{"wide", scene3d.Camera{Aspect: 2}, v(8, 8, -32), 36, 24},
		{"in a viewport", scene3d.Camera{Viewport: image.Rect(32, 0, 64, 16)}, v(8, 8, -32), 50, 6},
		{"behind", scene3d.Camera{}, v(0, 0, 5), 0, 0},
		{"too near", scene3d.Camera{}, v(0, 0, -0.49), 0, 0},
		{"too far", scene3d.Camera{}, v(0, 0, -1001), 0, 0},
	} {
		tt.camera.FOV = square.FOV
		_, sc := small(tt.camera)
		if x, y, ok := sc.Project(tt.p); ok != (tt.x != 0) || math.Abs(x-tt.x)+math.Abs(y-tt.y) > 1e-9 {
			t.Errorf("%s: got (%v, %v, %v), want (%v, %v)", tt.name, x, y, ok, tt.x, tt.y)
		}
	}
}

func TestTheZeroCameraSees75Degrees(t *testing.T) {
	var sc scene3d.Scene
	sc.Begin(screen.New(), scene3d.Camera{})
	if x, y, _ := sc.Project(scene3d.V(0, math.Tan(37.5*math.Pi/180), -1)); x != 240 || math.Abs(y) > 1e-9 {
		t.Errorf("the top of the view is at (%v, %v), want (240, 0)", x, y)
	}
}
