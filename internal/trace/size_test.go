package trace_test

import (
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/trace"
	"github.com/gopsp/gopsp/internal/trace/tracetest"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

const (
	tenMinutes = 10 * 60 * 60
	maxSize    = 10_000_000
)

// A din is a game of which nothing compresses. Each frame has noise all over the screen, and
// new texts, sounds and calls of the memory stick.
type din struct {
	engine.Base
	each  int // how many texts and sounds
	noise *screen.Texture
	rand  *rand.Rand
}

func newDin(each int) engine.Game {
	noise := image.NewRGBA(image.Rect(0, 0, 1024, 512))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	for i := 3; i < len(noise.Pix); i += 4 {
		noise.Pix[i] = 255
	}
	texture := screen.NewTexture(noise)
	return engine.Game{New: func() engine.App { return &din{each: each, noise: texture} }}
}

func gibberish(r *rand.Rand) string { return fmt.Sprintf("%x%x%x", r.Uint64(), r.Uint64(), r.Uint64()) }

func (d *din) Update(e *engine.Engine) error {
	d.rand = e.Rand()
	for range d.each {
		e.Speaker().Play(speaker.NewSound(make([]speaker.Sample, 1)).Named(gibberish(d.rand))).SetPan(d.rand.Float64())
	}
	_, _ = e.MemStick().Stat(fmt.Sprint(d.rand.IntN(1000))) // there is no such file
	return nil
}

func (d *din) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	s.Draw(d.noise.Quad(d.rand.IntN(500), d.rand.IntN(200), screen.Width, screen.Height), 0, 0)
	for range d.each {
		s.Label(gibberish(d.rand), 400*d.rand.Float64(), 250*d.rand.Float64(), 50, 12)
	}
}

// fidget returns a script whose buttons, nub and length of frame change in every frame.
func fidget(frames int) string {
	var text strings.Builder
	r := rand.New(rand.NewPCG(1, 2))
	for range frames {
		fmt.Fprintf(&text, "delta %dns; nub %d %d; set %v 1\n", 1e7+r.IntN(1e7), r.IntN(256), r.IntN(256), buttons.Button(r.Uint32())&buttons.All)
	}
	return text.String()
}

func TestTenMinutesOfTheWorstTestFit(t *testing.T) {
	if testing.Short() {
		t.Skip("plays ten minutes")
	}
	g, input := newDin(3), fidget(tenMinutes)
	d := trace.Details{FailedAt: []int{500, 9000, 20000, 30000}, Error: strings.Repeat("<", 1<<20)}
	for random := rand.New(rand.NewPCG(3, 4)); len(d.Steps) < 20_000; {
		call := gibberish(random) + gibberish(random) + gibberish(random) + gibberish(random) + gibberish(random)
		d.Steps = append(d.Steps, trace.Step{Frame: len(d.Steps), Call: call, File: "a_test.go", Line: len(d.Steps)})
	}
	r := played(t, g, input)
	d.Last = last(played(t, g, "wait 1")) // so that the page must hold this too
	html := replay(t, g, r.Recording(), d)
	p := tracetest.Read(t, html)
	t.Logf("%d bytes; moments with pictures: %d, texts: %d, sounds: %d", len(html), len(p.Pictures), len(p.Texts), len(p.Sounds))
	if len(html) >= maxSize || p.Frames != tenMinutes || p.Last == "" || p.SkippedSteps == 0 {
		t.Errorf("%d bytes, %d frames, %d steps left out", len(html), p.Frames, p.SkippedSteps)
	}
	wantExact(t, p.Pictures[500], last(played(t, g, fidget(500))))
	wantExact(t, p.Pictures[tenMinutes], last(r))
	if p.Texts[499] == nil || p.Sounds[499] == nil || p.Calls[499] == nil {
		t.Error("the frame before the failure is not whole")
	}
}

func TestFollowingALongRunTakesBoundedMemoryAndFits(t *testing.T) {
	if testing.Short() {
		t.Skip("plays two minutes")
	}
	const frames = 7200
	r := run.New(newDin(60), run.Config{}) // 100 MB of texts and sounds, and 4 GB of pixels
	tracer := trace.Follow(r)
	must(t, r.Start())
	play(t, r, fidget(frames))
	held := tracer.BytesHeld()
	must(t, r.Close())
	html := written(t, tracer)
	p := tracetest.Read(t, html)
	t.Logf("%d bytes, from %d of memory; moments with pictures: %d, texts: %d", len(html), held, len(p.Pictures), len(p.Texts))
	if len(html) >= maxSize || held > 90<<20 {
		t.Error("that is too much")
	}
	wantExact(t, p.Pictures[frames], last(r))
	if p.Pictures[frames-1] == nil || p.Texts[frames-1] == nil {
		t.Error("the frame before the last is not whole")
	}
	for part := range 4 {
		found := false
		for moment := range p.Pictures {
			found = found || 4*moment/frames == part
		}
		if !found {
			t.Errorf("quarter %d of the run has no picture", part+1)
		}
	}
}

func TestFloodInOneFrameIsCutShort(t *testing.T) {
	t.Parallel()
	g := newDin(5000)
	p := tracetest.Read(t, replay(t, g, played(t, g, "wait 2").Recording(), trace.Details{}))
	if texts, sounds := len(p.Texts[2][0].Texts), p.Sounds[2]; texts < 100 || texts > 500 || len(sounds) != 101 || string(sounds[100]) != "false" {
		t.Errorf("%d texts and %d sounds", texts, len(sounds))
	}
}

// BenchmarkReplay makes the trace of a test of two seconds.
func BenchmarkReplay(b *testing.B) {
	for name, g := range map[string]engine.Game{"flat": tracetest.Game, "noise": newDin(1)} {
		b.Run(name, func(b *testing.B) {
			recording := parse(b, played(b, g, "wait 120").Recording())
			for b.Loop() {
				must(b, trace.Replay(io.Discard, g, recording, trace.Details{}))
			}
		})
	}
}
