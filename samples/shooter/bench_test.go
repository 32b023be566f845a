package main

import (
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
)

// BenchmarkReplayAWonGame loads and replays the bot's recording, checksums and all.
func BenchmarkReplayAWonGame(b *testing.B) {
	gametest.Start(b, game) // decodes the pictures
	frames := 0
	for b.Loop() {
		frames += gametest.Replay(b, game, wonGame).Frame()
	}
	b.ReportMetric(float64(frames)/battle.Second/b.Elapsed().Seconds(), "x-real-time")
}

// BenchmarkStart is what each run of a monkey pays before its first frame.
func BenchmarkStart(b *testing.B) {
	gametest.Start(b, game)
	for b.Loop() {
		if _, err := engine.Start(game, engine.Config{}); err != nil {
			b.Fatal(err)
		}
	}
}
