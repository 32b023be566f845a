package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/samples/internal/saves"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const nameLength = 12

// A nameScene asks who made a high score.
type nameScene struct {
	keyboard gui.Keyboard
	result   score
}

func newNameScene(a *app, s score) *nameScene {
	title := fmt.Sprintf("%d is a high score! Your name?", s.Points)
	return &nameScene{
		keyboard: gui.Keyboard{Title: title, Text: s.Name, Limit: nameLength, Style: a.style},
		result:   s,
	}
}

// score returns the result with the name as typed so far.
func (n *nameScene) score() score {
	s := n.result
	s.Name = strings.TrimSpace(n.keyboard.Text)
	return s
}

func (n *nameScene) Update(a *app, e *engine.Engine) {
	switch sounded(e, n.keyboard.Update(e.Input())) {
	case gui.Canceled: // backing out keeps the score, under the name from before
		n.keyboard.Text = n.result.Name
		fallthrough
	case gui.Chosen:
		a.name = n.score().Name
		a.addScore(n.score())
		n.save(a, e)
	}
}

func (n *nameScene) save(a *app, _ *engine.Engine) {
	if err := a.saveScores(); err != nil {
		a.ask("Not saved", saves.Explain(err)+" Your score is kept until you quit.", n.save, "Try again", "Later")
	}
	a.scenes.Pop() // closes n or, on a second try, the scores that the first try opened
	a.showScores(slices.Index(a.scores, n.score()))
}

func (n *nameScene) Draw(_ *app, s *screen.Screen) { n.keyboard.Draw(s) }
