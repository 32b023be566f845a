package scene3d_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gopsp/gopsp/engine/scene3d"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/alloctest"
	"github.com/gopsp/gopsp/internal/backstage"
	screen "github.com/gopsp/gopsp/screen480x272"
)

var red, green, blue = screen.RGB(255, 0, 0), screen.RGB(0, 255, 0), screen.RGB(0, 0, 255)

// square is a camera with a right angle of view: on a square screen, a point as far
// to the side as it is ahead lies on the edge.
var square = scene3d.Camera{FOV: math.Pi / 2}

// small returns a black screen of 64 by 64 pixels, and a scene begun on it.
func small(c scene3d.Camera) (*screen.Screen, *scene3d.Scene) {
	s, sc := screen.NewOffscreen(64, 64), new(scene3d.Scene)
	s.Clear(screen.Black)
	sc.Begin(s, c)
	return s, sc
}

// quad returns a mesh of four corners, given anticlockwise from the texture's bottom left.
func quad(c screen.Color, p ...scene3d.Vec) *scene3d.Mesh {
	return &scene3d.Mesh{
		Vertices:  []scene3d.Vertex{{p[0], 0, 1, c}, {p[1], 1, 1, c}, {p[2], 1, 0, c}, {p[3], 0, 0, c}},
		Triangles: [][3]int{{0, 1, 2}, {0, 2, 3}},
	}
}

// wall returns a square that faces the zero camera at a distance.
func wall(c screen.Color, half, distance float64) *scene3d.Mesh {
	at := func(x, y float64) scene3d.Vec { return scene3d.V(x, y, -distance) }
	return quad(c, at(-half, -half), at(half, -half), at(half, half), at(-half, half))
}

func newTexture(w, h int, at func(x, y int) screen.Color) *screen.Texture {
	s := screen.NewOffscreen(w, h)
	for i := range w * h {
		s.Set(i%w, i/w, at(i%w, i/w))
	}
	return screen.NewTexture(s)
}

// count returns how many pixels of s have a colour.
func count(s *screen.Screen, c screen.Color) (n int) {
	for y := range s.Bounds().Dy() {
		for x := range s.Bounds().Dx() {
			if s.At(x, y) == c {
				n++
			}
		}
	}
	return n
}

// within returns a number from -limit to limit.
func within(r *rand.Rand, limit float64) float64 { return geom.Lerp(-limit, limit, r.Float64()) }

// From inside a closed surface, each pixel sees exactly one triangle.
func TestSharedEdgesLeaveNoGapAndNoDoubledPixel(t *testing.T) {
	for _, tt := range []struct {
		name   string
		radii  scene3d.Vec
		splits int
		camera scene3d.Camera
	}{
		{"small triangles", scene3d.V(9, 9, 9), 4, square},
		{"through the near plane", scene3d.V(2, 2, 40), 1, square},
		{"eight triangles", scene3d.V(3, 5, 90), 0, square},
		{"far off the screen", scene3d.V(1e7, 3, 1e7), 1, scene3d.Camera{Near: 1e-4, Far: math.Inf(1)}},
		{"narrow view", scene3d.V(9, 9, 9), 0, scene3d.Camera{FOV: 1e-4}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			// Each triangle is given a depth buffer of its own, which cannot hide a doubling.
			r, once := rand.New(rand.NewPCG(1, 2)), screen.RGB(10, 10, 10)
			triangles := ball(tt.splits)
			tt.camera.Viewport = image.Rect(0, 0, 65, 65) // centred on a pixel
			for run := range 120 >> tt.splits {
				s, sc := small(tt.camera)
				s.SetBlend(screen.Additive())
				// Straight views put edges and corners exactly on the centres of pixels.
				x, y := float64(run)*math.Pi/2, float64(run/4)*math.Pi/2
				if run >= 3 {
					x, y = within(r, 4), within(r, 4)
				}
				for _, tri := range triangles {
					sc.Begin(s, tt.camera)
					sc.SetCull(scene3d.CullFront)
					sc.RotateX(x)
					sc.RotateY(y)
					sc.Scale(tt.radii.X, tt.radii.Y, tt.radii.Z)
					sc.DrawTriangle(scene3d.Vertex{Position: tri[0], Color: once}, scene3d.Vertex{Position: tri[1], Color: once}, scene3d.Vertex{Position: tri[2], Color: once}, nil)
				}
				if n := count(s, once); n != 64*64 {
					gaps := count(s, screen.Black)
					t.Fatalf("run %d: %d gaps and %d doubled pixels", run, gaps, 64*64-n-gaps)
				}
			}
		})
	}
}

// ball returns an octahedron that is rounded by splitting each triangle in four.
func ball(splits int) (triangles [][3]scene3d.Vec) {
	if splits == 0 {
		ring := []scene3d.Vec{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1}}
		for i := range 4 {
			triangles = append(triangles, [3]scene3d.Vec{ring[i], ring[i+1], {Z: 1}}, [3]scene3d.Vec{ring[i+1], ring[i], {Z: -1}})
		}
		return triangles
	}
	for _, p := range ball(splits - 1) {
		a, b, c := p[0].Add(p[1]).Normalize(), p[1].Add(p[2]).Normalize(), p[2].Add(p[0]).Normalize()
		triangles = append(triangles, [][3]scene3d.Vec{{p[0], a, c}, {p[1], b, a}, {p[2], c, b}, {a, b, c}}...)
	}
	return triangles
}

// The model follows the ray of each pixel to a floor that starts behind the eye.
func TestTexturesAndColoursAreInPerspective(t *testing.T) {
	const half, near, far = 8, 1.5, 7
	ramp := newTexture(256, 256, func(x, y int) screen.Color { return screen.RGB(uint8(x), uint8(y), 255) })
	for name, texture := range map[string]*screen.Texture{"texture": ramp, "colours": nil} {
		floor := quad(screen.White, scene3d.V(-half, -1, half), scene3d.V(half, -1, half), scene3d.V(half, -1, -half), scene3d.V(-half, -1, -half))
		if texture == nil {
			for i, v := range floor.Vertices {
				floor.Vertices[i].Color = screen.RGB(uint8(v.U*255), uint8(v.V*255), 255)
			}
		}
		s, sc := small(scene3d.Camera{FOV: math.Pi / 2, Near: near, Far: far})
		sc.Draw(floor, texture)
		for i := range 64 * 64 {
			x, y := i%64, i/64
			ahead := 32 / (float64(y) - 31.5)
			right := float64((float64(x) - 31.5) / 32 * ahead)
			want := screen.Black
			if ahead >= near && ahead <= far {
				want = screen.RGB(uint8((right+half)*16), uint8((half-ahead)*16), 255)
			}
			if got := s.At(x, y).(screen.Color); distance(got, want) > 2 {
				t.Fatalf("%s: pixel (%d, %d) is %08X, want %08X", name, x, y, got, want)
			}
		}
	}
}

func TestTexturesRepeat(t *testing.T) {
	colors := []screen.Color{red, green, blue}
	s, sc := small(square)
	m := wall(screen.White, 1, 1)
	for i, v := range m.Vertices {
		m.Vertices[i].U = (float64(v.U*64) - 30) / 3
	}
	sc.Draw(m, newTexture(3, 1, func(x, _ int) screen.Color { return colors[x] }))
	for x := range 64 {
		if got := s.At(x, 20); got != colors[x%3] {
			t.Fatalf("column %d is %08X, want %08X", x, got, colors[x%3])
		}
	}
}

func TestWhatANearWallHides(t *testing.T) {
	clearTexture := newTexture(1, 1, func(int, int) screen.Color { return 0 })
	for _, tt := range []struct {
		name    string
		texture *screen.Texture // of the near, red wall
		between func(*screen.Screen, *scene3d.Scene)
		far     float64 // the distance of the green wall that is drawn last
		want    screen.Color
	}{
		{"a farther one", nil, nil, 3, red},
		{"not a nearer one", nil, nil, 1, green},
		{"not one as near", nil, nil, 2, green},
		{"nothing where it is transparent", clearTexture, nil, 3, green},
		{"after a flush", nil, func(s *screen.Screen, _ *scene3d.Scene) { s.Flush() }, 3, red},
		{"after 2D covers every pixel", nil, func(s *screen.Screen, _ *scene3d.Scene) { s.FillRect(0, 0, 64, 64, blue) }, 3, blue},
		{"after the list overflows", nil, func(_ *screen.Screen, sc *scene3d.Scene) {
			speck := wall(blue, 0.1, 2.5)
			for range 20_000 {
				sc.Draw(speck, nil)
			}
		}, 3, red},
		{"nothing after Clear", nil, func(s *screen.Screen, _ *scene3d.Scene) { s.Clear(blue) }, 3, green},
		{"nothing in the next frame", nil, func(s *screen.Screen, _ *scene3d.Scene) { s.Reset() }, 3, green},
		{"nothing after Begin", nil, func(s *screen.Screen, sc *scene3d.Scene) { sc.Begin(s, square) }, 3, green},
	} {
		for _, looked := range []bool{false, true} {
			s, sc := small(square)
			if sc.Draw(wall(red, 9, 2), tt.texture); looked {
				s.Flush()
			}
			if tt.between != nil {
				tt.between(s, sc)
			}
			sc.Draw(wall(green, 9, tt.far), nil)
			if n := count(s, tt.want); n != 64*64 {
				t.Errorf("%s, looked at: %v: only %d pixels are %08X", tt.name, looked, n, tt.want)
			}
		}
	}
}

func TestABackgroundDropsTheFrameBefore(t *testing.T) {
	s, sc := small(square)
	sc.Draw(wall(red, 1, 2), nil)
	s.Reset()
	s.FillRect(0, 0, 64, 64, blue)
	if n := backstage.Pen(s).List.Pending(); n != 1 {
		t.Errorf("%d commands are pending, want 1", n)
	}
}

func TestCullHidesOneSideEvenOfAMirroredModel(t *testing.T) {
	for _, size := range []float64{2, 1e6} { // the larger is clipped
		for _, cull := range []scene3d.Cull{scene3d.CullBack, scene3d.CullFront, scene3d.CullNone} {
			for i := range 4 {
				turned, mirrored := i&1 != 0, i&2 != 0
				s, sc := small(square)
				sc.SetCull(cull)
				sc.Translate(0, 0, -1)
				if turned {
					sc.RotateY(math.Pi)
				}
				if mirrored {
					sc.Scale(-1, 1, 1)
				}
				sc.Draw(wall(red, size, 0), nil)
				want := cull == scene3d.CullNone || turned == (cull == scene3d.CullFront)
				if got := s.At(9, 9) == red; got != want {
					t.Errorf("size %g, cull %d, turned %v, mirrored %v: drawn is %v", size, cull, turned, mirrored, got)
				}
			}
		}
	}
}

func TestClipAndViewportConfineDrawing(t *testing.T) {
	s, sc := small(scene3d.Camera{Viewport: image.Rect(32, -10, 100, 40)})
	s.SetClip(0, 10, 50, 64)
	sc.SetTint(green)
	sc.Draw(wall(screen.White, 99, 1), nil)
	if n := count(s, green); n != 18*30 || s.At(32, 10) != green || s.At(49, 39) != green {
		t.Errorf("%d pixels are drawn, want the 18 by 30 from (32, 10)", n)
	}
}

func TestNumbersOutOfRangeDrawNothing(t *testing.T) {
	for _, bad := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e300, -1e300} {
		for field := range 5 {
			s, sc := small(square)
			v := wall(red, 1, 2).Vertices
			*[]*float64{&v[0].Position.X, &v[0].Position.Y, &v[0].Position.Z, &v[0].U, &v[0].V}[field] = bad
			sc.DrawTriangle(v[0], v[1], v[2], newTexture(1, 1, func(int, int) screen.Color { return red }))
			if n := count(s, screen.Black); n != 64*64 {
				t.Errorf("with %g in field %d, %d pixels are drawn", bad, field, 64*64-n)
			}
		}
	}
	nan := math.NaN()
	for _, c := range []scene3d.Camera{
		{FOV: 60}, {FOV: -1}, {FOV: nan}, {Near: -1}, {Near: nan}, {Far: nan}, {Near: 5, Far: 1}, {Aspect: -1}, {Aspect: nan},
		{Eye: scene3d.V(nan, 0, 0)}, {Viewport: image.Rect(70, 0, 99, 9)},
	} {
		s, sc := small(c)
		if sc.Draw(wall(red, 9, 2), nil); count(s, red) != 0 {
			t.Errorf("%+v sees something", c)
		}
	}
}

func TestAHugeWallFillsTheScreen(t *testing.T) {
	for half := 10.0; half < 1e15; half *= 10 {
		s, sc := small(square)
		if sc.Draw(wall(red, half, 2), nil); count(s, red) != 64*64 {
			t.Errorf("a wall that reaches %g covers %d pixels", half, count(s, red))
		}
	}
}

// scribble makes random 2D and 3D calls, some with wild numbers. It calls between
// after each.
func scribble(s *screen.Screen, seed uint64, between func()) {
	r := rand.New(rand.NewPCG(seed, 0))
	color := func() screen.Color { return screen.Color(r.Uint32()) | screen.Color(r.IntN(2))*screen.Black }
	number := func(limit float64) float64 {
		if r.IntN(40) == 0 {
			limit = []float64{0, 1e-300, 1e4, 1e9, 1e30, 1e99, 1e308, math.NaN()}[r.IntN(8)]
		}
		return within(r, limit)
	}
	textures := []*screen.Texture{
		nil, newTexture(0, 0, nil),
		newTexture(8, 4, func(int, int) screen.Color { return color() | screen.Black }),
		newTexture(5, 7, func(int, int) screen.Color { return color() * screen.Color(r.IntN(2)) }),
	}
	var sc scene3d.Scene
	sc.Begin(s, scene3d.Camera{Eye: scene3d.V(0, 0, 4), Far: 6})
	for range 60 {
		switch r.IntN(24) {
		case 0:
			s.FillRect(0, 0, 999, 999, color())
		case 1:
			s.FillTriangle(screen.Vertex{Color: color()}, screen.Vertex{X: 30, Color: color()}, screen.Vertex{Y: 30, Color: color()})
		case 2:
			sc.Begin(s, scene3d.Camera{Eye: scene3d.V(number(3), number(3), 4), Far: math.Inf(1)})
		case 3, 4:
			s.SetBlend([]screen.Blend{{}, {}, screen.Additive(), {Op: screen.OpAbsDiff}}[r.IntN(4)])
		case 5, 6:
			s.SetFilter(screen.Filter(r.IntN(2)))
		case 7:
			sc.RotateX(within(r, 4))
			sc.RotateZ(within(r, 4))
		case 8:
			sc.SetCull(scene3d.Cull(r.IntN(3)))
		default:
			var v [3]scene3d.Vertex
			mode, flat := r.IntN(4), color()
			for i := range v {
				c := []screen.Color{screen.White, flat, color(), color() | screen.Black}[mode]
				v[i] = scene3d.Vertex{Position: scene3d.V(number(5), number(5), number(5)), U: number(2), V: number(2), Color: c}
			}
			sc.DrawTriangle(v[0], v[1], v[2], textures[r.IntN(len(textures))])
		}
		between()
	}
}

// The reference also draws after every call, so this shows that deferring changes nothing.
func TestFastRendererMatchesTheReference(t *testing.T) {
	for seed := range uint64(200) {
		fast, slow := screen.NewOffscreen(47, 33), screen.NewOffscreen(47, 33)
		if seed%4 != 0 {
			fast.Clear(blue)
			slow.Clear(blue)
		}
		backstage.Pen(slow).List.Reference = true
		scribble(fast, seed, func() {})
		scribble(slow, seed, slow.Flush)
		if !bytes.Equal(fast.Image().Pix, slow.Image().Pix) {
			t.Fatalf("the pictures of seed %d differ", seed)
		}
	}
}

// The sum pins the bytes that the other tests find right, for scripts/cross-test.sh.
func TestEveryMachineDrawsTheSameBytes(t *testing.T) {
	sum, model := sha256.New(), loadMD2(t, md2("a1", "a2"))
	for seed := range uint64(40) {
		s, sc := small(scene3d.Camera{Eye: scene3d.V(3, 5, 17)})
		scribble(s, seed, func() {})
		sc.DrawMD2(model, scene3d.Animation{Frames: 2}.Loop(float64(seed)/7), nil)
		sum.Write(s.Image().Pix)
	}
	const want = "f46bfa819a36dfb2"
	if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != want {
		t.Errorf("the sum is %s, want %s", got, want)
	}
}

func TestASteadyFrameDoesNotAllocate(t *testing.T) {
	s, sc := small(square)
	model, clipped := loadMD2(t, md2("a1")), wall(red, 1e6, 50)
	frame := func() {
		sc.Begin(s, square)
		sc.Push()
		sc.Translate(0, 0, -20)
		sc.DrawMD2(model, scene3d.Pose{}, nil)
		sc.Pop()
		sc.Draw(clipped, nil)
		sc.DrawTriangle(clipped.Vertices[0], clipped.Vertices[1], clipped.Vertices[2], nil)
		s.Flush()
	}
	if n := testing.AllocsPerRun(5, frame); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestOnly3DAllocatesADepthBuffer(t *testing.T) {
	const buffer = 4 * screen.Width * screen.Height
	s := screen.New()
	flat := alloctest.Measure(func() {
		s.Reset()
		s.Clear(red)
		s.FillCircle(9, 9, 9, blue)
		s.Flush()
	}).Allocated
	deep := alloctest.Measure(func() {
		var sc scene3d.Scene
		sc.Begin(s, square)
		sc.Draw(wall(red, 1, 2), nil)
		s.Flush()
	}).Allocated
	if flat > buffer/10 || deep < buffer {
		t.Errorf("2D allocates %d bytes and 3D %d; a depth buffer is %d", flat, deep, buffer)
	}
}

func BenchmarkWholeScreen(b *testing.B) {
	texture := newTexture(256, 256, func(x, y int) screen.Color { return screen.RGB(uint8(x), uint8(y), 0) })
	for filter, name := range []string{screen.Nearest: "nearest", screen.Linear: "linear"} {
		b.Run(name, func(b *testing.B) {
			s, m := screen.New(), wall(screen.White, 9, 2)
			var sc scene3d.Scene
			benchmarkFrames(b, s, func() {
				s.Clear(screen.Black)
				s.SetFilter(screen.Filter(filter))
				sc.Begin(s, square)
				sc.RotateY(0.2)
				sc.Draw(m, texture)
			})
		})
	}
}

func TestQuadOfAScreenKeepsTheDepthsOfItsScene(t *testing.T) {
	off, sc := small(square)
	var quads []screen.Quad
	for _, m := range []*scene3d.Mesh{wall(red, 9, 3), wall(green, 9, 4), wall(blue, 9, 2)} {
		sc.Draw(m, nil)
		quads = append(quads, off.Quad())
	}
	for i, want := range []screen.Color{red, red, blue} {
		s := screen.New()
		if s.Draw(quads[i], 0, 0); s.At(32, 32) != want {
			t.Errorf("after wall %d the middle is %08X, want %08X", i, s.At(32, 32), want)
		}
	}
}
