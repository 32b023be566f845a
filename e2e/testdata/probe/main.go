// Probe is a game that prints what happens to it, one line each, and draws a
// picture in which every pixel differs from its neighbours. Triangle saves a
// screenshot.
package main

import (
	"fmt"
	"image"
	"image/color"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
)

var names = []struct {
	button buttons.Button
	name   string
}{
	{buttons.Up, "up"}, {buttons.Down, "down"}, {buttons.Left, "left"}, {buttons.Right, "right"},
	{buttons.Cross, "cross"}, {buttons.Circle, "circle"}, {buttons.Square, "square"}, {buttons.Triangle, "triangle"},
	{buttons.L, "l"}, {buttons.R, "r"}, {buttons.Start, "start"}, {buttons.Select, "select"},
}

type probe struct {
	pattern    screen.Quad
	drawn      bool
	nubX, nubY uint8
}

func (p *probe) Create(*engine.Engine) error {
	img := image.NewRGBA(image.Rect(0, 0, screen.Width, screen.Height))
	for y := range screen.Height {
		for x := range screen.Width {
			img.SetRGBA(x, y, color.RGBA{R: uint8(40 + x%2*200), G: uint8(y * 97), B: uint8((x + y) / 3), A: 255})
		}
	}
	p.pattern = screen.NewTexture(img).Quad(0, 0, screen.Width, screen.Height)
	p.nubX, p.nubY = 128, 128
	fmt.Println("> create")
	return nil
}

func (p *probe) Update(e *engine.Engine) error {
	in := e.Input()
	for _, n := range names {
		if in.Clicked(n.button) {
			fmt.Println("prompt", n.name, e.Prompt(n.button))
			fmt.Println("> click", n.name)
		}
		if in.Released(n.button) {
			fmt.Println("> release", n.name)
		}
	}
	if x, y := in.Nub(); x != p.nubX || y != p.nubY {
		p.nubX, p.nubY = x, y
		fmt.Println("> nub", x, y)
	}
	fmt.Println("frame", e.Delta(), in.AnyHeld(^buttons.Button(0)))
	if in.Clicked(buttons.Triangle) {
		return e.Screenshot("ms0:/screenshot.png")
	}
	return nil
}

func (p *probe) Render(s *screen.Screen) {
	if !p.drawn {
		s.Draw(p.pattern, 0, 0)
		p.drawn = true
	}
}

func (*probe) Pause(*engine.Engine)  { fmt.Println("> pause") }
func (*probe) Resume(*engine.Engine) { fmt.Println("> resume") }

func (*probe) Destroy(*engine.Engine) error {
	fmt.Println("> destroy")
	return nil
}

func main() {
	launcher.Main(engine.Game{Name: "Probe", New: func() engine.App { return new(probe) }})
}
