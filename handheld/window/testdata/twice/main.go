// Twice opens a window, plays a steady level on the left until a key goes down,
// and closes it. Then it does the same on the right. It prints every notice.
package main

import (
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window"
	"github.com/gopsp/gopsp/speaker"
)

func main() {
	for _, err := range []error{play("Left", speaker.Sample{Left: 8192}), play("Right", speaker.Sample{Right: 8192})} {
		if err != nil {
			log.Fatal(err)
		}
	}
}

func play(title string, level speaker.Sample) error {
	w, err := window.Open(window.Config{Title: title, Scale: 1})
	if err != nil {
		return err
	}
	frame := slices.Repeat([]speaker.Sample{level}, speaker.SampleRate/60)
	for tick := time.Tick(time.Second / 60); ; <-tick {
		w.PlaySound(frame)
		events, err := w.Poll()
		if err != nil {
			return err
		}
		for _, e := range events {
			switch e := e.(type) {
			case handheld.NoticeEvent:
				fmt.Println(e.Text)
			case handheld.KeyEvent:
				if e.Down {
					return w.Close()
				}
			}
		}
	}
}
