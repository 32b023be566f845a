package lantern

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/camera"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

// In the cave the hero walks about, and a ghost comes to talk to him. Two clicks of Square in
// quick succession ring a bell.
type cave struct {
	hero, ghost geom.Vec
	camera      camera.Camera
	finder      tilemap.Pathfinder
	way         []geom.Vec
	light       *screen.Screen
	drip        speaker.Voice
	lastSquare  int // the frame in which Square was last clicked
	rings       int
}

func newCave(a *app, e *engine.Engine) *cave {
	c := &cave{
		hero: a.level.Object("hero").Position, ghost: a.level.Object("ghost").Bounds().Center(),
		camera: camera.Camera{Bounds: a.level.Bounds(), Zoom: 2, Slack: geom.V(12, 8), Lag: 0.1},
		finder: tilemap.Pathfinder{NoDiagonals: true, MaxLength: 600},
		light:  screen.NewOffscreen(screen.Width, screen.Height),
		drip:   e.Speaker().Loop(a.drip),
	}
	c.camera.LookAt(c.hero)
	e.Speaker().FadeToMusic(a.caveMusic, 0.5)
	return c
}

func (c *cave) Update(a *app, e *engine.Engine) {
	feet, _, _ := a.level.Move(geom.Around(c.hero, 3), geom.V(e.Input().Direction()).Scale(1.25))
	c.hero = feet.Center()
	a.hero.Update(e.Delta())
	a.ghost.Update(e.Delta())
	c.drip.SetPitch(float64(32+e.Frame()%32) / 32)
	if e.Input().Clicked(buttons.Square) {
		if e.Frame()-c.lastSquare <= 8 {
			c.ring(a, e)
		}
		c.lastSquare = e.Frame()
	}
	c.camera.Follow(c.hero, e.Delta())

	c.way, _ = c.finder.Find(c.way[:0], a.level, c.ghost, c.hero)
	if len(c.way) > 1 {
		c.ghost = c.ghost.Add(c.way[0].Sub(c.ghost).ClampLen(0.75))
	} else {
		c.drip.Stop()
		a.scenes.Overlay(newTalk(a))
	}
}

func (c *cave) ring(a *app, e *engine.Engine) {
	c.rings++
	c.camera.Shake(6, 0.5)
	bell := e.Speaker().Play(a.chime)
	bell.SetVolume(0.5)
	bell.SetPan(float64(e.Rand().IntN(9)-4) / 4)
}

func (c *cave) Draw(a *app, s *screen.Screen) {
	s.Clear(night)
	s.Push()
	c.camera.Apply(s)
	a.level.DrawInPlace(s, c.camera.View())
	hero := c.camera.Snap(c.hero)
	s.Draw(a.hero.Quad().Flashed(screen.White, float64(c.rings)/4), hero.X, hero.Y)
	a.ghost.Draw(s, c.ghost.X, c.ghost.Y)

	s.PushDefaults()
	c.light.Clear(screen.RGB(90, 90, 140))
	lamp := c.camera.ToScreen(hero.Add(a.hero.Slice("lamp").Center()))
	c.light.FillCircle(lamp.X, lamp.Y, 70, screen.RGB(255, 240, 200))
	s.SetBlend(screen.Multiply())
	s.Draw(c.light.Quad(), 0, 0)
	s.Pop()
	s.Pop()

	corner := c.camera.ToWorld(geom.Vec{})
	font.Default().Draw(s, fmt.Sprintf("Rings %d, from %.0f %.0f", c.rings, corner.X, corner.Y), 8, 4, font.Left)
	if a.level.LineOfSight(c.ghost, c.hero) {
		s.Label("Seen", lamp.X, lamp.Y, 8, 8)
	}
}

// talk is what the ghost says. The game then goes back to its title.
type talk struct{ *gui.Dialogue }

func newTalk(a *app) talk {
	var pages []string
	for _, page := range a.level.Properties["pages"].List() {
		pages = append(pages, page.String())
	}
	d := gui.NewDialogue(strings.Join(pages, "\n\n"), "I will", "Not now")
	d.Title, d.Style, d.Portrait = "Ghost", a.style, a.ghost.Quad().Scaled(2, 2)
	d.Speed, d.Lines, d.AtTop = 0.5, 2, true
	return talk{d}
}

func (t talk) Update(a *app, e *engine.Engine) {
	if t.Dialogue.Update(e.Input()) == gui.Chosen {
		e.Speaker().FadeToMusic(nil, 0.25)
		a.scenes.Switch(newTitle(a))
	}
}

func (t talk) Draw(a *app, s *screen.Screen) {
	t.Dialogue.Draw(s)
	if !t.Revealing() {
		s.Label(fmt.Sprint("Waiting in scene ", len(slices.Collect(a.scenes.All()))), 0, 0, 8, 8)
	}
}
