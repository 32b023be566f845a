package bench_test

import (
	"image"
	"runtime"
	"testing"

	"github.com/gopsp/gopsp/internal/heaptest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// BenchmarkHeap plays a million frames that nobody looks at, and compares the
// live heap at the end with that after the first tenth. Flat is a ratio of 1.
func BenchmarkHeap(b *testing.B) {
	b.Run("clears", func(b *testing.B) { heapGrowth(b, true) })
	b.Run("never-clears", func(b *testing.B) { heapGrowth(b, false) })
}

func heapGrowth(b *testing.B, clears bool) {
	const frames = 1_000_000
	dot := screen.NewTexture(image.NewGray(image.Rect(0, 0, 4, 4))).Quad(0, 0, 4, 4)
	var early, late float64
	for b.Loop() {
		s := screen.New()
		for i := range frames {
			if i == frames/10 {
				early = float64(heaptest.Live())
			}
			if clears {
				s.Clear(screen.Black)
			}
			x, y := float64(i%screen.Width), float64(i%screen.Height)
			tint := screen.ARGB(128, uint8(i), uint8(i>>8), uint8(i>>16))
			s.FillRect(x, y, 4, 4, tint)
			s.Draw(dot.Tinted(tint), y, y)
			s.Draw(dot.Rotated(x), x, y)
		}
		late = float64(heaptest.Live())
		runtime.KeepAlive(s)
	}
	b.ReportMetric(late-early, "B-grown")
	b.ReportMetric(late/early, "late/early")
}

// BenchmarkPassingTextures draws a new 480x272 texture in each of 3,000 frames that nobody
// looks at, and reports the most that the live heap grows by.
func BenchmarkPassingTextures(b *testing.B) {
	for name, newTarget := range map[string]func() *screen.Screen{
		"fade":      screen.New,
		"offscreen": func() *screen.Screen { return screen.NewOffscreen(screen.Width, screen.Height) },
	} {
		b.Run(name, func(b *testing.B) {
			var grown float64
			for b.Loop() {
				s, source := newTarget(), screen.NewOffscreen(screen.Width, screen.Height)
				before := float64(heaptest.Live())
				for i := range 3000 {
					s.FillRect(0, 0, screen.Width, screen.Height, screen.ARGB(16, 0, 0, 0))
					s.Draw(screen.NewTexture(source).Quad(0, 0, screen.Width, screen.Height), 1, 0)
					if i%37 == 0 {
						grown = max(grown, float64(heaptest.Live())-before)
					}
				}
			}
			b.ReportMetric(grown/1e6, "MB-grown")
		})
	}
}
