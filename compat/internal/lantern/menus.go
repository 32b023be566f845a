package lantern

import (
	"fmt"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/tween"
	"github.com/gopsp/gopsp/memstick/savedata"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const night screen.Color = 0xFF101830

type title struct {
	menu  *gui.Menu
	slide tween.Tween // the x of the greeting
}

func newTitle(a *app) *title {
	t := &title{
		menu:  gui.NewMenu("Play", "Name", "Options", "Gallery", "Quit"),
		slide: tween.Tween{From: 100, To: 240, Seconds: 0.5, Ease: tween.OutBack, Elapsed: -0.05},
	}
	t.menu.Style, t.menu.Items[0].Icon = a.style, a.key
	return t
}

func (t *title) Update(a *app, e *engine.Engine) {
	t.slide.Update(e.Delta())
	if t.menu.Update(e.Input()) != gui.Chosen {
		return
	}
	switch t.menu.Items[t.menu.Focus].Label {
	case "Play":
		a.scenes.Fade(0.2, screen.White)
		a.scenes.Switch(newCave(a, e))
	case "Name":
		a.scenes.Push(&naming{keyboard: gui.Keyboard{Title: "Your name", Text: a.name, Style: a.style}})
	case "Options":
		a.scenes.Overlay(&options{gui.Menu{Title: "Settings", Style: a.style, Items: []gui.Item{
			gui.Slider("Effects", 10, 10), gui.Switch("Full screen", true), gui.Choice("Speech", 1, "Slow", "Normal", "Fast"),
		}}})
	case "Gallery":
		a.scenes.Push(new(gallery))
	case "Quit":
		e.End()
	}
}

func (t *title) Draw(a *app, s *screen.Screen) {
	s.Clear(night)
	font.Default().Draw(s, fmt.Sprintf("Hello, %s! %s", a.name, a.motto), t.slide.Value(), 16, font.Center)
	if t.slide.Done() {
		s.Label("Ready", 0, 0, 8, 8)
	}
	if a.scenes.Top() == t {
		t.menu.Draw(s, 240, 136)
	}
}

type options struct{ menu gui.Menu }

func (o *options) Update(a *app, e *engine.Engine) {
	switch event := o.menu.Update(e.Input()); {
	case event == gui.Canceled:
		a.scenes.Pop()
	case event == gui.Changed && o.menu.Focus == 0:
		e.Speaker().SetEffectsVolume(float64(o.menu.Items[0].Value) / 10)
		e.Speaker().Play(a.chime)
	case event == gui.Changed && o.menu.Focus == 1:
		e.ToggleFullScreen()
	}
}

func (o *options) Draw(_ *app, s *screen.Screen) { o.menu.Draw(s, 240, 136) }

// naming asks for the player's name, and saves it.
type naming struct {
	keyboard gui.Keyboard
	typed    []rune
}

func (n *naming) Update(a *app, e *engine.Engine) {
	if r := e.Input().Typed(); r != 0 {
		n.typed = append(n.typed, r)
	}
	event := n.keyboard.Update(e.Input())
	if event == gui.Chosen {
		a.name = n.keyboard.Text
		a.err = a.saves.Save("00", savedata.Save{Title: "Name", Data: []byte(a.name)})
	}
	if event == gui.Chosen || event == gui.Canceled {
		a.scenes.Pop()
	}
}

func (n *naming) Draw(_ *app, s *screen.Screen) {
	s.Clear(night)
	n.keyboard.Draw(s)
	s.Label(fmt.Sprintf("Typed %x.", n.typed), 0, 0, 8, 8)
}
