package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
)

// BenchmarkReplayAnHour loads and replays an hour with a tap each second.
func BenchmarkReplayAnHour(b *testing.B) {
	p := gametest.Start(b, game)
	for range 3600 {
		p.Tap(buttons.Circle)
		p.Wait(58)
	}
	path := filepath.Join(b.TempDir(), "hour.txt")
	if err := os.WriteFile(path, []byte(p.Recording()), 0o666); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if frames := gametest.Replay(b, game, path).Frame(); frames != 216_000 {
			b.Fatalf("%d frames", frames)
		}
	}
	b.ReportMetric(float64(b.N)*float64(time.Hour)/float64(b.Elapsed()), "x-real-time")
}
