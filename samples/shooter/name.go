package main

import (
	"fmt"
	"strings"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/samples/internal/saves"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A nameScene asks who made a high score.
type nameScene struct {
	keyboard gui.Keyboard
	result   score
	next     *scoresScene
}

// finish moves on from a battle to the high scores, by way of the name if it made one.
func (a *app) finish(e *engine.Engine, b *battle.Battle) {
	a.showTitle(e)
	board, result := &scoresScene{}, scoreOf(b, a.name)
	a.scenes.Push(board)
	if a.scores.admits(result) {
		title := fmt.Sprintf("%d points! Your call sign, pilot?", result.Points)
		a.scenes.Push(&nameScene{gui.Keyboard{Title: title, Text: a.name, Limit: 12, Style: a.style}, result, board})
	}
}

// signed returns the result with the name as typed so far.
func (n *nameScene) signed() score {
	n.result.Name = strings.TrimSpace(n.keyboard.Text)
	return n.result
}

func (n *nameScene) Update(a *app, e *engine.Engine) {
	a.backdrop.frame++
	switch heard(e, n.keyboard.Update(e.Input())) {
	case gui.Canceled: // backing out keeps the score, under the name from before
		n.keyboard.Text = a.name
		fallthrough
	case gui.Chosen:
		s := n.signed()
		a.scenes.Pop()
		a.name, n.next.latest = s.Name, s
		a.scores.add(s)
		a.saveScores()
	}
}

func (a *app) saveScores() {
	if err := a.scores.save(); err != nil {
		a.tell("Not saved", saves.Explain(err)+" Your score is kept until you quit.", tryAgain, "Later")
	}
}

func (n *nameScene) Draw(_ *app, s *screen.Screen) { n.keyboard.Draw(s) }
