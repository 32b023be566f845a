package main

import (
	"cmp"
	"strconv"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A scoresScene shows the scoreboard.
type scoresScene struct {
	latest score // its row is lit
}

func (v *scoresScene) Update(a *app, e *engine.Engine) {
	a.backdrop.frame++
	if e.Input().AnyClicked(buttons.Cross | buttons.Circle | buttons.Start) {
		heard(e, gui.Canceled)
		a.scenes.Pop()
	}
}

func (v *scoresScene) Draw(a *app, s *screen.Screen) {
	s.FillRoundRect(80, 14, 320, 244, 6, a.style.Panel)
	s.StrokeRoundRect(80, 14, 320, 244, 6, a.style.Border)
	drawHeading(s, "HIGH SCORES", 20, amber)
	var digits [20]byte
	for i := range boardSize {
		y, f := float64(62+21*i), label(frost)
		label(haze).Draw(s, strconv.Itoa(i+1), 106, y, font.Right)
		if i >= len(a.scores.best) {
			s.FillRect(118, y+8, 264, 1, haze.Faded(0.2))
			continue
		}
		row := a.scores.best[i]
		if row == v.latest {
			s.FillRoundRect(112, y-1, 276, 19, 3, amber)
			f = label(night)
		}
		f.Draw(s, cmp.Or(row.Name, "Unknown"), 118, y, font.Left)
		f.Draw(s, row.reached(), 230, y, font.Left)
		f.Draw(s, string(strconv.AppendInt(digits[:0], int64(row.Points), 10)), 382, y, font.Right)
	}
	a.style.DrawHints(s, middle, 236, gui.Hint{Button: buttons.Circle, Text: "Back"})
}

// reached says how far the pilot came.
func (s score) reached() string {
	switch {
	case s.Won:
		return "Victory"
	case s.Frames >= battle.BossFrame:
		return "Sun Eater"
	case s.Frames >= battle.CoronaFrame:
		return "The Corona"
	case s.Frames >= battle.BeltFrame:
		return "The Belt"
	}
	return "Ice Moon"
}
