package main

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/memstick/savedata"
	"github.com/gopsp/gopsp/samples/blocks/internal/well"
	"github.com/gopsp/gopsp/samples/internal/saves"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// The items of the title menu.
const (
	itemContinue = iota
	itemNew
	itemLevel
	itemScores
	itemHelp
	itemQuit
)

const highestFirstLevel = 12

type titleScene struct{ menu *gui.Menu }

func (a *app) showTitle(e *engine.Engine) {
	t := &titleScene{menu: gui.NewMenu("Continue", "New game", "", "High scores", "How to play", "Quit")}
	t.menu.Style, t.menu.ConfirmHint = a.style, "Choose"
	t.menu.Style.Panel = ink.Faded(0.72)

	// Only an empty slot disables Continue. For any other trouble, choosing it
	// explains, and can be tried again once the stick is back.
	saved, err := a.storage.loadGame()
	t.menu.Items[itemContinue].Disabled = errors.Is(err, fs.ErrNotExist)
	if saved == nil {
		t.menu.Focus = itemNew
	}
	t.changeLevel(a, 0)
	a.scenes.Switch(t)
	e.Speaker().LoopMusic(titleTheme)
}

func (t *titleScene) changeLevel(a *app, by int) {
	a.firstLevel = (a.firstLevel-1+by+highestFirstLevel)%highestFirstLevel + 1
	a.backdrop.stage, a.backdrop.lines = a.firstLevel-1, 0
	t.menu.Items[itemLevel].Label = fmt.Sprintf("← Level %d →", a.firstLevel)
}

func (t *titleScene) Update(a *app, e *engine.Engine) {
	in := e.Input()
	switch onLevel := t.menu.Focus == itemLevel; {
	case onLevel && in.Repeated(buttons.Left):
		t.changeLevel(a, -1)
		sounded(e, gui.Moved)
	case onLevel && in.Repeated(buttons.Right):
		t.changeLevel(a, 1)
		sounded(e, gui.Moved)
	}
	if sounded(e, t.menu.Update(in)) != gui.Chosen {
		return
	}
	switch t.menu.Focus {
	case itemContinue:
		a.continueGame(e)
	case itemNew:
		a.startGame(e)
	case itemLevel:
		t.changeLevel(a, 1)
	case itemScores:
		a.showScores(-1)
	case itemHelp:
		a.scenes.Push(helpScene{})
	case itemQuit:
		e.End()
	}
}

func (a *app) startGame(e *engine.Engine) {
	const warning = " A new game that you leave unfinished takes the place of a suspended one."
	switch saved, err := a.storage.loadGame(); {
	case saved != nil:
		a.ask("New game", "You have a suspended game."+warning, (*app).playNew, "Start", "Back")
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, savedata.ErrDamaged):
		a.playNew(e)
	default:
		a.ask("New game", saves.Explain(err)+warning, (*app).playNew, "Start", "Back")
	}
}

func (a *app) playNew(e *engine.Engine) {
	a.warn(a.storage.suspendPausedGame())
	a.play(e, well.New(a.firstLevel, e.Rand()), false)
}

func (a *app) continueGame(e *engine.Engine) {
	saved, err := a.storage.loadGame()
	if err != nil {
		a.tell("Suspended game", saves.Explain(err))
	}
	if saved != nil {
		*e.RandSource() = saved.rand
		a.play(e, &saved.game, true)
	}
}

func (t *titleScene) Draw(a *app, s *screen.Screen) {
	frame := a.backdrop.frame
	s.Draw(art().logo, middle, float64(int(54.5+wave(frame, 240, 2.4))))
	for i := range 7 {
		light(s, float64(48+41*i), 44, 3.5, flame.Faded(0.2+wave(frame+31*i, 150, 0.1)))
	}
	write(s, small(paper), "Fill a row, and send its lanterns to the sky.", 34, 76, font.Left)
	t.menu.Draw(s, middle, 183)
}
