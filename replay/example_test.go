package replay_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/replay"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// An announcer prints each click of Cross.
type announcer struct{ engine.Base }

func (announcer) Update(e *engine.Engine) error {
	if e.Input().Clicked(buttons.Cross) {
		fmt.Println("click in frame", e.Frame())
	}
	return nil
}

func (announcer) Render(*screen.Screen) {}

// playToEnd starts p's game, plays its script and closes it.
func playToEnd(p *replay.Player) error {
	err := p.Start()
	for err == nil && p.Playing() {
		err = p.Step()
	}
	return errors.Join(err, p.Close())
}

// A script is played into a game, and then the recording of that run.
func Example() {
	game := engine.Game{New: func() engine.App { return announcer{} }}
	script, err := replay.Parse("script", "wait 10; tap cross")
	if err != nil {
		log.Fatal(err)
	}
	p := replay.NewPlayer(game, replay.Config{})
	if err := p.Begin(script); err != nil {
		log.Fatal(err)
	}
	if err := playToEnd(p); err != nil {
		log.Fatal(err)
	}

	recording, err := replay.Parse("recording", p.Recording())
	if err != nil {
		log.Fatal(err)
	}
	if err := playToEnd(replay.Replay(game, recording)); err != nil {
		log.Fatal(err)
	}
	// Output:
	// click in frame 10
	// click in frame 10
}
