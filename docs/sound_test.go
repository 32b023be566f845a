package docs_test

import (
	"slices"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
	"github.com/gopsp/gopsp/speaker/audiofile"
)

type swordsman struct {
	engine.Base
	swing *speaker.Sound
}

func (m *swordsman) Create(e *engine.Engine) (err error) {
	if m.swing, err = audiofile.LoadSound(e.Res(), "res/swing.ogg"); err != nil {
		return err
	}
	theme, err := audiofile.LoadMusic(e.Res(), "res/village.ogg")
	if err != nil {
		return err
	}
	e.Speaker().LoopMusic(theme)
	return nil
}

func (m *swordsman) Update(e *engine.Engine) error {
	if e.Input().Clicked(buttons.Cross) {
		voice := e.Speaker().Play(m.swing)
		voice.SetVolume(0.5)
	}
	return nil
}

func (m *swordsman) Render(s *screen.Screen) { s.Clear(screen.Black) }

func TestCrossSwings(t *testing.T) {
	game := gameOf[swordsman]("quest")
	p := gametest.Start(t, game)
	p.Tap(buttons.Cross)
	isSwing := func(s gametest.Sound) bool { return s.Name == "res/swing.ogg" }
	if !slices.ContainsFunc(p.Sounds(), isSwing) {
		t.Errorf("heard only %v", p.Sounds())
	}
}

// beep returns a tenth of a second of a square wave.
func beep() *speaker.Sound {
	samples := make([]speaker.Sample, speaker.SampleRate/10)
	for i := range samples {
		level := int16(4000)
		if i/50%2 == 1 { // 100 samples a wave: 441 Hz
			level = -4000
		}
		samples[i] = speaker.Sample{Left: level, Right: level}
	}
	return speaker.NewSound(samples).Named("beep")
}

func TestBeepIsHeard(t *testing.T) {
	p := gametest.Start(t, game)
	p.Engine().Speaker().Play(beep())
	if samples := p.Listen(1); samples[0].Left != 4000 || samples[50].Right != -4000 {
		t.Errorf("heard %v and %v", samples[0], samples[50])
	}
}
