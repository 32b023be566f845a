package main

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const (
	fireButton = buttons.Cross
	novaButton = buttons.Circle

	// endingFrames is how long a battle stays on the screen once it is over.
	endingFrames = 4 * battle.Second
)

// A playScene is a battle.
type playScene struct {
	battle *battle.Battle
	field  *field
	menu   *gui.Menu // nil unless paused
	ending int       // frames since the battle was over
}

func (a *app) play(e *engine.Engine) {
	b := battle.New(e.Rand())
	a.scenes.Switch(&playScene{battle: b, field: newField(a.art, b.Ship.Pos)})
	e.Speaker().LoopMusic(flightMusic)
}

func (p *playScene) Update(a *app, e *engine.Engine) {
	in, out := e.Input(), e.Speaker()
	if p.menu != nil {
		p.updateMenu(a, e)
		return
	}
	if in.Clicked(buttons.Start) && !p.battle.Over() {
		p.pause(a, e)
		return
	}
	p.battle.Step(battle.Controls{Steer: geom.V(in.Direction()), Fire: in.Held(fireButton), Nova: in.Clicked(novaButton)})
	for _, ev := range p.battle.Events {
		p.field.show(ev, out)
		switch ev.Kind {
		case battle.Warned:
			out.LoopMusic(bossMusic)
		case battle.Won:
			out.PlayMusic(victoryMusic)
		case battle.Lost:
			out.StopMusic()
		}
	}
	p.field.update(p.battle)
	a.backdrop = backdrop{frame: a.backdrop.frame + 1, journey: p.battle.Frame}
	if p.battle.Over() {
		if p.ending++; p.ending == endingFrames {
			a.finish(e, p.battle)
		}
	}
}

func (p *playScene) pause(a *app, e *engine.Engine) {
	if p.menu == nil && !p.battle.Over() {
		p.menu = gui.NewMenu("Resume", "Give up")
		p.menu.Title, p.menu.Style, p.menu.ConfirmHint = "Paused", a.style, "Choose"
		e.Speaker().PauseMusic()
	}
}

func (p *playScene) updateMenu(a *app, e *engine.Engine) {
	switch ev := heard(e, p.menu.Update(e.Input())); {
	case ev == gui.Chosen && p.menu.Focus == 1:
		a.finish(e, p.battle)
	case ev == gui.Chosen, ev == gui.Canceled, e.Input().Clicked(buttons.Start):
		p.menu = nil
		e.Speaker().ResumeMusic()
	}
}

func (p *playScene) Draw(a *app, s *screen.Screen) {
	b := p.battle
	p.field.draw(s, b)
	drawHUD(a.art, s, b)
	switch {
	case p.menu != nil:
		s.FillRect(0, 0, screen.Width, screen.Height, night.Faded(0.5))
		p.menu.Draw(s, middle, screen.Height/2)
	case b.Won():
		drawBanner(s, "THE STAR IS SAFE", "Each shield and nova left has earned a bonus", amber, p.ending-40, endingFrames-p.ending)
	case b.Over():
		drawBanner(s, "SHIP LOST", "The star grows dim", rose, p.ending-40, endingFrames-p.ending)
	default:
		for i := range banners {
			n := &banners[i]
			drawBanner(s, n.title, n.remark, n.color, b.Frame-n.frame, n.frame+bannerFrames-b.Frame)
		}
	}
}
