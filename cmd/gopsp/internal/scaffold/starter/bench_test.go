package main

import (
	"testing"

	"github.com/gopsp/gopsp/gametest"
)

// This file is not copied into new games.

// BenchmarkTenMinutes plays round after round, and looks at no frame.
func BenchmarkTenMinutes(b *testing.B) {
	for b.Loop() {
		p := gametest.Start(b, game)
		for p.Frame() < 10*60*60 {
			p.Play("hold right 70; hold down 25; hold left 70; hold up 25; tap cross")
		}
		p.Quit()
	}
}
