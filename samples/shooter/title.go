package main

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/particle"
	"github.com/gopsp/gopsp/engine/spline"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// The items of the title menu.
const (
	itemLaunch = iota
	itemScores
	itemQuit
)

// A titleScene is the menu, and a ship that waits for its pilot.
type titleScene struct {
	menu    *gui.Menu
	ship    geom.Vec
	exhaust *particle.System
}

var hover = spline.Loop(geom.V(225, 140), geom.V(255, 128), geom.V(275, 150), geom.V(245, 168))

func (a *app) showTitle(e *engine.Engine) {
	t := &titleScene{
		menu:    gui.NewMenu("Launch", "High scores", "Quit"),
		exhaust: particle.NewSystem(a.art.particles.exhaust, 1),
	}
	t.menu.Style, t.menu.ConfirmHint = a.style, "Choose"
	a.scenes.Switch(t)
	a.backdrop.journey = 0
	t.ship = hover.At(float64(a.backdrop.frame) / 3)
	t.exhaust.Start(t.ship.X-tail, t.ship.Y)
	e.Speaker().LoopMusic(titleMusic)
}

func (t *titleScene) Update(a *app, e *engine.Engine) {
	a.backdrop.frame++
	t.ship = hover.At(float64(a.backdrop.frame) / 3)
	t.exhaust.MoveTo(t.ship.X-tail, t.ship.Y)
	t.exhaust.Update(tick)
	if heard(e, t.menu.Update(e.Input())) != gui.Chosen {
		return
	}
	switch t.menu.Focus {
	case itemLaunch:
		a.play(e)
	case itemScores:
		a.scenes.Push(&scoresScene{})
	case itemQuit:
		e.End()
	}
}

func (t *titleScene) Draw(a *app, s *screen.Screen) {
	t.exhaust.Draw(s)
	s.SetFilter(screen.Linear)
	s.Draw(a.art.ship[2], t.ship.X, t.ship.Y)
	s.SetFilter(screen.Nearest)
	s.Draw(a.art.logo, middle, 42)
	s.Label(gameName, middle-210, 10, 420, 64)
	t.menu.Draw(s, 92, 156)
	drawStripe(s, 248, 20, night.Faded(0.8))
	a.style.DrawHints(s, middle, 250,
		gui.Hint{Button: buttons.NubKeys, Text: "Fly"}, gui.Hint{Button: fireButton, Text: "Fire"},
		gui.Hint{Button: novaButton, Text: "Nova"}, gui.Hint{Button: buttons.Start, Text: "Pause"})
}
