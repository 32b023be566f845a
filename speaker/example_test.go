package speaker_test

import (
	"fmt"

	"github.com/gopsp/gopsp/speaker"
)

func Example() {
	click := speaker.NewSound([]speaker.Sample{{Left: 8000, Right: 8000}, {Left: -8000, Right: -8000}})
	s := new(speaker.Speaker) // in a game, e.Speaker()

	voice := s.Play(click)
	voice.SetVolume(0.5)
	voice.SetPan(-0.75)

	s.Advance(3) // the engine does this after each frame
	samples, err := s.Mix()
	fmt.Println(samples, err, voice.Playing())
	// Output: [{4000 1000} {-4000 -1000} {0 0}] <nil> false
}
