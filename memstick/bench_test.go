package memstick_test

import (
	"fmt"
	"testing"

	"github.com/gopsp/gopsp/memstick"
)

func BenchmarkInMemory(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		memstick.InMemory()
	}
}

// Ten times the files should take about ten times as long in these two.

func BenchmarkStatEveryFileInAnotherCase(b *testing.B) {
	for _, files := range []int{300, 3000} {
		b.Run(fmt.Sprint(files), func(b *testing.B) {
			s := open(b, crowdedFolder(b, files))
			for b.Loop() {
				for i := range files {
					_, err := s.Stat(fmt.Sprint("FILE", i))
					must(b, err)
				}
			}
		})
	}
}

func BenchmarkFillFolder(b *testing.B) {
	for _, files := range []int{300, 3000} {
		b.Run(fmt.Sprint(files), func(b *testing.B) {
			for b.Loop() {
				s := open(b, b.TempDir())
				for i := range files {
					must(b, s.WriteFile(fmt.Sprint("file", i), nil))
				}
			}
		})
	}
}
