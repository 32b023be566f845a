package main

import (
	"testing"

	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestTheGullFlapsRoundTheLighthouse(t *testing.T) {
	p := gametest.Start(t, game)
	p.Wait(58)
	p.Golden("models")
}

func TestTheCameraMovesAndTheGullGlides(t *testing.T) {
	p := gametest.Start(t, game)
	p.Play("hold up 35; hold right 45; press cross; wait 235")
	p.Golden("glide")
}

func BenchmarkFrame(b *testing.B) {
	p, s := gametest.Start(b, game), screen.New()
	p.Wait(58)
	b.ReportAllocs()
	for b.Loop() {
		s.Reset()
		p.App().Render(s)
		s.Flush()
	}
}
