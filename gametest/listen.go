package gametest

import (
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/speaker"
)

// A Sound is the start of an effect or a piece of music.
type Sound struct {
	Name        string  // its file's name, or the one given to [speaker.Sound.Named]; else ""
	Frame       int     // the frame in which it started, counting from 0
	Volume, Pan float64 // at the end of that frame, to four decimal places
	Music       bool    // it is music, not an effect
}

// Sounds returns every effect and piece of music that has started so far, in order.
func (p *Player) Sounds() []Sound {
	var sounds []Sound
	for _, s := range append(p.past.sounds.Since(0), p.run.PendingSounds()...) {
		sounds = append(sounds, Sound(s))
	}
	return sounds
}

// hear is the observer that keeps the sounds.
func (p *Player) hear(e run.Event) error {
	if len(e.Sounds) > 0 {
		p.past.sounds.Append(e.Sounds...)
	}
	return nil
}

// Listen is [Player.Wait], and returns the sound of those frames: 735 samples for
// each, and none while the game is paused. To hear a click from its very start, call
// [Player.Press] first. Music that cannot be read stops the test.
func (p *Player) Listen(frames int) []speaker.Sample {
	p.t.Helper()
	p.step("Listen")
	if frames < 0 {
		p.t.Fatalf("cannot listen to %d frames", frames)
	}
	var heard []speaker.Sample
	for range frames {
		before := p.Frame()
		if p.nextFrame(); p.Frame() == before {
			break
		}
		samples, err := p.run.Device().Speaker().Mix()
		p.check(err)
		heard = append(heard, samples...)
	}
	return heard
}
