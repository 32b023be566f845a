package soundqueue_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/handheld/internal/soundqueue"
	"github.com/gopsp/gopsp/speaker"
)

const (
	ms       = time.Millisecond
	interval = time.Second / 60
	length   = 6 * time.Second

	// The window's device on Linux, which itself holds three bites.
	bite  = 256
	limit = 80*speaker.SampleRate/1000 - 3*bite - 1

	// The game plays a sine on the left and a constant on the right, where any
	// fade shows.
	pitch, amplitude = 220, 30000
	steepest         = 2 * math.Pi * pitch * amplitude / speaker.SampleRate
)

// A scene is a game and a device, on a simulated clock.
type scene struct {
	drift float64 // how much faster the device's clock runs
	bite  int     // what the device really takes at once, if not bite
	frame int     // samples in a frame, if not 735

	config   soundqueue.Config // if not that of bite and limit
	duration time.Duration     // if not length
	cycle    time.Duration     // if not 0, the device acts only this often, and so is late by turns
	unasked  bool              // the queue is read only before and after each write

	// when returns the time of the frame that is due at the given one.
	when func(due time.Duration) time.Duration
}

// play returns what the device played, and the most that was ever waiting for it.
func (s scene) play() (played []speaker.Sample, most int) {
	s.config = cmp.Or(s.config, soundqueue.Config{Bite: bite, Limit: limit})
	s.bite, s.duration = cmp.Or(s.bite, bite), cmp.Or(s.duration, length)
	frame := make([]speaker.Sample, 735)
	if s.frame != 0 {
		frame = make([]speaker.Sample, s.frame)
	}
	tone := make([]speaker.Sample, speaker.SampleRate/10) // whole waves, and whole frames
	for i := range tone {
		tone[i] = speaker.Sample{Left: int16(amplitude * geom.Sin(2*math.Pi*pitch*float64(i)/speaker.SampleRate)), Right: amplitude}
	}
	q := soundqueue.New(s.config)
	buffer := make([]speaker.Sample, 4*s.config.Limit)
	played = make([]speaker.Sample, 0, s.duration/time.Second*speaker.SampleRate*11/10)
	written, held, next := 0, 0, s.when(0)
	for now := time.Duration(0); now < s.duration; now += ms {
		wrote := next <= now
		for next <= now {
			if s.unasked {
				held += q.Read(buffer[held:], held)
			}
			copy(frame, tone[written%len(tone):])
			q.Write(frame)
			written += len(frame)
			next = s.when(time.Duration(written) * time.Second / speaker.SampleRate)
		}
		if wrote || !s.unasked {
			held += q.Read(buffer[held:], held)
		}
		most = max(most, held)
		for float64(len(played)) <= now.Truncate(s.cycle).Seconds()*speaker.SampleRate*(1+s.drift) {
			clear(buffer[min(held, s.bite):s.bite]) // a device that finds too little plays silence
			played = append(played, buffer[:s.bite]...)
			held = copy(buffer, buffer[min(held, s.bite):held])
		}
	}
	return played, most
}

func onTime(due time.Duration) time.Duration { return due }

// jitter makes each frame late by up to the given time.
func jitter(most time.Duration) func(time.Duration) time.Duration {
	r := rand.New(rand.NewPCG(1, 2))
	return func(due time.Duration) time.Duration { return due + time.Duration(r.Int64N(int64(most))) }
}

// display holds each frame until a refresh, so that some come in pairs.
func display(refresh time.Duration) func(time.Duration) time.Duration {
	return func(due time.Duration) time.Duration { return (due + refresh - 1).Truncate(refresh) }
}

// stall stops the game after each 3 s. It then makes up for as many as five
// frames at once, as the fixed loop does, and forgets the rest.
func stall(d time.Duration) func(time.Duration) time.Duration {
	caughtUp := min(d, 5*interval)
	return func(due time.Duration) time.Duration {
		stalls, since := due/(3*time.Second), due%(3*time.Second)
		if stalls > 0 {
			due += max(0, caughtUp-since)
		}
		return due + stalls*(d-caughtUp)
	}
}

func TestSoundIsPromptAndNeverClicks(t *testing.T) {
	const many = math.MaxInt
	for _, tt := range []struct {
		name   string
		scene  func() scene
		breaks int // at most
	}{
		{"steady", func() scene { return scene{when: onTime} }, 0},
		{"jitter of 12 ms", func() scene { return scene{when: jitter(12 * ms)} }, 0},
		{"50 Hz display", func() scene { return scene{when: display(20 * ms)} }, 0},
		{"144 Hz display", func() scene { return scene{when: display(time.Second / 144)} }, 0},
		{"jitter of 60 ms", func() scene { return scene{when: jitter(60 * ms)} }, many},
		{"stalls of 12 ms", func() scene { return scene{when: stall(12 * ms)} }, 0},
		{"stalls of 50 ms", func() scene { return scene{when: stall(50 * ms)} }, 2},
		{"stalls of 1 s", func() scene { return scene{when: stall(time.Second)} }, 2},
		{"half speed", func() scene { return scene{when: func(d time.Duration) time.Duration { return 2 * d }} }, many},
		{"four times the speed", func() scene { return scene{when: func(d time.Duration) time.Duration { return d / 4 }} }, many},
	} {
		t.Run(tt.name, func(t *testing.T) {
			for _, drift := range []float64{-0.005, 0.005} {
				s := tt.scene()
				s.drift = drift
				played, most := s.play()
				step, breaks, whole := survey(played)
				t.Logf("drift %+.3f: %.1f ms, step %d, %d breaks, %.0f%% whole",
					drift, float64(most+3*bite)*1000/speaker.SampleRate, step, breaks, 100*whole)
				if most > limit {
					t.Errorf("drift %v: %d samples waited, want at most %d", drift, most, limit)
				}
				// A fade that lasts 2 ms or more is not heard as a click.
				if want := 1.01*steepest + amplitude/88; float64(step) > want {
					t.Errorf("drift %v: the wave jumps by %d, want at most %.0f", drift, step, want)
				}
				if breaks > tt.breaks {
					t.Errorf("drift %v: %d breaks, want at most %d", drift, breaks, tt.breaks)
				}
				if whole < 0.35 || tt.breaks == 0 && whole < 0.99 {
					t.Errorf("drift %v: only %.0f%% is at full volume", drift, 100*whole)
				}
			}
		})
	}
}

// survey returns the largest step in either channel, how often the sound left
// full volume, and the share of it that is at full volume.
func survey(played []speaker.Sample) (step, breaks int, whole float64) {
	var last speaker.Sample
	full := 0
	for _, s := range played {
		left, right := int(s.Left)-int(last.Left), int(s.Right)-int(last.Right)
		step = max(step, left, -left, right, -right)
		if s.Right == amplitude {
			full++
		} else if last.Right == amplitude {
			breaks++
		}
		last = s
	}
	return step, breaks, float64(full) / float64(len(played))
}

func TestPitchHoldsSteadyThroughJitter(t *testing.T) {
	for _, drift := range []float64{-0.005, 0.005} {
		played, _ := scene{drift: drift, when: jitter(12 * ms)}.play()
		var rises []int
		for i := 3 * speaker.SampleRate; i < len(played); i++ {
			if played[i-1].Left < 0 && played[i].Left >= 0 {
				rises = append(rises, i)
			}
		}
		const waves, tolerance = 22, 0.005 // a tenth of a second; a twelfth of a semitone
		if len(rises) < 2*pitch {
			t.Fatalf("drift %v: the last three seconds have only %d waves", drift, len(rises))
		}
		for i := waves; i < len(rises); i += waves {
			heard := waves * speaker.SampleRate * (1 + drift) / float64(rises[i]-rises[i-waves])
			if heard < pitch*(1-tolerance) || heard > pitch*(1+tolerance) {
				t.Fatalf("drift %v: %.2f Hz at sample %d, want %d", drift, heard, rises[i], pitch)
			}
		}
	}
}

func TestOtherSizesPlayWithoutABreak(t *testing.T) {
	for name, s := range map[string]scene{
		"10 frames a second":               {frame: 4410, when: onTime},
		"30 frames a second":               {frame: 1470, when: onTime},
		"300 frames a second":              {frame: 147, when: onTime},
		"a device that takes 21 ms a time": {bite: 941, when: onTime},
		"a game that runs 1.5% slow":       {drift: 0.015, when: onTime},
	} {
		played, _ := s.play()
		if _, breaks, whole := survey(played); breaks > 0 || whole < 0.99 {
			t.Errorf("%s: %d breaks, and %.0f%% at full volume", name, breaks, 100*whole)
		}
	}
}

func TestFullScaleSquareWaveDoesNotWrapAround(t *testing.T) {
	q := soundqueue.New(soundqueue.Config{Bite: bite, Limit: limit})
	frame := slices.Repeat([]speaker.Sample{{Left: math.MaxInt16}}, 735)
	clear(frame[:300])
	buffer := make([]speaker.Sample, limit)
	var lowest, highest int16
	for range 20 {
		q.Write(frame)
		n := q.Read(buffer, 0)
		q.Read(nil, 2*bite) // a low backlog, so that the speed is not 1
		for _, s := range buffer[:n] {
			lowest, highest = min(lowest, s.Left), max(highest, s.Left)
		}
	}
	if lowest < math.MinInt16/8 || highest != math.MaxInt16 {
		t.Errorf("a wave from 0 to the top goes from %d to %d", lowest, highest)
	}
}

func TestQueueThatNobodyReadsStaysSmall(t *testing.T) {
	for size, want := range map[int]int{0: 0, 735: limit, 10 * speaker.SampleRate: speaker.SampleRate + limit} {
		q := soundqueue.New(soundqueue.Config{Bite: bite, Limit: limit})
		frame := make([]speaker.Sample, size)
		for range 100 {
			q.Write(frame)
		}
		if got := q.Read(make([]speaker.Sample, 2*speaker.SampleRate), 0); got > want {
			t.Errorf("writes of %d left %d samples, want at most %d", size, got, want)
		}
	}
}

func steadyFrame() func() {
	q := soundqueue.New(soundqueue.Config{Bite: bite, Limit: limit})
	frame := slices.Repeat([]speaker.Sample{{Left: 1, Right: 2}}, 735)
	buffer := make([]speaker.Sample, limit)
	return func() {
		q.Write(frame)
		q.Read(buffer, bite)
		q.Read(nil, 4*bite)
	}
}

func TestSteadyFrameDoesNotAllocate(t *testing.T) {
	if n := testing.AllocsPerRun(100, steadyFrame()); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func BenchmarkFrame(b *testing.B) {
	frame := steadyFrame()
	for b.Loop() {
		frame()
	}
}
