package main

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A helpScene lists the controls, and how to score.
type helpScene struct{}

var helpRows = [...]struct {
	does, signs string
	buttons     []buttons.Button
}{
	{"Move; hold to slide", "← →", []buttons.Button{buttons.Left, buttons.Right}},
	{"Fall faster", "↓", []buttons.Button{buttons.Down}},
	{"Drop", "↑", []buttons.Button{buttons.Up}},
	{"Turn; both for a half turn", "× ○", []buttons.Button{turnLeft, turnRight}},
	{"Hold a piece for later", "□ L R", []buttons.Button{buttons.Square, buttons.L, buttons.R}},
	{"Pause, or suspend", "START", []buttons.Button{buttons.Start}},
}

const helpText = `Four rows at once are worth twice four singles.
Clear with piece after piece for a combo.
Turn a piece into a tight gap for a twist.`

func (helpScene) Update(a *app, e *engine.Engine) {
	if leftPage(e) {
		a.scenes.Pop()
	}
}

func (helpScene) Draw(a *app, s *screen.Screen) {
	a.drawPage(s, "HOW TO PLAY")
	for i, row := range helpRows {
		y := float64(52 + 20*i)
		if i%2 == 0 {
			s.FillRect(78, y-2, 324, 20, dim.Faded(0.08))
		}
		small(paper).Draw(s, row.does, 86, y, font.Left)
		small(gold).Draw(s, row.signs, 280, y, font.Center)
		x := 316.0
		for _, b := range row.buttons {
			if key := a.style.Prompt(b); key != "" {
				x += drawKey(s, key, x, y) + 3
			}
		}
	}
	small(dim).Draw(s, helpText, middle, 182, font.Center)
}
