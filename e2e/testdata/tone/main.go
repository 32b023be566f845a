// Tone is a game that is silent until Cross is clicked. It then plays a 441 Hz
// sine at half of full scale, on the left alone, for five seconds. Circle does the
// same with 882 Hz on the right, and Start ends the game. It prints each frame's
// number.
package main

import (
	"fmt"
	"math"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

type tone struct {
	engine.Base
	low, high *speaker.Sound
	voice     speaker.Voice
}

func sine(hertz float64) *speaker.Sound {
	samples := make([]speaker.Sample, 5*speaker.SampleRate)
	for i := range samples {
		level := int16(16384 * geom.Sin(2*math.Pi*hertz*float64(i)/speaker.SampleRate))
		samples[i] = speaker.Sample{Left: level, Right: level}
	}
	return speaker.NewSound(samples)
}

func (t *tone) play(e *engine.Engine, s *speaker.Sound, pan float64) {
	t.voice.Stop()
	t.voice = e.Speaker().Play(s)
	t.voice.SetPan(pan)
}

func (t *tone) Update(e *engine.Engine) error {
	switch in := e.Input(); {
	case in.Clicked(buttons.Cross):
		t.play(e, t.low, -1)
	case in.Clicked(buttons.Circle):
		t.play(e, t.high, 1)
	case in.Clicked(buttons.Start):
		e.End()
	}
	fmt.Println("frame", e.Frame())
	return nil
}

func (*tone) Render(*screen.Screen) {}

func main() {
	launcher.Main(engine.Game{Name: "Tone", New: func() engine.App { return &tone{low: sine(441), high: sine(882)} }})
}
