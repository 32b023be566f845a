package main

import (
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// BenchmarkStart is what each run of a monkey pays before its first frame.
func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		if _, err := engine.Start(game, engine.Config{}); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkRender draws a frame of play, as in a test and as in a window.
func BenchmarkRender(b *testing.B) {
	p := gametest.Start(b, game)
	p.Play("tap cross; wait 60; tap up; tap up; tap up; tap up; tap up")
	s := screen.New()
	b.Run("unseen", func(b *testing.B) {
		for b.Loop() {
			p.App().Render(s)
		}
	})
	b.Run("seen", func(b *testing.B) {
		for b.Loop() {
			p.App().Render(s)
			s.Flush()
		}
	})
}
