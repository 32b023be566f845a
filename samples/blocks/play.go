package main

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/samples/blocks/internal/well"
	"github.com/gopsp/gopsp/samples/internal/saves"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

const (
	readyFrames  = 45  // before play starts, or goes on
	endingFrames = 150 // from the end of a game to its score
)

// The items of the pause menu.
const (
	itemResume = iota
	itemSuspend
	itemControls
	itemGiveUp
)

// A playScene is a game, from "ready" to "game over".
type playScene struct {
	game     *well.Game
	fromSave bool // it is the suspended game, whose save goes when it ends
	effects  effects
	menu     *gui.Menu // nil unless paused
	ready    int       // frames until play
	ending   int       // frames since the game ended
}

func (a *app) play(e *engine.Engine, g *well.Game, fromSave bool) {
	a.scenes.Switch(&playScene{game: g, fromSave: fromSave, ready: readyFrames})
	e.Speaker().LoopMusic(theme)
}

func (p *playScene) Update(a *app, e *engine.Engine) {
	g := p.game
	a.backdrop.stage, a.backdrop.lines = g.Level()-1, g.Lines
	switch {
	case p.menu != nil:
		p.updateMenu(a, e)
	case g.Over:
		p.effects.update(g, well.Events{})
		if p.ending++; p.ending == endingFrames {
			a.finish(e, scoreOf(g, a.name))
		}
	case e.Input().Clicked(buttons.Start):
		sounded(e, gui.Chosen)
		p.pause(a, e)
	case p.ready > 0:
		p.ready--
	default:
		ev := g.Step(controls(e.Input()), e.Rand())
		p.effects.update(g, ev)
		playEvents(e.Speaker(), g, ev)
		if g.Over {
			p.end(a, e)
		}
	}
}

// playEvents plays the sounds of a frame, each from where its piece is.
func playEvents(s *speaker.Speaker, g *well.Game, ev well.Events) {
	piece := g.Piece
	if ev.Locked.Shape != well.None {
		piece = ev.Locked
	}
	play := func(happened bool, sound *speaker.Sound) {
		if happened {
			r := piece.Bounds()
			s.Play(sound).SetPan(ratio(r.Min.X+r.Max.X-well.Width, well.Width+2))
		}
	}
	fx := sounds()
	play(ev.Moved, fx.move)
	play(ev.Turned, fx.turn)
	play(ev.Held, fx.hold)
	play(ev.Dropped > 0, fx.drop)
	play(ev.Dropped == 0 && ev.Locked.Shape != well.None, fx.land)
	if ev.LevelUp {
		s.Play(fx.levelUp)
	} else if ev.Clear.Lines > 0 {
		s.Play(fx.clear[ev.Clear.Lines-1])
	}
}

func (p *playScene) pause(a *app, e *engine.Engine) {
	if p.menu == nil {
		p.menu = gui.NewMenu("Resume", "Suspend", "How to play", "Give up")
		p.menu.Title, p.menu.ConfirmHint, p.menu.Style = "Paused", "Choose", a.style
		e.Speaker().PauseMusic()
	}
}

func (p *playScene) updateMenu(a *app, e *engine.Engine) {
	ev := sounded(e, p.menu.Update(e.Input()))
	chose := func(item int) bool { return ev == gui.Chosen && p.menu.Focus == item }
	switch {
	case chose(itemResume), ev == gui.Canceled, e.Input().Clicked(buttons.Start):
		p.menu, p.ready = nil, readyFrames
		e.Speaker().ResumeMusic()
	case chose(itemSuspend):
		p.suspend(a, e)
	case chose(itemControls):
		a.scenes.Push(helpScene{})
	case chose(itemGiveUp):
		a.ask("Give up", "End this game? Its score still counts.", p.giveUp, "Give up", "Back")
	}
}

func (p *playScene) giveUp(a *app, e *engine.Engine) {
	p.game.End()
	p.menu, p.ready = nil, 0
	p.end(a, e)
}

// suspend saves the game and leaves it. If it cannot be saved, it stays paused.
func (p *playScene) suspend(a *app, e *engine.Engine) {
	if err := a.storage.saveGame(p.game, e.RandSource()); err != nil {
		a.ask("Not saved", saves.Explain(err)+" Your game is still here.", p.suspend, "Try again", "Back")
		return
	}
	a.showTitle(e)
}

func (p *playScene) end(a *app, e *engine.Engine) {
	e.Speaker().StopMusic()
	e.Speaker().Play(sounds().gameOver)
	if a.deletePausedGame(); !p.fromSave {
		return
	}
	if err := a.storage.deleteGame(); err != nil {
		a.tell("Game over", saves.Explain(err)+" The suspended game could not be removed from it.")
	}
}

func (p *playScene) Draw(a *app, s *screen.Screen) {
	if p.menu == nil {
		p.drawGame(s)
	} else { // with the blocks hidden: a pause is not time to think
		drawWell(s, p.game)
		p.menu.Draw(s, middle, screen.Height/2)
	}
	drawSides(s, p.game, a.scores.best())
	const x = rightSide + sideWidth/2
	a.drawHint(s, turnRight, "Turn", x, 188)
	a.drawHint(s, buttons.Up, "Drop", x, 207)
	a.drawHint(s, buttons.Square, "Hold", x, 226)
	a.drawHint(s, buttons.Start, "Pause", x, 245)
}

func (p *playScene) drawGame(s *screen.Screen) {
	g := p.game
	s.Push()
	s.Translate(0, float64(int(p.effects.jolt)))
	drawWell(s, g)
	drawStack(s, g, p.ending/3)
	p.effects.drawLanding(s)
	drawFalling(s, g)
	s.Pop()
	p.effects.draw(s)

	if g.Over {
		drawNotice(s, "GAME OVER", ratio(p.ending, 30))
	} else if p.ready > 0 {
		drawNotice(s, "READY", ratio(p.ready, 10))
	}
}

// drawNotice draws a word on a ribbon across the well.
func drawNotice(s *screen.Screen, text string, alpha float64) {
	s.FillRect(wellLeft-3, 104, wellWidth+6, 40, screen.Color(0xE0781C34).Faded(alpha))
	write(s, large(paper.Faded(alpha)), text, middle, 108, font.Center)
}
