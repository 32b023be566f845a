// Tiles is a tiny platformer on a map from the Tiled editor. Left and Right run,
// and Cross jumps. Open res/level.tmx in Tiled to change the level.
package main

import (
	"embed"
	"errors"
	"strconv"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
)

//go:embed res
var res embed.FS

const gravity = 800 // pixels a second, each second

type platformer struct {
	engine.Base
	level    *tilemap.Map
	hero     *tilemap.Object // a tile object, so the map draws it
	start    geom.Vec
	fall     float64 // the hero's speed downwards
	standing bool
	coins    int
}

func (p *platformer) Create(e *engine.Engine) (err error) {
	if p.level, err = tilemap.Load(e.Res(), "res/level.tmx"); err != nil {
		return err
	}
	if p.hero = p.level.Object("hero"); p.hero == nil || p.level.Layer("coins") == nil {
		return errors.New(`res/level.tmx needs an object named "hero" and a layer named "coins"`)
	}
	p.start = p.hero.Position
	return nil
}

func (p *platformer) Update(e *engine.Engine) error {
	in, dt := e.Input(), e.Delta()
	p.level.Update(dt)

	run := 0.0
	switch speed := p.hero.Properties["speed"].Float(); {
	case in.Held(buttons.Left):
		run, p.hero.Flip = -speed, tilemap.FlipX
	case in.Held(buttons.Right):
		run, p.hero.Flip = speed, 0
	}
	if p.standing && in.Clicked(buttons.Cross) {
		p.fall = -p.hero.Properties["jump"].Float()
	}
	p.fall += float64(gravity * dt)

	box := p.hero.Bounds()
	moved, _, hitY := p.level.Move(box, geom.V(run, p.fall).Scale(dt))
	p.hero.Position = p.hero.Position.Add(moved.Min.Sub(box.Min))
	p.hero.Position.X = geom.Clamp(p.hero.Position.X, 0, p.level.Bounds().Max.X-p.hero.Size.X)
	p.standing = hitY && p.fall > 0
	if hitY {
		p.fall = 0
	}
	if moved.Min.Y > p.level.Bounds().Max.Y {
		p.hero.Position, p.fall = p.start, 0
	}

	coins := p.level.Layer("coins")
	if column, row := coins.Locate(moved.Center()); coins.At(column, row).Tile != nil {
		coins.Set(column, row, tilemap.Cell{})
		p.coins++
	}
	return nil
}

func (p *platformer) Render(s *screen.Screen) {
	s.Clear(p.level.Background)
	p.level.Draw(s, p.level.View(p.hero.Bounds().Center()))
	s.Draw(p.level.Tile("tiles", 8).Quad(), 8, 8)
	font.Default().Tinted(screen.RGB(59, 36, 53)).Draw(s, strconv.Itoa(p.coins), 28, 9, font.Left)
}

var game = engine.Game{Name: "Tiles", Res: res, New: func() engine.App { return &platformer{} }}

func main() { launcher.Main(game) }
