package main

import (
	"fmt"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
)

// invariants is what must hold after every frame, whatever is pressed.
func invariants(running engine.App, _ *engine.Engine) error {
	a := running.(*app)
	if len(a.scores.best) > boardSize {
		return fmt.Errorf("the scores are %v", a.scores.best)
	}
	p, ok := a.scene.(*playScene)
	if !ok {
		return nil
	}
	b, s := p.battle, p.battle.Ship
	switch {
	case s.Pos.Clamp(battle.Airspace) != s.Pos, s.Shields < 0, s.Shields > battle.MaxShields, s.Novas < 0, s.Novas > battle.MaxNovas:
		return fmt.Errorf("the ship is %+v", s)
	case b.Won() && s.Shields == 0:
		return fmt.Errorf("frame %d is both won and lost", b.Frame)
	case len(b.Foes)+len(b.Bolts)+len(b.Orbs) > 300:
		return fmt.Errorf("%d foes, %d bolts and %d orbs", len(b.Foes), len(b.Bolts), len(b.Orbs))
	}
	return nil
}

func TestMonkey(t *testing.T) {
	t.Parallel()
	gametest.Monkey(t, game, gametest.Search{Runs: 4, Frames: 2000, Prefix: "tap cross", FaultyMemStick: true, Check: invariants})
}

// A monkey would never reach the boss, so this one starts there, and cannot pause.
func TestMonkeyAtTheBoss(t *testing.T) {
	t.Parallel()
	gametest.Monkey(t, atBossGame, gametest.Search{
		Runs: 3, Frames: 2000, NoPauses: true,
		Buttons: buttons.Up | buttons.Down | buttons.Left | buttons.Right | fireButton | novaButton,
		Check:   func(a engine.App, e *engine.Engine) error { return invariants(a.(atBoss).app, e) },
	})
}

type atBoss struct{ *app }

var atBossGame = engine.Game{Name: gameName, New: func() engine.App { return atBoss{game.New().(*app)} }}

func (a atBoss) Create(e *engine.Engine) error {
	if err := a.app.Create(e); err != nil {
		return err
	}
	a.play(e)
	b := a.scene.(*playScene).battle
	b.Frame, b.Ship.Power = battle.BossFrame, battle.MaxPower
	return nil
}
