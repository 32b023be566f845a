package scene_test

import (
	"fmt"
	"log"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/scene"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type app struct {
	engine.Base
	scenes scene.Stack[*app]
}

func (a *app) Create(*engine.Engine) error {
	a.scenes.Switch(title{})
	return nil
}

func (a *app) Update(e *engine.Engine) error {
	a.scenes.Update(a, e)
	return nil
}

func (a *app) Render(s *screen.Screen) { a.scenes.Draw(a, s) }

type title struct{}

func (title) Update(a *app, e *engine.Engine) {
	if e.Input().Clicked(buttons.Start) {
		a.scenes.Fade(0.5, screen.Black)
		a.scenes.Switch(&play{})
	}
}

func (title) Draw(_ *app, s *screen.Screen) {
	s.Clear(screen.RGB(0, 0, 200))
	font.Default().Draw(s, "Press START", 240, 128, font.Center)
}

type play struct{ frames int }

func (p *play) Update(a *app, e *engine.Engine) {
	if p.frames++; e.Input().Clicked(buttons.Start) {
		a.scenes.Overlay(pause{})
	}
}

func (p *play) Draw(_ *app, s *screen.Screen) {
	s.Clear(screen.RGB(0, 200, 0))
	font.Default().Draw(s, fmt.Sprint("Frame ", p.frames), 240, 8, font.Center)
}

type pause struct{}

func (pause) Update(a *app, e *engine.Engine) {
	if e.Input().Clicked(buttons.Start) {
		a.scenes.Pop()
	}
}

func (pause) Draw(_ *app, s *screen.Screen) { font.Default().Draw(s, "Paused", 240, 128, font.Center) }

var game = engine.Game{Name: "Scenes", New: func() engine.App { return new(app) }}

func Example() {
	r, err := engine.Start(game, engine.Config{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%T\n", r.App().(*app).scenes.Top())
	// Output: scene_test.title
}

// A game that is closed saves its play, even if other scenes are open over it.
func ExampleStack_All() {
	var scenes scene.Stack[*app]
	scenes.Push(&play{frames: 90})
	scenes.Overlay(pause{})

	for open := range scenes.All() {
		if p, ok := open.(*play); ok {
			fmt.Println("saved at frame", p.frames)
		}
	}
	// Output: saved at frame 90
}

// A function that opens any of a game's scenes takes a Scene.
func ExampleScene() {
	a := new(app)
	fadeTo := func(next scene.Scene[*app]) {
		a.scenes.Fade(0.5, screen.Black)
		a.scenes.Switch(next)
	}
	fadeTo(title{})
	fadeTo(&play{})
	fmt.Printf("%T\n", a.scenes.Top())
	// Output: *scene_test.play
}
