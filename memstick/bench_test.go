package memstick_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/gopsp/gopsp/memstick"
)

func BenchmarkInMemory(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		memstick.InMemory()
	}
}

// BenchmarkTenTimesTheFiles reports how many times as long it takes to touch
// each of 2000 files in a folder as each of 200. It should be about 10.
func BenchmarkTenTimesTheFiles(b *testing.B) {
	for _, bench := range []struct {
		name, command string
		crowded       bool
	}{
		{"StatInAnotherCase", "stat FILE", true},
		{"WriteNew", "write file", false},
	} {
		b.Run(bench.name, func(b *testing.B) {
			measure := func(files int) time.Duration {
				dir := b.TempDir()
				if bench.crowded {
					dir = crowdedFolder(b, files)
				}
				s, start := open(b, dir), time.Now()
				for i := range files {
					_, err := call(s, fmt.Sprint(bench.command, i))
					must(b, err)
				}
				return time.Since(start)
			}
			var few, many time.Duration
			for b.Loop() {
				few += measure(200)
				many += measure(2000)
			}
			b.ReportMetric(float64(many)/float64(few), "ratio")
			b.ReportMetric(0, "ns/op") // it would count the setting up
		})
	}
}

func BenchmarkRereadWhileRecorded(b *testing.B) {
	plain := open(b, b.TempDir())
	must(b, plain.WriteFile("a", make([]byte, 4096)))
	reread := func(s *memstick.Stick) func(*testing.B) {
		return func(b *testing.B) {
			for b.Loop() {
				_, err := s.ReadFile("a")
				must(b, err)
			}
		}
	}
	b.Run("plain", reread(plain))
	b.Run("recorded", reread(plain.Recorded(func(memstick.Fact) {})))
}
