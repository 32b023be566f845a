package main

import (
	"fmt"
	"image"
	"math"

	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A guide is the panel at the top right, which names the present errand and points the way to it.
type guide struct {
	from           image.Point // the cell that the way starts in
	way            []geom.Vec
	goal           geom.Vec
	errand, length string // the panel's two lines
}

// find finds the way from where the hero is now.
func (g *guide) find(a *app, p *playScene) {
	n := a.Story.errand()
	task, beyond := errands[n], ""
	switch thing := p.level.Object(task.thing); {
	case task.onMap != a.Story.Map:
		exit := p.level.Object("to-" + task.onMap)
		if exit == nil {
			exit = p.level.Object("to-wood") // which lies between the other two
		}
		g.goal, beyond = exit.Bounds().Center(), " to "+a.maps[leadsTo(exit)].Properties["title"].String()
	case task.deed == "gloom":
		g.goal = p.boss().at
	default:
		g.goal = foot(thing)
	}
	a.finder.MaxLength = 0
	g.way, _ = a.finder.Find(g.way[:0], p.level, p.hero.at, g.goal)
	g.from, g.errand, g.length = p.heroCell(), fmt.Sprintf("%d. %s", n+1, task.text), fmt.Sprintf("%d m%s", len(g.way), beyond)
}

// ahead returns the point that the arrow points at. It takes the cell after next if that is in
// sight, because an arrow that points at the next cell swings about as the hero nears it.
func (g *guide) ahead(p *playScene) geom.Vec {
	switch {
	case len(g.way) <= 1:
		return g.goal
	case len(g.way) > 2 && p.level.LineOfSight(p.hero.at, g.way[1]):
		return g.way[1]
	}
	return g.way[0]
}

// compass has the labels by which tests read the arrow, for its angles from -π to π.
var compass = [...]string{"West", "North-west", "North", "North-east", "East", "South-east", "South", "South-west", "West"}

func (g *guide) draw(a *app, s *screen.Screen, p *playScene) {
	const right = screen.Width - 6
	f := a.font.Tinted(cream)
	if !a.Options.Guide {
		width := f.Width(g.errand) + 12
		s.FillRoundRect(right-width, 6, width, 17, 4, ink.Faded(0.7))
		f.Draw(s, g.errand, right-6, 10, font.Right)
		return
	}
	width := max(f.Width(g.errand), f.Width(g.length)) + 38
	s.FillRoundRect(right-width, 6, width, 28, 4, ink.Faded(0.7))
	f.Draw(s, g.errand, right-32, 10, font.Right)
	f.Tinted(gold).Draw(s, g.length, right-32, 22, font.Right)

	eighths := math.Round(g.ahead(p).Sub(p.hero.at).Angle() / (math.Pi / 4))
	s.Draw(a.pictures["arrow"].Scaled(zoom, zoom).Rotated(eighths*math.Pi/4), right-15, 20)
	s.Label(compass[geom.Int(eighths)+4], right-27, 8, 24, 24)
}
