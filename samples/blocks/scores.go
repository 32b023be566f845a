package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/samples/blocks/internal/well"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const tableSize = 8

// A score is the result of one game.
type score struct {
	Name                         string
	Points, Lines, Level, Frames int
}

func scoreOf(g *well.Game, name string) score {
	return score{Name: name, Points: g.Score, Lines: g.Lines, Level: g.Level(), Frames: g.Frames}
}

// A table is the high scores, best first.
type table []score

// with returns the best of t and more, with no score twice. Of equals, t's come first.
func (t table) with(more ...score) table {
	t = slices.Clone(t)
	for _, s := range more {
		if s.Points > 0 && !slices.Contains(t, s) {
			t = append(t, s)
		}
	}
	slices.SortStableFunc(t, func(a, b score) int { return cmp.Compare(b.Points, a.Points) })
	return t[:min(len(t), tableSize)]
}

func (t table) best() int {
	if len(t) == 0 {
		return 0
	}
	return t[0].Points
}

// finish moves on from a game that has ended: to the name, if its score is a high one.
func (a *app) finish(e *engine.Engine, s score) {
	a.showTitle(e)
	if slices.Contains(a.scores.with(s), s) {
		a.scenes.Push(newNameScene(a, s))
	} else {
		a.showScores(-1)
	}
}

func (a *app) addScore(s score) {
	if a.scores = a.scores.with(s); slices.Contains(a.scores, s) {
		a.unsaved = true
	}
}

// saveScores saves the table if it has anything new.
func (a *app) saveScores() (err error) {
	if a.unsaved {
		a.inheritScores()
		a.scores, err = a.storage.saveScores(a.scores)
		a.unsaved = err != nil
	}
	return err
}

// A scoresScene shows the table.
type scoresScene struct {
	rows   [][len(scoreColumns)]string
	latest int // the row to light up, or -1
}

var scoreColumns = [...]struct {
	heading string
	x       float64
	align   font.Align
}{
	{"", 98, font.Right}, {"NAME", 108, font.Left}, {"SCORE", 262, font.Right},
	{"LINES", 306, font.Right}, {"LEVEL", 350, font.Right}, {"TIME", 394, font.Right},
}

func (a *app) showScores(latest int) {
	v := &scoresScene{latest: latest}
	for i, s := range a.scores {
		v.rows = append(v.rows, [...]string{
			fmt.Sprint(i + 1), cmp.Or(s.Name, "-"), fmt.Sprint(s.Points), fmt.Sprint(s.Lines), fmt.Sprint(s.Level),
			fmt.Sprintf("%d:%02d", s.Frames/3600, s.Frames/60%60),
		})
	}
	a.scenes.Push(v)
}

func (v *scoresScene) Update(a *app, e *engine.Engine) {
	if leftPage(e) {
		a.scenes.Pop()
	}
}

func (v *scoresScene) Draw(a *app, s *screen.Screen) {
	a.drawPage(s, "HIGH SCORES")
	if len(v.rows) == 0 {
		small(dim).Draw(s, "None yet. The first place is yours to take.", middle, 128, font.Center)
		return
	}
	for _, c := range scoreColumns {
		small(dim).Draw(s, c.heading, c.x, 52, c.align)
	}
	for i, row := range v.rows {
		y, f := float64(74+20*i), small(paper)
		if i == v.latest {
			s.FillRoundRect(78, y-2, 324, 20, 3, gold)
			f = small(ink)
		} else if i%2 == 0 {
			s.FillRect(78, y-2, 324, 20, dim.Faded(0.08))
		}
		for j, c := range scoreColumns {
			f.Draw(s, row[j], c.x, y, c.align)
		}
	}
}
