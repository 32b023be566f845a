package main

import (
	"testing"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/internal/heaptest"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
)

const tenSeconds, anHour = 10 * battle.Second, 3600 * battle.Second

// An endless game begins the fight with the boss again every ten seconds, so that its frames
// cost the same after an hour.
type endless struct{ midBattle }

func (g endless) Update(e *engine.Engine) error {
	if e.Frame()%tenSeconds == 0 {
		g.startBattle(e)
	}
	return g.app.Update(e)
}

// A sitting is a run of the endless game, as the launcher has it in a window.
type sitting struct {
	*run.Run
	b *testing.B
}

func sit(b *testing.B, rewindable bool) sitting {
	g := engine.Game{New: func() engine.App { return endless{atBossGame.New().(midBattle)} }}
	s := sitting{run.New(g, run.Config{Rewindable: rewindable}), b}
	s.must(s.Start())
	return s
}

func (s sitting) must(err error) {
	if err != nil {
		s.b.Fatal(err)
	}
}

// play fires and weaves. Pixels are made for the frames before a snapshot, as a window has them.
func (s sitting) play(frames int) time.Duration {
	began := time.Now()
	for range frames {
		frame := s.Engine().Frame()
		s.Device().Controller().Set(fireButton)
		s.Device().Controller().SetNub(uint8(frame/20*67), uint8(frame/20*131))
		s.must(s.Step(script.Fixed))
		if s.Engine().Frame()%15 == 0 {
			s.Device().Screen().Flush()
		}
	}
	return time.Since(began)
}

func (s sitting) rewind(d time.Duration) time.Duration {
	began, app := time.Now(), s.App()
	for rewind, done := s.Rewind(d), false; !done; {
		var err error
		_, done, err = rewind.Advance()
		s.must(err)
	}
	s.Device().Screen().Flush()
	if s.App() != app {
		s.b.Fatal("the game was replayed: ", s.RewindObstacle())
	}
	return time.Since(began)
}

// BenchmarkRewind goes back a second, after ten seconds of play and after more than an hour.
func BenchmarkRewind(b *testing.B) {
	long := sit(b, true)
	long.play(anHour)
	var early, late time.Duration
	for b.Loop() {
		short := sit(b, true)
		short.play(tenSeconds)
		early += short.rewind(time.Second)
		long.play(tenSeconds)
		late += long.rewind(time.Second)
		long.play(battle.Second)
	}
	b.ReportMetric(early.Seconds()*1000/float64(b.N), "ms-after-10s")
	b.ReportMetric(late.Seconds()*1000/float64(b.N), "ms-after-1h")
	b.ReportMetric(late.Seconds()/early.Seconds(), "1h/10s")
}

// BenchmarkKeepSnapshots plays an hour with and without all that rewinding keeps.
func BenchmarkKeepSnapshots(b *testing.B) {
	heap := func() float64 { return float64(heaptest.Live()) / 1e6 }
	for b.Loop() {
		with, without := sit(b, true), sit(b, false)
		without.play(tenSeconds)
		before, most := heap(), 0.0
		var extra time.Duration
		for range 60 {
			extra += with.play(anHour/60) - without.play(anHour/60)
			most = max(most, heap()-before)
		}
		b.ReportMetric(100*extra.Seconds()/3600, "%-of-a-frame")
		b.ReportMetric(most, "MB-at-most")
	}
}

// BenchmarkSnapshot takes and restores a snapshot in a test, with a second of play between.
func BenchmarkSnapshot(b *testing.B) {
	p := gametest.Start(b, atBossGame)
	p.Play("press cross; wait 600")
	first := p.Snapshot()
	var take, restore time.Duration
	for b.Loop() {
		p.Wait(battle.Second)
		began := time.Now()
		p.Snapshot()
		taken := time.Now()
		p.Restore(first)
		take, restore = take+taken.Sub(began), restore+time.Since(taken)
	}
	b.ReportMetric(take.Seconds()*1e6/float64(b.N), "µs/take")
	b.ReportMetric(restore.Seconds()*1e6/float64(b.N), "µs/restore")
}
