// Counter is a game for tests to edit while it runs. Right scores a point, saves the
// score and moves the hero a place. Down hangs.
package main

import (
	"fmt"
	"os"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const fatal = -1 // the score that panics

type counter struct {
	engine.Base
	score int
}

func (*counter) Create(e *engine.Engine) error {
	fmt.Println("process", os.Getpid())
	fmt.Println("dice", e.Rand().Uint64())
	return nil
}

func (c *counter) Update(e *engine.Engine) error {
	if e.Frame() == 1 {
		fmt.Println("running")
	}
	if e.Input().Clicked(buttons.Down) {
		fmt.Println("hanging")
		time.Sleep(time.Hour)
	}
	if !e.Input().Clicked(buttons.Right) {
		return nil
	}
	if c.score++; c.score == fatal {
		panic("unlucky")
	}
	fmt.Println("scored", c.score, "in", e.Frame())
	return e.MemStick().WriteFile("ms0:/score", fmt.Append(nil, c.score))
}

func (c *counter) Render(s *screen.Screen) {
	s.Clear(screen.RGB(200, 0, 0))
	s.FillRect(float64(40*c.score), 116, 40, 40, screen.White)
}

func (*counter) Pause(e *engine.Engine) { fmt.Println("paused at", e.Frame()) }

func (*counter) Destroy(e *engine.Engine) error {
	return e.MemStick().WriteFile("ms0:/destroyed", nil)
}

func main() {
	launcher.Main(engine.Game{Name: "Counter", New: func() engine.App { return new(counter) }})
}
