package screen_test

import (
	"bytes"
	"hash/crc32"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/alloctest"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/snapshot"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// layers is some screens, and the quads that have been taken of them.
type layers struct {
	screens []*screen.Screen
	quads   [8]screen.Quad
}

// drawLayers draws screens on each other and on themselves, with quads old and new, and returns
// the CRC of each picture that it looks at. If immediate is set, each call is drawn at once by
// the reference renderer, and each quad is a copy of the pixels.
func drawLayers(t *testing.T, seed uint64, immediate bool) (sums []uint32) {
	t.Helper()
	r := newScene(seed, seed%5 == 0)
	l := &layers{screens: []*screen.Screen{screen.NewOffscreen(90, 50), screen.NewOffscreen(90, 50), screen.NewOffscreen(37, 61)}}
	if seed%8 == 0 {
		l.screens = append(l.screens, screen.New())
	}
	take := (*screen.Screen).Quad
	if immediate {
		take = func(s *screen.Screen) screen.Quad { return whole(s) }
		for _, s := range l.screens {
			s.UseReference()
		}
	}
	var earlier *snapshot.Snapshot
	looks := 1 + r.IntN(4)*r.IntN(4)
	for range 500 {
		s, other := l.screens[r.IntN(len(l.screens))], l.screens[r.IntN(len(l.screens))]
		kept := &l.quads[r.IntN(len(l.quads))]
		switch n := r.IntN(400); {
		case n < looks:
			sums = append(sums, crc32.ChecksumIEEE(s.Bytes()))
		case n < 12:
			var err error
			if earlier, err = snapshot.Take(l, snapshot.Options{}); err != nil {
				t.Fatal(err)
			}
		case n < 14 && earlier != nil:
			earlier.Restore()
		case n < 30:
			s.Clear(r.color())
		case n < 36: // the same picture each time
			s.Reset()
			s.Clear(screen.Black)
			s.FillRect(3, 3, 20, 20, screen.White)
			*kept = take(s)
		case n < 50:
			s.SetBlend(screen.Multiply())
		case n < 80:
			*kept = take(s)
		case n < 110:
			s.Draw(take(other), 0, 0)
		case n < 150:
			s.Draw(r.styled(take(other)), r.x(), r.y())
		case n < 190:
			s.Draw(r.styled(*kept).Flashed(r.color(), r.number(-1, 2)), r.x(), r.y())
		case n < 200:
			s.DrawNineSlice(r.styled(*kept), r.IntN(30), geom.XYWH(r.x(), r.y(), r.x(), r.y()))
		case n < 210:
			corner := func() screen.Corner { return screen.Corner{X: r.x(), Y: r.y(), Color: r.color()} }
			s.DrawCorners(take(other).Wrapped().Flashed(r.color(), r.number(-1, 2)), corner(), corner(), corner(), corner())
		default:
			r.call(s)
		}
		if immediate {
			s.Flush()
		}
	}
	for _, s := range l.screens {
		sums = append(sums, crc32.ChecksumIEEE(s.Bytes()))
	}
	return sums
}

func TestDeferredLayersEqualImmediateCopies(t *testing.T) {
	scenes := uint64(200)
	if testing.Short() {
		scenes = 16
	}
	for seed := range scenes {
		if got, want := drawLayers(t, seed, false), drawLayers(t, seed, true); !slices.Equal(got, want) {
			t.Fatalf("scene %d:\ndeferred  %08x\nimmediate %08x", seed, got, want)
		}
	}
}

func TestQuadOfAScreenKeepsItsPicture(t *testing.T) {
	const red, blue screen.Color = 0xFFFF0000, 0xFF0000FF
	s, off := screen.New(), screen.NewOffscreen(2, 1)
	off.FillRect(0, 0, 1, 1, red)
	before := off.Quad()
	for range 1000 {
		off.FillRect(0, 0, 2, 1, blue)
		s.Draw(off.Quad(), 2, 0)
	}
	s.Draw(before, 0, 0)
	for x, want := range []screen.Color{red, screen.Black, blue, blue} {
		wantPixel(t, s, x, 0, want)
	}
	if q := screen.NewOffscreen(0, 5).Quad(); q != (screen.Quad{}) {
		t.Error("an offscreen with no pixels has a quad")
	}
}

func TestQuadMayBeLargerThanAnyTexture(t *testing.T) {
	for _, size := range [][2]int{{32767, 3}, {3, 32767}} {
		w, h := float64(size[0]), float64(size[1])
		off := screen.NewOffscreen(size[0], size[1])
		off.FillGradient(w-9, h-9, 9, 9, screen.White, 0xFFFF0000, 0x800000FF, 0xFF00FF00)
		fast, slow := screen.NewOffscreen(40, 40), screen.NewOffscreen(40, 40)
		slow.UseReference()
		for _, s := range []*screen.Screen{fast, slow} {
			s.Clear(screen.Black)
			s.SetFilter(screen.Linear)
			s.Draw(off.Quad().WithHotSpot(w, h).Scaled(3, 3), 30, 30)
		}
		if !samePicture(fast, slow) || at(fast, 28, 28) == screen.Black {
			t.Errorf("%v: the far corner is drawn wrong", size)
		}
	}
}

// allocated returns the bytes that a frame allocates, on average.
func allocated(frame func()) int64 {
	const frames = 640
	return alloctest.Measure(func() {
		for range frames {
			frame()
		}
	}).Allocated / frames
}

func TestLayersAllocateNoPixels(t *testing.T) {
	for _, seen := range []bool{false, true} {
		s, world, light, torch := screen.New(), screen.NewOffscreen(64, 64), screen.NewOffscreen(64, 64), letters()
		x, speed := 0.0, 0.0
		frame := func() {
			x += speed
			light.Clear(0xFF202020)
			light.Draw(torch.Scaled(9, 9), x, 5)
			world.Clear(screen.White)
			world.SetBlend(screen.Multiply())
			world.Draw(light.Quad(), 0, 0)
			world.Reset()
			s.Clear(screen.Black)
			s.Draw(world.Quad(), 0, 0)
			if seen {
				s.Flush()
			}
		}
		frame()
		first := world.Quad()
		if n := testing.AllocsPerRun(100, frame); n != 0 || world.Quad() != first {
			t.Errorf("seen %v: the same picture again takes %v allocations, or is a new quad", seen, n)
		}
		speed = 1.0 / 16
		if n, size := testing.AllocsPerRun(100, frame), allocated(frame); n != 0 || size > 2048 {
			t.Errorf("seen %v: a torch that moves takes %v allocations and %d bytes a frame", seen, n, size)
		}
		if !seen && (s.Pending() != 2 || world.Pending() != 1 || light.Pending() != 1) {
			t.Error("a frame that nobody looked at was drawn")
		}
	}
}

func TestCanvasKeepsFewCopiesOfItsPixels(t *testing.T) {
	const side, size = 256, 4 * 256 * 256
	var canvas *screen.Screen
	used := alloctest.Measure(func() {
		canvas = screen.NewOffscreen(side, side)
		for range 30 {
			canvas.Set(0, 0, screen.White) // so that the next quad has pixels
			for i := range 4 {
				canvas.FillRect(float64(i), 9, 1, 1, screen.White)
				canvas.Quad()
			}
		}
	})
	if used.Kept > 8*size {
		t.Errorf("the canvas keeps %d times its size", used.Kept/size)
	}
	runtime.KeepAlive(canvas)
}

func TestPicturesThatBuildOnTheirPastDoNotPileUp(t *testing.T) {
	a, b := screen.NewOffscreen(8, 8), screen.NewOffscreen(8, 8)
	used := alloctest.Measure(func() {
		for frame := range 20_000 {
			a.Clear(screen.Color(frame) | screen.Black)
			a.Draw(b.Quad(), 1, 0)
			b.Clear(0)
			b.Draw(a.Quad(), 0, 1)
		}
	})
	if used.Kept > 2<<20 { // all the frames would take 15 MB
		t.Errorf("the screens keep %d bytes", used.Kept)
	}
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
}

func TestGoroutinesMayShareTheQuadOfAScreen(t *testing.T) {
	off := screen.NewOffscreen(9, 9)
	off.FillCircle(4, 4, 4, 0x80FF8040)
	q, want := off.Quad(), off.Bytes()
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			s := screen.NewOffscreen(9, 9)
			if s.Draw(q, 0, 0); !bytes.Equal(s.Bytes(), want) {
				t.Error("the picture differs")
			}
		})
	}
	off.Clear(screen.White)
	off.Quad()
	all.Wait()
}

func TestLabelsGoWithTheQuadOfAScreen(t *testing.T) {
	s, off := screen.New(), screen.NewOffscreen(20, 20)
	off.Label("first", 0, 0, 5, 5)
	early := off.Quad()
	off.Label("second", 10, 0, 5, 5)
	s.Draw(early, 100, 0)
	s.Draw(off.Quad(), 200, 0)
	var got []float64
	for _, text := range backstage.Texts(s).Texts() {
		got = append(got, text.Box.Min.X)
	}
	if want := []float64{100, 200, 210}; !slices.Equal(got, want) {
		t.Errorf("there are labels at %v, want %v", got, want)
	}
}
