package bench_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/gopsp/gopsp/bench/internal/scene"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A blending is a way to draw a picture, and its best time so far.
type blending struct {
	name    string
	blend   screen.Blend
	picture screen.Quad
	best    time.Duration
}

func everyBlending(picture screen.Quad) []blending {
	ops := []string{"Add", "Subtract", "ReverseSubtract", "Min", "Max", "AbsDiff"}
	factors := []string{1: "Other", "InvOther", "Alpha", "InvAlpha", "DoubleAlpha", "InvDoubleAlpha", "Fixed"}
	all := []blending{
		{"Multiply", screen.Multiply(), picture, time.Hour},
		{"Flashed", screen.Blend{}, picture.Flashed(screen.RGB(255, 64, 32), 0.5), time.Hour},
	}
	for op := screen.OpAdd; op <= screen.OpAbsDiff; op++ {
		for src := screen.FactorOther; src <= screen.FactorFixed; src++ {
			for dst := screen.FactorOther; dst <= screen.FactorFixed; dst++ {
				blend := screen.Blend{Op: op, Src: src, Dst: dst, FixSrc: screen.RGB(200, 150, 100), FixDst: screen.RGB(60, 120, 180)}
				all = append(all, blending{fmt.Sprintf("%s(%s, %s)", ops[op], factors[src], factors[dst]), blend, picture, time.Hour})
			}
		}
	}
	return all
}

// measure times a few frames, each of the background and then the picture.
func (c *blending) measure(s *screen.Screen, background scene.Frame) {
	for range 2 {
		start := time.Now()
		background(s)
		s.SetBlend(c.blend)
		s.Draw(c.picture, 0, 0)
		s.SetBlend(screen.Blend{})
		s.Flush()
		c.best = min(c.best, time.Since(start))
	}
}

// BenchmarkBlends draws a background and then a translucent picture, both of the screen's size,
// with every blend. It compares the slowest with ordinary blending on the screen, by the best of
// alternating batches. The aim is a ratio of at most 5. The screen's background is an opaque
// picture, and the offscreen's is a Clear to a translucent colour.
func BenchmarkBlends(b *testing.B) {
	back, picture := scene.Background(), scene.Haze()
	targets := []struct {
		name       string
		screen     *screen.Screen
		background scene.Frame
		blendings  []blending
	}{
		{"screen", screen.New(), func(s *screen.Screen) { s.Draw(back, 0, 0) }, everyBlending(picture)},
		{
			"offscreen", screen.NewOffscreen(screen.Width, screen.Height),
			func(s *screen.Screen) { s.Clear(screen.ARGB(150, 32, 64, 96)) }, everyBlending(picture),
		},
	}
	ordinary := blending{picture: picture, best: time.Hour}
	for b.Loop() {
		for range 6 {
			for _, t := range targets {
				for i := range t.blendings {
					t.blendings[i].measure(t.screen, t.background)
				}
				ordinary.measure(targets[0].screen, targets[0].background)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(ordinary.best), "ns/ordinary")
	ratio := func(c blending) float64 { return float64(c.best) / float64(ordinary.best) }
	for _, t := range targets {
		slices.SortFunc(t.blendings, func(p, q blending) int { return cmp.Compare(q.best, p.best) })
		b.ReportMetric(ratio(t.blendings[0]), "worst-"+t.name+"/ordinary")
		for _, c := range t.blendings[:4] {
			b.Logf("%s: %s takes %.2f times as long", t.name, c.name, ratio(c))
		}
	}
}
