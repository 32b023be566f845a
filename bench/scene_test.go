package bench_test

import (
	"runtime"
	"testing"
	"time"

	"github.com/gopsp/gopsp/bench/internal/scene"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func BenchmarkScene(b *testing.B) {
	for _, sc := range scene.All() {
		b.Run(sc.Name, func(b *testing.B) {
			s, frame := screen.New(), sc.New()
			frame(s)
			s.Flush()
			b.ReportAllocs()
			for b.Loop() {
				frame(s)
				s.Flush()
			}
		})
	}
}

// BenchmarkUnseen compares a frame that nobody looks at with one that is drawn,
// by the best of alternating batches. The aim is a ratio of at most 0.2.
func BenchmarkUnseen(b *testing.B) {
	const frames = 16
	frame := scene.Translucent()
	hidden, shown := screen.New(), screen.New()
	unseen, drawn := time.Hour, time.Hour
	for b.Loop() {
		start := time.Now()
		for range frames {
			frame(hidden)
		}
		unseen = min(unseen, time.Since(start))

		start = time.Now()
		for range frames {
			frame(shown)
			shown.Flush()
		}
		drawn = min(drawn, time.Since(start))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(unseen)/frames, "ns/unseen")
	b.ReportMetric(float64(drawn)/frames, "ns/drawn")
	b.ReportMetric(float64(unseen)/float64(drawn), "unseen/drawn")
}

func TestNoSceneAllocatesInASteadyFrame(t *testing.T) {
	for _, sc := range scene.All() {
		t.Run(sc.Name, func(t *testing.T) {
			s, frame := screen.New(), sc.New()
			frames := func() {
				for range 3 {
					frame(s) // unseen
					frame(s)
					s.Flush()
				}
			}
			// A mean would be rounded down, so one run holds all the frames. The
			// runtime's own rare allocations count too, so take the better of two.
			runtime.GC()
			allocs := min(testing.AllocsPerRun(1, frames), testing.AllocsPerRun(1, frames))
			// The calls that make a changing layer are kept in memory that comes in batches.
			allowed := map[string]float64{"light": 3, "layers": 3}[sc.Name]
			if allocs > allowed {
				t.Errorf("six frames allocate %v times, want at most %v", allocs, allowed)
			}
		})
	}
}
