package audiofile_test

import (
	"fmt"
	"log"
	"os"

	"github.com/gopsp/gopsp/speaker"
	"github.com/gopsp/gopsp/speaker/audiofile"
)

func Example() {
	res := os.DirFS("testdata") // in a game, e.Res()
	var s speaker.Speaker       // in a game, e.Speaker()

	theme, err := audiofile.LoadMusic(res, "vbr48.mp3")
	if err != nil {
		log.Fatal(err)
	}
	s.LoopMusic(theme)
	fmt.Println(float64(theme.Len())/speaker.SampleRate, "seconds")
	// Output: 0.4 seconds
}
