package bench_test

import (
	"testing"
	"time"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// BenchmarkHuge compares shapes a million pixels wide with the same shapes just
// large enough to cover the screen, by the best of alternating draws.
func BenchmarkHuge(b *testing.B) {
	const c = 0x80FFFFFF
	q := screen.NewTexture(screen.New()).Quad(0, 0, 2, 2).WithHotSpot(1, 1).Tinted(c).Rotated(1)
	for name, draw := range map[string]func(s *screen.Screen, r float64){
		"quad":   func(s *screen.Screen, r float64) { s.Draw(q.Scaled(r, r), 0, 0) },
		"circle": func(s *screen.Screen, r float64) { s.FillCircle(0, 0, r, c) },
		"line":   func(s *screen.Screen, r float64) { s.DrawLine(-r, -r/2, r, r/2, c) },
		"polygon": func(s *screen.Screen, r float64) {
			s.FillPolygon([]geom.Vec{geom.V(-2*r, r), geom.V(0, -2*r), geom.V(2*r, r)}, c)
		},
	} {
		b.Run(name, func(b *testing.B) {
			s, best := screen.New(), [2]time.Duration{time.Hour, time.Hour}
			s.Translate(240, 136)
			for b.Loop() {
				for i, radius := range []float64{300, 500_000} {
					start := time.Now()
					draw(s, radius)
					s.Flush()
					best[i] = min(best[i], time.Since(start))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(best[1])/float64(best[0]), "huge/screen")
		})
	}
}
