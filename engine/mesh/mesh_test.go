package mesh_test

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine/mesh"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/picture"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func Example() {
	s := screen.New()
	flag := screen.NewTexture(image.NewGray(image.Rect(0, 0, 120, 80))).Quad(0, 0, 120, 80)

	m := mesh.New(flag, 5, 3)
	m.SetOffset(4, 0, geom.V(-6, 10)) // the top right corner droops
	m.SetColor(4, 0, screen.RGB(128, 128, 128))
	m.Draw(s, 180, 96)

	fmt.Println(m.Rest(4, 0), m.Position(4, 0))
	// Output: {120 0} {114 10}
}

// pattern returns 60x40 texels, all different, from the middle of a texture.
func pattern() screen.Quad {
	s := screen.NewOffscreen(80, 60)
	for i := range 80 * 60 {
		s.Set(i%80, i/80, screen.RGB(uint8(i%80*3), uint8(i/80*4), 99))
	}
	return screen.NewTexture(s).Quad(7, 9, 60, 40)
}

func same(t *testing.T, m *mesh.Mesh, draw func(*screen.Screen)) {
	t.Helper()
	got, want := screen.New(), screen.New()
	m.Draw(got, 30, 20)
	draw(want)
	if diff := picture.Compare(want.Image(), got.Image()); diff.Pixels > 0 {
		t.Error(diff)
	}
}

func TestMeshAtRestIsItsQuad(t *testing.T) {
	// A translucent tint shows any pixel that two cells both draw.
	for _, q := range []screen.Quad{pattern(), pattern().FlippedX().Tinted(0x80FF8040), {}} {
		for _, n := range []int{2, 8, 33} {
			m := mesh.New(screen.Quad{}, n, n+1)
			m.SetOffset(1, 1, geom.V(9, 9))
			m.SetColor(0, 1, screen.Black)
			m.Reset()
			m.SetQuad(q)
			same(t, m, func(s *screen.Screen) { s.Draw(q, 30, 20) })
		}
	}
}

func TestCellIsAFourCornerQuad(t *testing.T) {
	q, m := pattern(), mesh.New(pattern(), 2, 2)
	m.SetOffset(1, 0, geom.V(15, -5))
	m.SetPosition(0, 1, geom.V(-10, 70))
	m.SetColor(1, 1, 0x80FF0000)
	same(t, m, func(s *screen.Screen) {
		s.DrawCorners(q, screen.Corner{X: 30, Y: 20, Color: screen.White}, screen.Corner{X: 105, Y: 15, Color: screen.White},
			screen.Corner{X: 90, Y: 60, Color: 0x80FF0000}, screen.Corner{X: 20, Y: 90, Color: screen.White})
	})
	if got := m.Color(1, 1); got != 0x80FF0000 {
		t.Errorf("colour is %#x", got)
	}
}

func TestNodesOutsideTheGridAreIgnored(t *testing.T) {
	m := mesh.New(pattern(), 3, 2)
	for _, n := range []image.Point{{-1, 1}, {3, 0}, {0, -1}, {0, 2}} {
		m.SetPosition(n.X, n.Y, geom.V(9, 9))
		m.SetColor(n.X, n.Y, screen.Black)
		if m.Position(n.X, n.Y) != (geom.Vec{}) || m.Color(n.X, n.Y) != 0 {
			t.Errorf("node %v is not zero", n)
		}
	}
	same(t, m, func(s *screen.Screen) { s.Draw(pattern(), 30, 20) })
	same(t, new(mesh.Mesh), func(*screen.Screen) {})
}

func TestNaNNodeHidesOnlyItsTriangles(t *testing.T) {
	m, s := mesh.New(pattern(), 3, 3), screen.New()
	m.SetOffset(0, 0, geom.V(math.NaN(), 0))
	m.Draw(s, 0, 0)
	if s.At(2, 2) != screen.Black || s.At(28, 18) == screen.Black {
		t.Errorf("the first cell's triangles are %#x and %#x", s.At(2, 2), s.At(28, 18))
	}
}

func TestImpossibleGridPanicsWithItsSize(t *testing.T) {
	for _, n := range []image.Point{{1, 5}, {5, -1}, {1025, 2}} {
		func() {
			defer func() {
				if got, want := fmt.Sprint(recover()), fmt.Sprintf("%dx%d nodes", n.X, n.Y); !strings.Contains(got, want) {
					t.Errorf("panic is %q, want %q in it", got, want)
				}
			}()
			mesh.New(screen.Quad{}, n.X, n.Y)
		}()
	}
}

func TestFrameAllocatesNothing(t *testing.T) {
	m, s := mesh.New(pattern(), 8, 8), screen.New()
	if n := testing.AllocsPerRun(20, func() {
		s.Clear(screen.Black)
		m.SetPosition(3, 3, geom.V(20, 20))
		m.SetColor(3, 3, screen.Black)
		m.Draw(s, 0, 0)
		s.Flush()
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
