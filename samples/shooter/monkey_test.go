package main

import (
	"fmt"
	"strings"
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
	p, ok := a.scenes.Top().(*playScene)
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
		Check:   func(a engine.App, e *engine.Engine) error { return invariants(a.(midBattle).app, e) },
	})
}

// Two gunships cross in this stretch, so that many a bolt touches two foes at once and the order
// in which they are tried shows. Elsewhere that is rare.
func TestACrowdedBattleIsTheSameTwice(t *testing.T) {
	t.Parallel()
	weave := strings.Repeat("set up+cross 10; set down+cross 20; set up+cross 10; ", 15)
	gametest.Deterministic(t, gameFrom(95*battle.Second), weave+`tap start; choose "Give up"; tap start; expect "HIGH SCORES"`)
}

// A midBattle is the game from some frame of a battle on, with a ship at full power.
type midBattle struct {
	*app
	frame int
}

var atBossGame = gameFrom(battle.BossFrame)

func gameFrom(frame int) engine.Game {
	return engine.Game{Name: gameName, New: func() engine.App { return midBattle{game.New().(*app), frame} }}
}

func (a midBattle) Create(e *engine.Engine) error {
	if err := a.app.Create(e); err != nil {
		return err
	}
	a.startBattle(e)
	return nil
}

func (a midBattle) startBattle(e *engine.Engine) {
	a.play(e)
	b := a.scenes.Top().(*playScene).battle
	b.Frame, b.Ship.Power = a.frame, battle.MaxPower
}
