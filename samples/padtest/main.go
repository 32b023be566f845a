// Padtest shows what the handheld makes of your keyboard and gamepads: every
// button with its key, the nub, and a log of clicks.
package main

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/launcher"
)

const logLength = 9

// A click is a line of the log.
type click struct {
	button buttons.Button
	frame  int  // when the button went down
	frames int  // how long it has been, or was, held
	over   bool // it has been released
}

type padTest struct {
	engine.Base
	art     art
	in      buttons.State
	frame   int
	prompts map[buttons.Button]string
	log     []click // oldest first
}

func newPadTest() engine.App {
	return &padTest{art: newArt(), prompts: map[buttons.Button]string{}}
}

func (p *padTest) Update(e *engine.Engine) error {
	p.in, p.frame = e.Input(), e.Frame()
	for _, c := range controls {
		// Asked in every frame, since the player can change the keyboard's layout.
		p.prompts[c.button] = e.Prompt(c.button)
		if p.in.Clicked(c.button) {
			if len(p.log) == logLength {
				p.log = append(p.log[:0], p.log[1:]...)
			}
			p.log = append(p.log, click{button: c.button, frame: p.frame})
		}
	}
	for i := range p.log {
		c := &p.log[i]
		if c.over = c.over || !p.in.Held(c.button); !c.over {
			c.frames = p.in.HeldFrames(c.button)
		}
	}
	return nil
}

var game = engine.Game{Name: "Pad Test", New: newPadTest}

func main() { launcher.Main(game) }
