package mesh_test

import (
	"image"
	"os"
	"testing"

	"github.com/gopsp/gopsp/engine/mesh"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/picturetest"
	"github.com/gopsp/gopsp/internal/reference"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// twist draws the tutorial's 8x8 nodes.
func twist(m *mesh.Mesh) *screen.Screen {
	for row := range 8 {
		for column := range 8 {
			angle := 0.1 * geom.Hypot(float64(column-4), float64(row-4)) * 0.9132
			m.SetPosition(column, row, m.Center().Add(geom.V(float64(36*column-128), float64(36*row-128)).Rotate(-angle)))
		}
	}
	s := screen.New()
	s.SetFilter(screen.Linear)
	corner := geom.V(240, 136).Sub(m.Center())
	m.Draw(s, corner.X, corner.Y)
	return s
}

// over8 returns the pixels, right of the tutorial's text, that have a channel more than 8 off.
func over8(want, got image.Image) (points []image.Point) {
	far := func(a, b uint32) bool { return max(a, b)>>8-min(a, b)>>8 > 8 }
	for y := range screen.Height {
		for x := 92; x < screen.Width; x++ {
			r0, g0, b0, _ := want.At(x, y).RGBA()
			r1, g1, b1, _ := got.At(x, y).RGBA()
			if far(r0, r1) || far(g0, g1) || far(b0, b1) {
				points = append(points, image.Pt(x, y))
			}
		}
	}
	return points
}

func TestJGEsMeshTutorialIsWithin8LevelsOfAPSP(t *testing.T) {
	dir := reference.Path(t, "jge-tutorials", "10-distortion-mesh")
	psp := picturetest.Load(t, dir+"/screenshot.png")
	tex, err := screen.LoadTexture(os.DirFS(dir), "Res/texture.jpg")
	if err != nil {
		t.Fatal(err)
	}
	if points := over8(psp, twist(mesh.New(tex.Quad(0, 0, 256, 256).Wrapped(), 8, 8))); len(points) > 0 {
		t.Errorf("%d pixels are more than 8 off, the first at %v", len(points), points[0])
	}
}
