package main

import (
	"errors"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
)

func TestHeroCollectsCoinsAndJumpsOntoTheLedge(t *testing.T) {
	p := gametest.Start(t, game)
	p.Play("hold right 80")
	g := p.App().(*platformer)
	if x := g.hero.Bounds().Max.X; x != 11*16 || g.coins != 3 {
		t.Errorf("at x=%v with %d coins, want at the wall of column 11 with 3", x, g.coins)
	}
	p.Play("tap cross; hold right 46; wait 10")
	if y := g.hero.Bounds().Max.Y; y != 15*16 {
		t.Errorf("at y=%v, want on row 15", y)
	}
	p.Golden("ledge")
}

func TestHeroNeverEntersAWall(t *testing.T) {
	gametest.Monkey(t, game, gametest.Search{Runs: 4, Frames: 600, Check: func(app engine.App, _ *engine.Engine) error {
		if g := app.(*platformer); g.level.SolidIn(g.hero.Bounds()) {
			return errors.New("the hero is in a wall")
		}
		return nil
	}})
}
