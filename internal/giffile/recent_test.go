package giffile_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/gopsp/gopsp/internal/giffile"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func encode(t *testing.T, c *giffile.Clip) []byte {
	var b bytes.Buffer
	if err := c.WriteGIF(&b, nil); err != nil {
		t.Error(err)
	}
	return b.Bytes()
}

// static fills the top rows with random greys.
func static(rows int) game {
	return func(s *screen.Screen, n int) {
		r := rand.New(rand.NewPCG(uint64(n), 1))
		for i := range rows * screen.Width {
			v := uint8(r.IntN(200))
			s.FillRect(float64(i%screen.Width), float64(i/screen.Width), 1, 1, screen.RGB(v, v, v))
		}
	}
}

func TestShortClipIsTheWholeRun(t *testing.T) {
	g := func(s *screen.Screen, n int) { shades(s, 11*n, 40, 40, n) }
	r, s := giffile.NewRecent(), screen.New()
	for n := range 45 {
		g(s, n)
		r.Add(s, tick)
	}
	if !bytes.Equal(encode(t, r.Clip()), record(t, g, steady(45, tick)...)) {
		t.Error("the clip differs from a GIF of the run")
	}
}

func TestClipIsTheLastTenSeconds(t *testing.T) {
	r, s := giffile.NewRecent(), screen.New()
	for n := range 902 {
		counter(s, n)
		s.FillRect(float64(n/2), 100, 1, 1, screen.White) // a trail, older than the clip
		r.Add(s, tick)
	}
	first := -1
	_, length, last := watch(t, encode(t, r.Clip()), func(m *image.RGBA, at int) {
		if at == 0 {
			first = count(m)
		}
	})
	if length != 1000 || first < 301 || first > 303 {
		t.Errorf("the clip lasts %d from frame %d, want 1000 from about 302", length, first)
	}
	if !bytes.Equal(last.Pix, s.Image().Pix) {
		t.Error("the last picture differs")
	}

	counter(s, 7)
	r.Add(s, 60)
	if g, length, m := watch(t, encode(t, r.Clip()), nil); len(g.Image) != 1 || length != 1000 || count(m) != 7 {
		t.Errorf("after a still minute: %d frames lasting %d, showing %d", len(g.Image), length, count(m))
	}
}

func TestClipOutlastsFurtherPlay(t *testing.T) {
	r, s, g := giffile.NewRecent(), screen.New(), static(20)
	play := func(from int) {
		for n := range 30 {
			g(s, from+n)
			r.Add(s, 1)
		}
	}
	play(0)
	c := r.Clip()
	during := make(chan []byte)
	go func() { during <- encode(t, c) }()
	play(30)
	r.Clip()
	want := record(t, func(s *screen.Screen, n int) { g(s, 20+n) }, steady(10, 1)...)
	if !bytes.Equal(<-during, want) || !bytes.Equal(encode(t, c), want) {
		t.Error("the clip is not frames 20 to 29")
	}
}

func TestIncompressiblePlayIsThinnedAtTrueSpeed(t *testing.T) {
	screens := [2]*screen.Screen{screen.New(), screen.New()}
	for i, s := range screens {
		static(screen.Height)(s, i)
	}
	r := giffile.NewRecent()
	for n := range 90 {
		counter(screens[n%2], n)
		r.Add(screens[n%2], 0.02)
	}
	var late [2]int
	g, length, _ := watch(t, encode(t, r.Clip()), func(m *image.RGBA, at int) {
		if at >= 80 {
			late[count(m)%2]++
		}
	})
	if length != 180 || len(g.Image) > 60 || min(late[0], late[1]) < 4 {
		t.Errorf("%d frames lasting %d; even and odd frames in the last second: %v", len(g.Image), length, late)
	}
}

func TestScrollingKeepsEveryFrameWhole(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Skip("in a browser, scrolling is stored as new pixels and so is thinned")
	}
	s := screen.New()
	static(screen.Height)(s, 0)
	world := screen.NewTexture(s).Quad(0, 0, screen.Width, screen.Height)
	g := func(s *screen.Screen, n int) {
		s.Clear(screen.Black)
		s.Draw(world, float64(n%9*3-12), float64(10-n%7*2))
	}
	r := giffile.NewRecent()
	for n := range 30 {
		g(s, n)
		r.Add(s, tick)
	}
	if !bytes.Equal(encode(t, r.Clip()), record(t, g, steady(30, tick)...)) {
		t.Error("the clip differs from a GIF of the run")
	}
}

func TestSteadyAddDoesNotAllocate(t *testing.T) {
	r, s, n := giffile.NewRecent(), screen.New(), 0
	play := func() {
		for range 20 {
			n++
			counter(s, n)
			r.Add(s, 0.1)
		}
	}
	for range 10 {
		play()
	}
	if got := testing.AllocsPerRun(20, play); got != 0 {
		t.Errorf("%v allocations in 20 frames", got)
	}
}
