// Probe is a game that prints what happens to it, and draws a picture in which every
// pixel differs from its neighbours. Triangle saves a screenshot, Start ends the game
// and L panics. From the first frame it plays a square wave on the left alone.
package main

import (
	"fmt"
	"image"
	"image/color"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

type probe struct {
	engine.Base
	pattern screen.Quad
	tone    *speaker.Sound
	state   string
}

func (p *probe) Create(*engine.Engine) error {
	img := image.NewRGBA(image.Rect(0, 0, screen.Width, screen.Height))
	for y := range screen.Height {
		for x := range screen.Width {
			img.SetRGBA(x, y, color.RGBA{R: uint8(40 + x%2*200), G: uint8(y * 97), B: uint8((x + y) / 3), A: 255})
		}
	}
	p.pattern = screen.NewTexture(img).Quad(0, 0, screen.Width, screen.Height)
	wave := make([]speaker.Sample, speaker.SampleRate)
	for i := range wave {
		wave[i].Left = int16(8192 - i/50%2*16384)
	}
	p.tone = speaker.NewSound(wave)
	return nil
}

func (p *probe) Update(e *engine.Engine) error {
	if e.Frame()%60 == 0 {
		e.Speaker().Play(p.tone)
	}
	in := e.Input()
	x, y := in.Nub()
	if state := fmt.Sprintf("input %#x %d %d", uint32(in.Buttons()), x, y); state != p.state {
		p.state = state
		fmt.Println(state)
	}
	switch {
	case in.Clicked(buttons.Triangle):
		return e.Screenshot("ms0:/probe.png")
	case in.Clicked(buttons.Start):
		e.End()
	case in.Clicked(buttons.L):
		panic("L is <b>broken</b>")
	}
	return nil
}

func (p *probe) Render(s *screen.Screen) {
	s.Draw(p.pattern, 0, 0)
	s.SetFilter(screen.Linear)
	s.Draw(p.pattern.WithHotSpot(240, 136).Scaled(0.4, 0.3).Rotated(0.5).Tinted(screen.ARGB(200, 255, 180, 90)), 240, 136)
	s.SetBlend(screen.Additive())
	font.Default().Draw(s, "Probe", 240, 130, font.Center)
}

func (*probe) Pause(e *engine.Engine)  { fmt.Println("pause", e.Frame()) }
func (*probe) Resume(e *engine.Engine) { fmt.Println("resume", e.Frame()) }

func main() {
	launcher.Main(engine.Game{Name: "Probe", New: func() engine.App { return new(probe) }})
}
