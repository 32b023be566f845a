//go:build linux

package e2e_test

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/gopsp/gopsp/internal/desktoptest"
)

// BenchmarkPacing watches the X server's own pixels for ten seconds, while a key is tapped
// ten times a second with taps of no length. Run it with -benchtime 1x.
func BenchmarkPacing(b *testing.B) {
	for _, stall := range []string{"0ms", "200ms"} {
		for _, toolkit := range []desktoptest.Toolkit{desktoptest.GLFW, desktoptest.Ebitengine, desktoptest.SDL2} {
			b.Run(fmt.Sprintf("stall=%s/%s", stall, cmp.Or(toolkit, "glfw")), func(b *testing.B) {
				program := programs.Build(b, "./testdata/metronome", toolkit.Env()...)
				for b.Loop() {
					measurePacing(b, program, "-stall", stall)
				}
			})
		}
	}
}

func measurePacing(b *testing.B, program string, flags ...string) {
	const taps = 100
	d := desktoptest.Start(b, desktoptest.Options{Watched: true})
	p := desktoptest.Run(b, append(d.Env(), desktoptest.NewHub(b).Env()...), program, append(flags, "-bare", "-scale", "1")...)
	w := d.Window(p, "Metronome")
	w.Resize(480, 272)
	w.Focus()
	pixel := d.Watch(10, 10)
	p.Eventually(func() error {
		if c := pixel(); c.B != 255 || c.R < 60 {
			return errors.New("the game has not run for a second")
		}
		return nil
	})

	tapper := d.Run("xdotool", "key", "--delay", "0", "--repeat", fmt.Sprint(taps), "--repeat-delay", "100", "z")
	gaps, unseen := watchFrames(pixel, taps*100*time.Millisecond)
	tapper.Wait()
	lastTap := pixel().R
	p.Eventually(func() error {
		if pixel().R-lastTap < 30 {
			return errors.New("the game has not had time to count the last taps")
		}
		return nil
	})

	slices.Sort(gaps)
	b.ReportMetric(0, "ns/op")
	for _, percent := range []int{1, 50, 99} {
		b.ReportMetric(gaps[len(gaps)*percent/100].Seconds()*1000, fmt.Sprintf("p%02d-gap-ms", percent))
	}
	b.ReportMetric(float64(unseen), "frames-unseen")
	b.ReportMetric(float64(taps-int(pixel().G)), "taps-lost")
}

// watchFrames returns the times between the metronome's pictures, and how many never showed.
func watchFrames(pixel func() color.RGBA, span time.Duration) (gaps []time.Duration, unseen int) {
	var shown time.Time
	frame := pixel().R
	for start := time.Now(); time.Since(start) < span; time.Sleep(200 * time.Microsecond) {
		next, now := pixel().R, time.Now()
		if next == frame {
			continue
		}
		if !shown.IsZero() {
			gaps, unseen = append(gaps, now.Sub(shown)), unseen+int(next-frame-1)
		}
		frame, shown = next, now
	}
	return gaps, unseen
}
