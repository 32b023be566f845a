package loop_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopsp/gopsp/engine/loop"
)

const (
	ms       = time.Millisecond
	interval = loop.DefaultInterval
)

// A probe is a listener that notes what it is told, and stops its loop after a time.
type probe struct {
	*loop.Loop
	start  time.Time
	length time.Duration

	calls     strings.Builder // E, U and D
	times     []time.Duration // of each update
	intervals []time.Duration

	onEvent, onUpdate, onDraw func() error
}

func newProbe(kind loop.Kind, length time.Duration) *probe {
	nothing := func() error { return nil }
	p := &probe{start: time.Now(), length: length, onEvent: nothing, onUpdate: nothing, onDraw: nothing}
	p.Loop = loop.New(kind, p)
	return p
}

func (p *probe) now() time.Duration { return time.Since(p.start) }

func (p *probe) HandleEvent() error {
	p.calls.WriteByte('E')
	if p.now() >= p.length {
		p.Stop()
	}
	return p.onEvent()
}

func (p *probe) UpdateLogic(interval time.Duration) error {
	p.calls.WriteByte('U')
	p.times, p.intervals = append(p.times, p.now()), append(p.intervals, interval)
	return p.onUpdate()
}

func (p *probe) Draw() error {
	p.calls.WriteByte('D')
	return p.onDraw()
}

func (p *probe) run(t *testing.T) {
	t.Helper()
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
}

// drawTakes makes the draws take these times, and later ones none.
func (p *probe) drawTakes(times ...time.Duration) {
	p.onDraw = func() error {
		if len(times) > 0 {
			time.Sleep(times[0])
			times = times[1:]
		}
		return nil
	}
}

// eachKind runs test for every kind of loop, on a fake clock.
func eachKind(t *testing.T, test func(*testing.T, loop.Kind)) {
	t.Helper()
	for _, kind := range []loop.Kind{loop.Fixed, loop.Timer, loop.Variable} {
		t.Run(kind.String(), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { test(t, kind) })
		})
	}
}

func TestATurnIsEventsUpdateDraw(t *testing.T) {
	eachKind(t, func(t *testing.T, kind loop.Kind) {
		p := newProbe(kind, 25*ms)
		p.SetFrameInterval(10 * ms)
		p.run(t)
		if got, want := fmt.Sprint(&p.calls, p.times, p.intervals), "EUDEUDEUDE [0s 10ms 20ms] [10ms 10ms 10ms]"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}

func TestFixedLoopIsEvenOnAJitteryDisplay(t *testing.T) {
	for _, hz := range []float64{60, 144, 240} {
		for seed := range uint64(20) {
			synctest.Test(t, func(t *testing.T) {
				random := rand.New(rand.NewPCG(seed, 0))
				period := time.Duration(float64(time.Second) / hz)
				phase := time.Duration(random.Int64N(int64(period)))
				p := newProbe(loop.Fixed, 10*time.Second)
				p.onDraw = func() error { // waits for the display, and wakes up to 2 ms late
					time.Sleep(period - (p.now()+phase)%period + time.Duration(random.Int64N(int64(2*ms))))
					return nil
				}
				p.run(t)
				if n := len(p.times); n < 599 || n > 601 {
					t.Errorf("%v Hz, seed %d: %d updates in ten seconds", hz, seed, n)
				}
				if strings.Contains(p.calls.String(), "UU") {
					t.Errorf("%v Hz, seed %d: updates came in a pair", hz, seed)
				}
				for i := 2; i < len(p.times); i++ {
					if gap := p.times[i] - p.times[i-1]; (gap - interval).Abs() > 2*ms {
						t.Fatalf("%v Hz, seed %d: update %d came %v after the one before", hz, seed, i, gap)
					}
				}
			})
		}
	}
}

// A refreshingProbe sleeps to the refreshes of a display, and wakes up to a millisecond late.
type refreshingProbe struct {
	*probe
	period time.Duration
	random *rand.Rand
	sleeps int
}

func newRefreshingProbe(kind loop.Kind, hz float64) *refreshingProbe {
	p := &refreshingProbe{probe: newProbe(kind, 10*time.Second), period: time.Duration(float64(time.Second) / hz), random: rand.New(rand.NewPCG(1, 2))}
	p.Loop = loop.New(kind, p)
	p.onDraw = func() error {
		p.awaitRefresh()
		return nil
	}
	return p
}

func (p *refreshingProbe) awaitRefresh() {
	time.Sleep(p.period - p.now()%p.period + time.Duration(p.random.Int64N(int64(ms))))
}

func (p *refreshingProbe) SleepToRefresh(d time.Duration) {
	p.sleeps++
	for end := p.now() + d; p.now() < end; {
		p.awaitRefresh()
	}
}

func TestFixedLoopKeepsTimeWhileItStartsEachFrameAtARefresh(t *testing.T) {
	for _, hz := range []float64{60, 60.2, 75, 120, 144} {
		synctest.Test(t, func(t *testing.T) {
			p := newRefreshingProbe(loop.Fixed, hz)
			p.run(t)
			if n := len(p.times); n < 599 || n > 601 || strings.Contains(p.calls.String(), "UU") {
				t.Errorf("%v Hz: %d updates in ten seconds, as %s", hz, n, &p.calls)
			}
			for i, at := range p.times {
				if late := at % p.period; late >= ms {
					t.Fatalf("%v Hz: update %d came %v after a refresh", hz, i, late)
				}
			}
		})
	}
}

func TestOnlyARunningFixedLoopSleepsToARefresh(t *testing.T) {
	eachKind(t, func(t *testing.T, kind loop.Kind) {
		p := newRefreshingProbe(kind, 144)
		if kind == loop.Fixed {
			p.onEvent = func() error {
				p.Pause()
				return nil
			}
		}
		if p.run(t); p.sleeps != 0 {
			t.Errorf("SleepToRefresh was called %d times, want none", p.sleeps)
		}
	})
}

func TestFixedLoopKeepsTimeOnASlowDisplay(t *testing.T) {
	for _, hz := range []float64{20, 30, 50, 59.94} {
		synctest.Test(t, func(t *testing.T) {
			p := newProbe(loop.Fixed, time.Minute)
			p.onDraw = func() error { time.Sleep(time.Duration(float64(time.Second) / hz)); return nil }
			p.run(t)
			if n := len(p.times); n < 3600-3 || n > 3601 {
				t.Errorf("%v Hz: %d updates in a minute", hz, n)
			}
		})
	}
}

func TestFixedLoopCatchesUpAShortStall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newProbe(loop.Fixed, 55*ms)
		p.SetFrameInterval(10 * ms)
		p.drawTakes(32 * ms)
		p.run(t)
		if got, want := fmt.Sprint(&p.calls, p.times), "EUDEUUUDEUDEUDE [0s 32ms 32ms 32ms 40ms 50ms]"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}

func TestTenSecondStallGivesNoBurst(t *testing.T) {
	eachKind(t, func(t *testing.T, kind loop.Kind) {
		p := newProbe(kind, 11*time.Second)
		p.drawTakes(10 * time.Second)
		p.run(t)
		var played time.Duration
		for _, dt := range p.intervals {
			played += dt
		}
		if played < time.Second || played > time.Second+7*interval {
			t.Errorf("%v were played in the second after the stall", played)
		}
	})
}

func TestTimerAndVariableWaitForWhatIsLeftOfTheFrame(t *testing.T) {
	for kind, want := range map[loop.Kind]string{
		loop.Timer:    "[0s 10ms 36ms 137ms 147ms] [10ms 10ms 10ms 10ms 10ms]",
		loop.Variable: "[0s 10ms 36ms 137ms 147ms] [10ms 10ms 26ms 50ms 10ms]",
	} {
		synctest.Test(t, func(t *testing.T) {
			p := newProbe(kind, 150*ms)
			p.SetFrameInterval(10 * ms)
			p.drawTakes(4*ms, 25*ms, 100*ms)
			p.run(t)
			if got := fmt.Sprint(p.times, p.intervals); got != want {
				t.Errorf("%v: times and intervals = %s, want %s", kind, got, want)
			}
		})
	}
}

func TestPausedLoopOnlyHandlesEventsAndResumesWithoutAJump(t *testing.T) {
	eachKind(t, func(t *testing.T, kind loop.Kind) {
		p := newProbe(kind, 75*ms)
		p.SetFrameInterval(10 * ms)
		go func() {
			time.Sleep(15 * ms)
			p.Pause()
			time.Sleep(40 * ms)
			if err := p.Start(); err != nil {
				t.Error(err)
			}
		}()
		p.run(t)
		if got, want := fmt.Sprint(&p.calls, p.intervals), "EUDEUDEEEEEUDEUDE [10ms 10ms 10ms 10ms]"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}

func TestIntervalCanChangeWhileRunning(t *testing.T) {
	eachKind(t, func(t *testing.T, kind loop.Kind) {
		p := newProbe(kind, 60*ms)
		p.SetFrameInterval(10 * ms)
		p.onDraw = func() error { p.SetFrameInterval(20 * ms); return nil }
		p.run(t)
		if want := []time.Duration{0, 10 * ms, 30 * ms, 50 * ms}; !slices.Equal(p.times, want) {
			t.Errorf("updates at %v, want %v", p.times, want)
		}
	})
}

func TestStopIsImmediateAndTheLoopCanStartAgain(t *testing.T) {
	eachKind(t, func(t *testing.T, kind loop.Kind) {
		p := newProbe(kind, time.Hour)
		p.onUpdate = func() error { p.Stop(); return nil }
		p.run(t)
		p.run(t)
		if got := p.calls.String(); got != "EUEU" {
			t.Errorf("calls = %s, want EUEU", got)
		}
	})
}

func TestListenerErrorEndsTheLoop(t *testing.T) {
	broken := errors.New("broken")
	eachKind(t, func(t *testing.T, kind loop.Kind) {
		for i, want := range []string{"E", "EU", "EUD"} {
			p := newProbe(kind, time.Hour)
			*[]*func() error{&p.onEvent, &p.onUpdate, &p.onDraw}[i] = func() error { return broken }
			if err := p.Start(); !errors.Is(err, broken) || p.calls.String() != want {
				t.Errorf("Start() = %v after %s, want %v after %s", err, &p.calls, broken, want)
			}
		}
	})
}
