package main

import (
	"fmt"
	"math"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/tween"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// The items of the title menu.
const (
	itemContinue = iota
	itemNew
	itemOptions
	itemQuit
)

// lampAt is where the title's picture has its lamp.
var lampAt = geom.V(186, 31).Scale(zoom)

type titleScene struct {
	menu    *gui.Menu
	drop    tween.Tween     // of the name, from above the screen
	confirm *gui.MessageBox // while it asks whether to replace a game
}

func (a *app) showTitle(e *engine.Engine) {
	t := &titleScene{
		menu: gui.NewMenu("Continue", "New game", "Options", "Quit"),
		drop: tween.Tween{From: -44, To: 22, Seconds: 1.2, Ease: tween.OutBounce},
	}
	t.menu.Style = a.style
	t.menu.Items[itemContinue].Disabled = a.Story == nil
	a.scenes.Fade(1, screen.Black)
	a.scenes.Switch(t)
	a.playMusic(e, "title.ogg")
	a.playAmbience(e, "sea.ogg")
}

func (t *titleScene) Update(a *app, e *engine.Engine) {
	t.drop.Update(e.Delta())
	if t.confirm != nil {
		t.updateConfirm(a, e)
		return
	}
	if a.sounded(e, t.menu.Update(e.Input())) != gui.Chosen {
		return
	}
	switch item := t.menu.Focus; {
	case item == itemContinue:
		a.enter(e, a.Story.hearts())
	case item == itemNew && a.Story != nil:
		t.confirm = gui.NewMessageBox("A new game takes the place of the saved one.", "Keep it", "Start anew")
		t.confirm.Style = a.style
	case item == itemNew:
		a.startStory(e)
	case item == itemOptions:
		a.showOptions()
	case item == itemQuit:
		e.End()
	}
}

func (t *titleScene) updateConfirm(a *app, e *engine.Engine) {
	switch event := a.sounded(e, t.confirm.Update(e.Input())); {
	case event == gui.Chosen && t.confirm.Focus == 1:
		a.startStory(e)
	case event == gui.Chosen, event == gui.Canceled:
		t.confirm = nil
	}
}

func (a *app) startStory(e *engine.Engine) {
	a.Story = newStory()
	a.enter(e, a.Story.hearts())
}

func (t *titleScene) Draw(a *app, s *screen.Screen) {
	s.Draw(a.title, 0, 0)
	write(s, a.font.Scaled(4).Tinted(gold), gameName, 160, math.Round(t.drop.Value()), font.Center)
	switch {
	case t.confirm != nil:
		t.confirm.Draw(s)
	case a.scenes.Top() == t:
		t.menu.Draw(s, 110, 160)
		s.FillRect(0, 250, screen.Width, 22, ink.Faded(0.8))
		a.style.DrawHints(s, screen.Width/2, 253,
			gui.Hint{Button: useButton, Text: "Talk, open"}, gui.Hint{Button: swordButton, Text: "Sword"},
			gui.Hint{Button: buttons.Start, Text: "Pause"})
	}
}

// An endingScene is the lamp, lit again.
type endingScene struct {
	glow    tween.Tween
	seconds float64
	time    string // the text that says how long the story took
}

func (a *app) showEnding(e *engine.Engine) {
	seconds := geom.Int(a.Story.Seconds)
	a.scenes.Fade(2.4, cream)
	a.scenes.Switch(&endingScene{
		glow: tween.Tween{To: 1, Seconds: 2, Elapsed: -1, Ease: tween.InOutSine},
		time: fmt.Sprintf("Every boat came home.\nYour errand took %d:%02d.", seconds/60, seconds%60),
	})
	a.playMusic(e, "ending.ogg")
}

func (n *endingScene) Update(a *app, e *engine.Engine) {
	n.glow.Update(e.Delta())
	n.seconds += e.Delta()
	if n.glow.Done() && e.Input().AnyClicked(useButton|buttons.Start) {
		a.showTitle(e)
	}
}

func (n *endingScene) Draw(a *app, s *screen.Screen) {
	s.Draw(a.title, 0, 0)
	glow := n.glow.Value()
	s.Push()
	s.SetBlend(screen.Additive())
	s.SetFilter(screen.Linear)
	// The beam goes round, so from the side it is now long and now short.
	reach := float64(520 * geom.Cos(n.seconds))
	s.FillTriangle(screen.Vertex{X: lampAt.X, Y: lampAt.Y, Color: gold.Faded(glow)},
		screen.Vertex{X: lampAt.X - reach, Y: lampAt.Y - 40, Color: gold.Faded(0)},
		screen.Vertex{X: lampAt.X - reach, Y: lampAt.Y + 56, Color: gold.Faded(0)})
	a.drawGlow(s, lampAt, 70, gold.Faded(glow))
	a.drawGlow(s, lampAt, 20, cream.Faded(glow))
	s.Pop()

	write(s, a.font.Scaled(4).Tinted(gold.Faded(glow)), "The End", 150, 16, font.Center)
	write(s, a.font.Scaled(2).Tinted(cream.Faded(glow)), n.time, 150, 202, font.Center)
	if n.glow.Done() {
		a.style.DrawHints(s, 150, 248, gui.Hint{Button: useButton, Text: "Title"})
	}
}
