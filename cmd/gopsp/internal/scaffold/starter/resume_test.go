package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/scaffold"
	"github.com/gopsp/gopsp/replay"
)

// This file is not copied into new games.

// BenchmarkResumeTenMinutes does both halves of a reload: it rebuilds a new game after
// a change to one line, and resumes ten minutes of play from the text of a recording.
// The second must take less time than the first: resume/rebuild is under 1.
func BenchmarkResumeTenMinutes(b *testing.B) {
	const frames = 10 * 60 * 60
	must := func(err error) {
		if err != nil {
			b.Helper()
			b.Fatal(err)
		}
	}
	play := func(p *replay.Player) {
		must(p.Start())
		for p.Playing() {
			must(p.Step())
		}
		if got := p.Engine().Frame(); got != frames || p.App().(*catcher).best == 0 {
			b.Fatalf("%d frames ran, want %d and a saved score", got, frames)
		}
	}
	script, err := replay.Parse("script", strings.Repeat("hold right 71; hold down 26; hold left 71; hold up 26; tap cross\n", frames/200))
	must(err)
	first := replay.NewPlayer(game, replay.Config{})
	must(first.Begin(script))
	play(first)
	text := first.Recording()

	dir := filepath.Join(b.TempDir(), "game")
	clone, err := scaffold.Clone(b.Context(), "../../../../..")
	must(err)
	must(scaffold.Create(dir, clone))
	source, err := os.ReadFile(filepath.Join(dir, "main.go"))
	must(err)
	rebuild := func() {
		// The text is new each time, or the build cache would have the answer.
		changed := bytes.Replace(source, []byte("Catch the stars!"), fmt.Append(nil, time.Now().UnixNano()), 1)
		if bytes.Equal(changed, source) {
			must(errors.New("main.go no longer has the text to change"))
		}
		must(os.WriteFile(filepath.Join(dir, "main.go"), changed, 0o666))
		build := exec.CommandContext(b.Context(), "go", "build", "-o", "game.exe")
		build.Dir, build.Stderr = dir, os.Stderr
		must(build.Run())
	}
	rebuild() // with the engine, if that is not in the cache

	var rebuilding, resuming time.Duration
	for b.Loop() {
		began := time.Now()
		rebuild()
		built := time.Now()
		recording, err := replay.Parse("run.txt", text)
		must(err)
		play(replay.Resume(game, recording, -1, replay.Config{MemStick: first.MemStick()}))
		rebuilding, resuming = rebuilding+built.Sub(began), resuming+time.Since(built)
	}
	b.ReportMetric(rebuilding.Seconds()*1000/float64(b.N), "rebuild-ms")
	b.ReportMetric(resuming.Seconds()*1000/float64(b.N), "resume-ms")
	b.ReportMetric(resuming.Seconds()/rebuilding.Seconds(), "resume/rebuild")
}
