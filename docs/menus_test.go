package docs_test

import (
	"fmt"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/scene"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type app struct {
	engine.Base
	scenes scene.Stack[*app]
}

func (a *app) Create(*engine.Engine) error {
	a.scenes.Switch(newTitle())
	return nil
}

func (a *app) Update(e *engine.Engine) error {
	a.scenes.Update(a, e)
	return nil
}

func (a *app) Render(s *screen.Screen) { a.scenes.Draw(a, s) }

type title struct{ menu *gui.Menu }

func newTitle() *title { return &title{gui.NewMenu("Play", "Quit")} }

func (t *title) Update(a *app, e *engine.Engine) {
	if t.menu.Update(e.Input()) != gui.Chosen {
		return
	}
	switch t.menu.Items[t.menu.Focus].Label {
	case "Play":
		a.scenes.Fade(0.5, screen.Black)
		a.scenes.Switch(&level{})
	case "Quit":
		e.End()
	}
}

func (t *title) Draw(_ *app, s *screen.Screen) {
	s.Clear(screen.Black)
	t.menu.Draw(s, 240, 136)
}

type level struct{ frames int }

func (l *level) Update(a *app, e *engine.Engine) {
	l.frames++
	if e.Input().Clicked(buttons.Start) {
		a.scenes.Overlay(&pause{gui.NewMessageBox("Paused", "Resume", "Give up")})
	}
}

func (l *level) Draw(_ *app, s *screen.Screen) {
	s.Clear(screen.RGB(0, 64, 0))
	font.Default().Draw(s, fmt.Sprint("Time ", l.frames/60), 8, 8, font.Left)
}

type pause struct{ box *gui.MessageBox }

func (p *pause) Update(a *app, e *engine.Engine) {
	switch event := p.box.Update(e.Input()); {
	case event == gui.Chosen && p.box.Focus == 1:
		a.scenes.Switch(newTitle())
	case event == gui.Chosen || event == gui.Canceled:
		a.scenes.Pop()
	}
}

func (p *pause) Draw(_ *app, s *screen.Screen) { p.box.Draw(s) }

func TestGivingUpLeadsToTheTitle(t *testing.T) {
	game := gameOf[app]("hello")
	p := gametest.Start(t, game)
	p.UntilText("Play", 1)
	p.Choose("Play")
	p.UntilText("Time 0", 60)
	p.Tap(buttons.Start)
	p.Expect("Paused")
	p.Choose("Give up")
	p.Expect("Play")
}

func Example_options() {
	in := buttons.State{}.Next(0, 128, 128)
	const music, shake, text = 0, 1, 2
	options := gui.Menu{Title: "Options", Items: []gui.Item{
		music: gui.Slider("Music", 7, 10),
		shake: gui.Switch("Screen shake", true),
		text:  gui.Choice("Text", 1, "Slow", "Normal", "Fast"),
	}}
	options.Update(in)
	in = in.Next(buttons.Right, 128, 128)

	if options.Update(in) == gui.Changed && options.Focus == music {
		fmt.Println("volume", float64(options.Items[music].Value)/10)
	}
	// Output: volume 0.8
}

type innkeeper struct {
	engine.Base
	keyboard gui.Keyboard
	name     string
}

func (k *innkeeper) Create(*engine.Engine) error {
	k.keyboard = gui.Keyboard{Title: "Your name", Limit: 8}
	return nil
}

func (k *innkeeper) Update(e *engine.Engine) error {
	if k.keyboard.Update(e.Input()) == gui.Chosen {
		k.name = k.keyboard.Text
	}
	return nil
}

func (k *innkeeper) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	k.keyboard.Draw(s)
}

func TestNameIsTyped(t *testing.T) {
	p := gametest.Start(t, gameOf[innkeeper]("hello"))
	p.UntilText("Your name", 1)
	p.Type("Dave\n")
	if name := p.App().(*innkeeper).name; name != "Dave" {
		t.Errorf("the name is %q", name)
	}
}

func Example_dialogue() {
	var face screen.Quad
	talk := gui.NewDialogue("The lamp is out.\n\nWill you fetch a new ember?", "I will", "Not now")
	talk.Title, talk.Portrait = "Keeper", face

	var in buttons.State
	for held := buttons.Cross; talk.Update(in) != gui.Chosen; held ^= buttons.Cross {
		in = in.Next(held, 128, 128)
	}
	fmt.Println(talk.Items[talk.Focus].Label)
	// Output: I will
}

func TestStyleAddsThePlayersKeys(t *testing.T) {
	p := gametest.Start(t, gameOf[app]("hello"))
	e, menu := p.Engine(), p.App().(*app).scenes.Top().(*title).menu
	style := gui.Style{Panel: screen.RGB(40, 24, 16), Focus: screen.RGB(200, 120, 40), Prompt: e.Prompt}
	menu.Style = style
	menu.ConfirmHint, menu.CancelHint = "OK", "Back"
	p.UntilText("[Z] OK", 1)
}
