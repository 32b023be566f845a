package speaker_test

import (
	"fmt"
	"slices"

	"github.com/gopsp/gopsp/speaker"
)

// mono returns a sound that has the given samples on both sides.
func mono(levels ...int16) *speaker.Sound {
	var samples []speaker.Sample
	for _, level := range levels {
		samples = append(samples, speaker.Sample{Left: level, Right: level})
	}
	return speaker.NewSound(samples)
}

// steady returns a second of sound that stays at one level.
func steady(level int16) *speaker.Sound {
	return mono(slices.Repeat([]int16{level}, speaker.SampleRate)...)
}

// listen plays the next n samples, as the engine does after a frame, and returns their left side.
func listen(s *speaker.Speaker, n int64) (levels []int16) {
	s.Advance(n)
	samples, err := s.Mix()
	if err != nil {
		panic(err)
	}
	for _, sample := range samples {
		levels = append(levels, sample.Left)
	}
	return levels
}

// Rain falls until the hero goes indoors.
func ExampleSpeaker_Loop() {
	s := new(speaker.Speaker) // in a game, e.Speaker()
	rain := s.Loop(mono(10, 20, 30))
	fmt.Println(listen(s, 7), rain.Playing())

	rain.Stop()
	fmt.Println(rain.Playing())
	// Output:
	// [10 20 30 10 20 30 10] true
	// false
}

// A slider in the options turns all effects down, whatever their own volumes.
func ExampleSpeaker_SetEffectsVolume() {
	s := new(speaker.Speaker)
	s.SetEffectsVolume(0.5)

	s.Play(mono(8000))
	fmt.Println(listen(s, 1))
	s.Play(mono(8000)).SetVolume(0.25)
	fmt.Println(listen(s, 1))
	// Output:
	// [4000]
	// [1000]
}

// One growl serves for a rat and for a giant.
func ExampleVoice_SetPitch() {
	growl := mono(100, 200, 300, 400)
	s := new(speaker.Speaker)

	s.Play(growl).SetPitch(2)
	fmt.Println(listen(s, 2))
	s.Play(growl).SetPitch(0.5)
	fmt.Println(listen(s, 7))
	// Output:
	// [100 300]
	// [100 150 200 250 300 350 400]
}

// A sound that the game computes has no file to be named after. With a name, a test can look for
// it among gametest's Sounds.
func ExampleSound_Named() {
	jump := mono(8000, -8000).Named("jump")
	fmt.Println(jump.Name(), jump.Len())
	// Output: jump 2
}
