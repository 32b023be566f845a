package gametest

import "github.com/gopsp/gopsp/speaker"

// Listen is [Player.Wait], and returns the sound of those frames: 735 samples for
// each, and none while the game is paused. To hear a click from its very start, call
// [Player.Press] first. Music that cannot be read stops the test.
func (p *Player) Listen(frames int) []speaker.Sample {
	p.t.Helper()
	if frames < 0 {
		p.t.Fatalf("cannot listen to %d frames", frames)
	}
	var heard []speaker.Sample
	for range frames {
		before := p.Frame()
		if p.Wait(1); p.Frame() == before {
			break
		}
		samples, err := p.run.Device().Speaker().Mix()
		p.check(err)
		heard = append(heard, samples...)
	}
	return heard
}
