package main

import (
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
	screen "github.com/gopsp/gopsp/screen480x272"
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

// BenchmarkRender draws the fight with the boss, as in a test and as in a window.
func BenchmarkRender(b *testing.B) {
	p := gametest.Start(b, atBossGame)
	p.Play("press cross; wait 600")
	s := screen.New()
	for _, name := range []string{"unseen", "seen"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if p.App().Render(s); name == "seen" {
					s.Flush()
				}
			}
		})
	}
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
