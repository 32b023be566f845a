package main

import (
	"cmp"
	"slices"

	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A figure is something that stands on the ground: a thing of the map, or else a quad.
type figure struct {
	at    geom.Vec
	thing *tilemap.Object
	quad  screen.Quad
}

func (p *playScene) Draw(a *app, s *screen.Screen) {
	s.Clear(p.level.Background)
	s.Push()
	p.camera.Apply(s)
	p.level.Layer("ground").DrawInPlace(s, p.camera.View())
	p.drawFigures(s)
	s.Pop()
	if p.isDark() {
		p.drawLight(a, s)
	}
	p.drawHUD(a, s)
}

// drawFigures draws from the top of the map down, so that what is nearer hides what is behind it.
func (p *playScene) drawFigures(s *screen.Screen) {
	view := p.camera.View()
	p.figures = append(p.figures[:0], figure{at: p.hero.at, quad: p.hero.quad()})
	for _, thing := range p.things() {
		if thing.Bounds().Overlaps(view) {
			p.figures = append(p.figures, figure{at: foot(thing), thing: thing})
		}
	}
	for i := range p.foes {
		if f := &p.foes[i]; view.Inset(-32).Contains(f.at) {
			p.figures = append(p.figures, figure{at: f.at, quad: f.quad()})
		}
	}
	for _, d := range p.drops {
		p.figures = append(p.figures, figure{at: d.at, quad: d.sprite.Quad()})
	}
	slices.SortStableFunc(p.figures, func(f, g figure) int { return cmp.Compare(f.at.Y, g.at.Y) })
	things := p.level.Layer("things")
	for _, f := range p.figures {
		if f.thing != nil {
			things.DrawObject(s, f.thing)
		} else {
			s.Draw(f.quad, f.at.X, f.at.Y)
		}
	}
}

// drawLight darkens all but what the lantern and the cave's own lights reach. It adds the lights up
// on a dark offscreen, and then multiplies the screen by that.
func (p *playScene) drawLight(a *app, s *screen.Screen) {
	light, near := a.light, p.camera.View().Inset(-96) // no light reaches further
	light.Reset()
	light.Clear(p.level.Properties["darkness"].Color())
	light.SetBlend(screen.Additive())
	light.SetFilter(screen.Linear)
	p.camera.Apply(light)

	flicker := geom.Sin(9*a.Story.Seconds) + geom.Sin(14*a.Story.Seconds)
	a.drawGlow(light, p.hero.at.Sub(geom.V(0, 6)), 96+flicker, 0xFFFFE0B0)
	for _, thing := range p.things() {
		if !thing.Visible || !near.Contains(thing.Position) {
			continue
		}
		if radius := thing.Properties["radius"].Float(); radius > 0 {
			a.drawGlow(light, foot(thing), radius-flicker, thing.Properties["light"].Color())
		}
	}
	if boss := p.boss(); boss != nil {
		a.drawGlow(light, boss.at.Sub(geom.V(0, 12)), 40, 0xFFB060FF)
	}

	s.SetBlend(screen.Multiply())
	s.Draw(light.Quad(), 0, 0)
	s.SetBlend(screen.Blend{})
}

func (a *app) drawGlow(s *screen.Screen, at geom.Vec, radius float64, c screen.Color) {
	const half = 32 // of the glow's picture
	s.Draw(a.pictures["glow"].Scaled(radius/half, radius/half).Tinted(c), at.X, at.Y)
}
