// Sprites grows a flower in each of the five animation modes, under a bee that
// an .anm script puts together. Cross starts the flowers again.
package main

//go:generate go run art.go

import (
	"embed"
	"io/fs"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/resource"
	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
)

//go:embed res
var files embed.FS

var labels = [...]string{
	sprite.Looping:     "Looping",
	sprite.OnceAndStay: "OnceAndStay",
	sprite.OnceAndBack: "OnceAndBack",
	sprite.OnceAndGone: "OnceAndGone",
	sprite.PingPong:    "PingPong",
}

type garden struct {
	engine.Base
	flowers [len(labels)]sprite.Sprite
	bee     sprite.Animator
	cloud   screen.Quad
	time    float64
}

func (g *garden) Create(e *engine.Engine) error {
	dir, err := fs.Sub(e.Res(), "res")
	if err != nil {
		return err
	}
	res, err := resource.Load(dir, "garden.res")
	if err != nil {
		return err
	}
	if g.cloud, err = res.Quad("cloud"); err != nil {
		return err
	}
	if g.bee, err = sprite.LoadAnimator(dir, "bee.anm", res.Quad); err != nil {
		return err
	}
	g.bee.Start()

	sheet, err := res.Texture("sheet.png")
	if err != nil {
		return err
	}
	for i := range g.flowers {
		g.flowers[i] = sprite.New(sprite.Mode(i), 5, sprite.Cells(sheet, 48, 64)...)
		g.flowers[i].Start()
	}
	return nil
}

func (g *garden) Update(e *engine.Engine) error {
	g.time += e.Delta()
	g.bee.Update(e.Delta())
	for i := range g.flowers {
		g.flowers[i].Update(e.Delta())
		if e.Input().Clicked(buttons.Cross) {
			g.flowers[i].Start()
		}
	}
	return nil
}

func (g *garden) Render(s *screen.Screen) {
	const sky, haze, ground = 0xFF4A9BE8, 0xFFD8F0FF, 226
	s.FillGradient(0, 0, screen.Width, ground, sky, sky, haze, haze)
	s.Draw(g.cloud, 90, 60)
	s.Draw(g.cloud.FlippedX(), 390, 44)
	s.FillCircle(110, 440, 260, 0xFFA8DCA0)
	s.FillCircle(390, 500, 330, 0xFF94D290)
	s.FillRect(0, ground, screen.Width, screen.Height-ground, 0xFF5A3E32)
	s.FillRect(0, ground, screen.Width, 6, 0xFF3FA65A)

	text := font.Default()
	text.Draw(s, "Cross: start again", 240, 10, font.Center)
	for i := range g.flowers {
		x := float64(48 + 96*i)
		s.Draw(g.flowers[i].Quad().Scaled(2, 2), x, ground-64)
		text.Draw(s, labels[i], x, ground+18, font.Center)
	}
	s.SetFilter(screen.Linear)
	across, heading := geom.Sincos(g.time / 4)
	s.Translate(240+float64(150*across), 72+float64(8*geom.Sin(g.time*3)))
	if heading < 0 {
		s.Scale(-1, 1)
	}
	g.bee.Draw(s, 0, 0)
}

var game = engine.Game{Name: "Sprites", Res: files, New: func() engine.App { return new(garden) }}

func main() { launcher.Main(game) }
