package speaker_test

import (
	"fmt"

	"github.com/gopsp/gopsp/speaker"
)

// The first two samples are an introduction, which is heard once.
func ExampleWithLoop() {
	theme := mono(1, 2, 7, 8, 9)
	s := new(speaker.Speaker) // in a game, e.Speaker()
	s.LoopMusic(speaker.WithLoop(theme, 2, theme.Len()))
	fmt.Println(listen(s, 11))
	// Output: [1 2 7 8 9 7 8 9 7 8 9]
}

// The village's music gives way to the louder music of the cave, over one second.
func ExampleSpeaker_FadeToMusic() {
	village, cave := steady(1000), steady(5000)
	s := new(speaker.Speaker)
	s.LoopMusic(village)

	s.FadeToMusic(cave, 1)
	for range 5 {
		quarter := listen(s, speaker.SampleRate/4)
		fmt.Printf("%.2f\n", float64(quarter[len(quarter)-1])/1000)
	}
	// Output:
	// 2.00
	// 3.00
	// 4.00
	// 5.00
	// 5.00
}
