package giffile_test

import (
	"image"
	"io"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gopsp/gopsp/internal/giffile"
	"github.com/gopsp/gopsp/internal/heaptest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// scrolling moves a world of 16x16 tiles, each of random pixels.
func scrolling(kinds, colors int) game {
	const w = 2 * screen.Width
	m, r := image.NewRGBA(image.Rect(0, 0, w, screen.Height)), rand.New(rand.NewPCG(1, 1))
	for tile := range w / 16 * screen.Height / 16 {
		art := rand.New(rand.NewPCG(uint64(r.IntN(kinds)), 2))
		for i := range 256 {
			m.Set(tile%(w/16)*16+i%16, tile/(w/16)*16+i/16, screen.Color(uint32(art.IntN(colors))*0x9e3779|0xff000000))
		}
	}
	world := screen.NewTexture(m).Quad(0, 0, w, screen.Height)
	return func(s *screen.Screen, n int) { s.Draw(world, -float64(n%screen.Width), 0) }
}

// BenchmarkAdd compares the game's share of a kept frame with a bare copy, when
// the other goroutine keeps up, as it does in play.
func BenchmarkAdd(b *testing.B) {
	g, s, r := scrolling(32, 16), screen.New(), giffile.NewRecent()
	m, n := s.Image(), 0
	var adding, copying time.Duration
	for b.Loop() {
		n++
		g(s, n)
		s.Flush()
		start := time.Now()
		s.CopyTo(m)
		copying += time.Since(start)
		start = time.Now()
		r.Add(s, 0.025)
		adding += time.Since(start)
		r.Clip() // lets the other goroutine catch up
	}
	b.ReportMetric(float64(adding.Microseconds())/float64(n), "µs/Add")
	b.ReportMetric(float64(adding)/float64(copying), "copies/Add")
}

// BenchmarkLongRun reports the memory held after 12 and 24 seconds of play, and
// the speed, drawing included, as a multiple of real time.
func BenchmarkLongRun(b *testing.B) {
	noise := scrolling(1<<30, 1<<24)
	for _, c := range []struct {
		name string
		game game
	}{
		{"still", counter},
		{"scrolling", scrolling(32, 16)},
		{"noise", func(s *screen.Screen, n int) { noise(s, 53*n) }}, // too fast to follow
	} {
		b.Run("Recent/"+c.name, func(b *testing.B) {
			for b.Loop() {
				before, r := heaptest.Live(), giffile.NewRecent()
				longRun(b, c.game, r.Add, before)
				r.Clip()
			}
		})
		b.Run("GIF/"+c.name, func(b *testing.B) {
			for b.Loop() {
				before, g := heaptest.Live(), giffile.NewGIF(io.Discard, plain)
				longRun(b, c.game, g.Add, before)
				if err := g.Close(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func longRun(b *testing.B, g game, add func(giffile.Source, float64), before int64) {
	s, start := screen.New(), time.Now()
	for _, unit := range []string{"MB@12s", "MB@24s"} {
		for n := range 720 {
			g(s, n)
			add(s, tick)
		}
		b.ReportMetric(float64(heaptest.Live()-before)/1e6, unit)
	}
	b.ReportMetric(24/time.Since(start).Seconds(), "x-real-time")
}
