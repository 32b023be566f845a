package mesh_test

import (
	"image"
	"math"
	"os"
	"testing"

	"github.com/gopsp/gopsp/engine/mesh"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/picturetest"
	"github.com/gopsp/gopsp/internal/reference"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// twist draws the tutorial's 8x8 nodes, which are those of m from (first, first).
func twist(m *mesh.Mesh, first int) *screen.Screen {
	cols, rows := m.Grid()
	for i := range cols * rows {
		m.SetOffset(i%cols, i/cols, geom.V(math.NaN(), 0)) // hidden
	}
	for row := range 8 {
		for col := range 8 {
			angle := 0.1 * geom.Hypot(float64(col-4), float64(row-4)) * 0.9132
			m.SetPosition(first+col, first+row, m.Center().Add(geom.V(float64(36*col-128), float64(36*row-128)).Rotate(-angle)))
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

// At the rim of a picture a PSP's filter mixes in texels from the opposite side,
// where gopsp's stays inside the quad.
func TestJGEsMeshTutorialIsWithin8LevelsOfAPSP(t *testing.T) {
	dir := reference.Path(t, "jge-tutorials", "10-distortion-mesh")
	psp := picturetest.Load(t, dir+"/screenshot.png")
	tex, err := screen.LoadTexture(os.DirFS(dir), "Res/texture.jpg")
	if err != nil {
		t.Fatal(err)
	}
	q := tex.Quad(0, 0, 256, 256)

	t.Run("inside the rim", func(t *testing.T) {
		s := twist(mesh.New(q, 8, 8), 0)
		points := over8(psp, s)
		t.Logf("%d pixels are more than 8 off", len(points))
		for _, p := range points {
			rim := false
			for i := range 9 {
				rim = rim || s.At(p.X-1+i%3, p.Y-1+i/3) == screen.Black
			}
			if !rim || s.At(p.X, p.Y) == screen.Black {
				t.Fatalf("%v is not on the rim", p)
			}
		}
	})
	t.Run("everywhere when the picture repeats", func(t *testing.T) {
		tiled := screen.NewOffscreen(768, 768)
		for i := range 9 {
			tiled.Draw(q, float64(i%3*256), float64(i/3*256))
		}
		s := twist(mesh.New(screen.NewTexture(tiled).Quad(0, 0, 768, 768), 22, 22), 7)
		if points := over8(psp, s); len(points) > 0 {
			t.Errorf("%d pixels are more than 8 off, the first at %v", len(points), points[0])
		}
	})
}
