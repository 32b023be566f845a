package particle_test

import (
	"bytes"
	"math"
	"testing"

	"github.com/gopsp/gopsp/engine/particle"
	"github.com/gopsp/gopsp/internal/alloctest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// blast is 30 particles that live for half a second.
func blast() particle.Emitter {
	return particle.Emitter{
		Quad: square(16), Blend: screen.Additive(), Burst: 30, Life: particle.Exactly(0.5),
		Angle: particle.Between(0, 2*math.Pi), Speed: particle.Between(20, 120), SpeedCurve: particle.Ramp(1, 0),
		Size: particle.Between(0.5, 1), SizeCurve: particle.Ramp(1, 0.3), Color: particle.Fade(screen.White, 0x00FF4000),
	}
}

func TestPoolDropsWhatIsDoneAndRefusesWhenFull(t *testing.T) {
	short, endless := effect(t, blast()), effect(t, swirl(), swirl())
	p := particle.Pool{Limit: 2}
	a, b := p.Spawn(short, 1, 1), p.Spawn(endless, 2, 2)
	if id := p.Spawn(short, 0, 0); id != 0 || p.System(id) != nil || p.Len() != 30 {
		t.Errorf("a full pool gave ID %d and has %d particles", id, p.Len())
	}
	p.Update(0.5)
	c := p.Spawn(endless, 3, 3)
	if p.System(a) != nil || p.System(b).Position().X != 2 || p.System(c).Position().X != 3 || p.System(c).Len() != 0 {
		t.Error("an ID names the wrong system after its memory was used again")
	}
	if p.Stop(); p.Len() == 0 {
		t.Error("Stop removed particles")
	}
	if p.Update(2); p.System(b) != nil || p.System(c) != nil {
		t.Error("stopped effects still play")
	}
	d := p.Spawn(short, 0, 0)
	if p.Clear(); p.System(d) != nil || p.Len() != 0 {
		t.Error("Clear left an effect")
	}
}

func TestSeedAndOrderChooseTheParticles(t *testing.T) {
	e := effect(t, blast())
	play := func(seed uint64, earlier int) []byte {
		p := particle.Pool{Seed: seed}
		for range earlier {
			p.Spawn(e, 0, 0)
			p.Clear()
		}
		p.Spawn(e, 100, 100)
		p.Update(0.2)
		return picture(p.Draw).Pix
	}
	first := play(1, 0)
	if !bytes.Equal(play(1, 0), first) {
		t.Error("one seed gave two pictures")
	}
	if bytes.Equal(play(2, 0), first) || bytes.Equal(play(1, 1), first) {
		t.Error("another seed, or a later explosion, gave the same picture")
	}
}

// battle returns a pool in which e starts every third frame, and a function that
// plays one frame.
func battle(t testing.TB, e particle.Emitter) (*particle.Pool, func()) {
	t.Helper()
	p, fx, n := new(particle.Pool), effect(t, e), 0
	update := func() {
		if n++; n%3 == 0 {
			p.Spawn(fx, float64(80+n*37%320), float64(60+n*53%150))
		}
		p.Update(frame)
	}
	for range 120 {
		update()
	}
	return p, update
}

func TestSteadyFramesDoNotAllocate(t *testing.T) {
	p, update := battle(t, blast())
	s, dst := start(t, swirl()), screen.New()
	frames := func() {
		for range 200 {
			update()
			s.Update(frame)
			dst.Clear(screen.Black)
			p.Draw(dst)
			s.Draw(dst)
		}
	}
	frames() // grows the buffers
	if n := alloctest.Measure(frames).Allocated; n != 0 {
		t.Errorf("200 frames allocate %d bytes", n)
	}
}

// BenchmarkFrame measures 300 particles in explosions, in frames that nobody looks
// at. Update includes the births. The floor is as many plain quads, without this package.
func BenchmarkFrame(b *testing.B) {
	b.Run("Draw/floor", func(b *testing.B) {
		q, dst := square(16), screen.New()
		for b.Loop() {
			dst.Clear(screen.Black)
			for i := range 300 {
				dst.Draw(q, float64(20+i), 100)
			}
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N)/300, "ns/particle")
	})
	for _, c := range []struct {
		name   string
		draw   bool
		change func(*particle.Emitter)
	}{
		{"Update/plain", false, func(*particle.Emitter) {}},
		{"Update/orbiting", false, func(e *particle.Emitter) { e.Radial = particle.Exactly(-50) }},
		{"Draw/prescaled", true, func(e *particle.Emitter) { e.Prescaled = true }},
		{"Draw/scaled", true, func(*particle.Emitter) {}},
		{"Draw/turned", true, func(e *particle.Emitter) { e.Spin = particle.Ramp(3) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			e, dst := blast(), screen.New()
			c.change(&e)
			p, update := battle(b, e)
			p.Draw(dst) // grows the screen's list
			b.ReportAllocs()
			for b.Loop() {
				if c.draw {
					dst.Clear(screen.Black)
					p.Draw(dst)
				} else {
					update()
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(p.Len()), "ns/particle")
		})
	}
}
