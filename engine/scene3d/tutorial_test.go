package scene3d_test

import (
	"math"
	"os"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine/scene3d"
	"github.com/gopsp/gopsp/internal/picturetest"
	"github.com/gopsp/gopsp/internal/reference"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// primer loads JGE's 3D tutorial, and returns what draws it turned by an angle.
func primer(t testing.TB) func(s *screen.Screen, angle float64) {
	res := os.DirFS(reference.Path(t, "jge-tutorials", "09-3d-primer", "Res"))
	texture := func(name string) *screen.Texture { return must(screen.LoadTexture(res, name))(t) }
	background, skin := texture("bg.png").Quad(0, 0, 480, 272), texture("abarlith.png")
	steel, box := texture("weapon.png"), texture("box.png")
	body, weapon := must(scene3d.LoadMD2(res, "tris.md2"))(t), must(scene3d.LoadMD2(res, "weapon.md2"))(t)

	var cube scene3d.Mesh
	for i, signs := range strings.Fields(`
		-++ +++ ++- -+-   +-+ +++ -++ --+   ++- +++ +-+ +--
		--+ -++ -+- ---   +-+ --+ --- +--   ++- +-- --- -+-`) {
		at := func(axis int) float64 { return map[byte]float64{'-': -5, '+': 5}[signs[axis]] }
		uv := [4][2]float64{{0, 0}, {1, 0}, {1, 1}, {0, 1}}[i%4]
		cube.Vertices = append(cube.Vertices, scene3d.Vertex{Position: scene3d.V(at(0), at(1), at(2)), U: uv[0], V: uv[1], Color: screen.White})
		if i%4 == 0 {
			cube.Triangles = append(cube.Triangles, [3]int{i, i + 1, i + 2}, [3]int{i + 2, i + 3, i})
		}
	}

	var sc scene3d.Scene
	return func(s *screen.Screen, angle float64) {
		s.Reset()
		s.SetFilter(screen.Linear)
		s.Draw(background, 0, 0)
		sc.Begin(s, scene3d.Camera{FOV: math.Pi / 3, Aspect: 16.0 / 9})
		sc.Push()
		sc.Translate(30, 0, -60)
		sc.RotateX(-math.Pi / 2)
		sc.RotateZ(angle)
		pose := scene3d.Pose{From: 30, To: 31, Mix: 0.96}
		sc.DrawMD2(body, pose, skin)
		sc.DrawMD2(weapon, pose, steel)
		sc.Pop()
		sc.Translate(-15, 0, -30)
		sc.RotateX(angle)
		sc.RotateY(-angle)
		sc.RotateZ(angle)
		sc.Draw(&cube, box)
	}
}

// must fails a test if the call that gives its arguments does.
func must[T any](v T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

// primerAngle is the angle in the tutorial's screenshot.
const primerAngle = 5.667

func TestJGEsPrimerIsCloseToAPSPsScreenshot(t *testing.T) {
	s := screen.New()
	primer(t)(s, primerAngle)
	want := picturetest.Load(t, reference.Path(t, "jge-tutorials", "09-3d-primer", "screenshot.png"))
	far := 0
	for y := range screen.Height {
		for x := range screen.Width {
			r, g, b, _ := want.At(x, y).RGBA()
			if distance(screen.RGB(uint8(r>>8), uint8(g>>8), uint8(b>>8)), s.At(x, y).(screen.Color)) > 8 {
				far++
			}
		}
	}
	t.Logf("%d pixels are more than 8 levels off", far)
	if far > 1500 {
		t.Error("want at most 1500")
	}
}

// distance returns the greatest difference in a channel of two colours.
func distance(a, b screen.Color) (d int) {
	for shift := 0; shift < 32; shift += 8 {
		diff := int(a>>shift&255) - int(b>>shift&255)
		d = max(d, diff, -diff)
	}
	return d
}

func BenchmarkPrimer(b *testing.B) {
	draw, s := primer(b), screen.New()
	benchmarkFrames(b, s, func() { draw(s, primerAngle) })
}

// benchmarkFrames measures a frame whose pixels are made, and one that nobody looks at.
func benchmarkFrames(b *testing.B, s *screen.Screen, draw func()) {
	for _, name := range []string{"drawn", "unseen"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			draw()
			s.Flush()
			for b.Loop() {
				if draw(); name == "drawn" {
					s.Flush()
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*60/float64(b.N), "frames/op")
		})
	}
}
