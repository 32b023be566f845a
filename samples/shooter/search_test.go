package main

import (
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
)

// flown is how far a living pilot has come, and then how much of the boss is gone.
func flown(a engine.App, _ *engine.Engine) float64 {
	p, ok := a.(*app).scenes.Top().(*playScene)
	if !ok || p.battle.Ship.Shields == 0 {
		return 0
	}
	if boss := p.battle.Boss; boss.Phase != battle.Absent {
		return battle.BossFrame + 2 - boss.Health
	}
	return float64(p.battle.Frame)
}

func won(a engine.App, _ *engine.Engine) bool {
	p, ok := a.(*app).scenes.Top().(*playScene)
	return ok && p.battle.Won()
}

func atTitle(a engine.App, _ *engine.Engine) bool {
	_, ok := a.(*app).scenes.Top().(*titleScene)
	return ok
}

func showsAVictory(a engine.App, _ *engine.Engine) bool {
	_, ok := a.(*app).scenes.Top().(*scoresScene)
	return ok && slices.ContainsFunc(a.(*app).scores.best, func(s score) bool { return s.Won })
}

// thorough is a search for any fault, anywhere in the game.
var thorough = gametest.Search{
	Progress:  flown,
	Escape:    atTitle,
	Restarts:  true,
	Check:     invariants,
	Sometimes: map[string]func(engine.App, *engine.Engine) bool{"a victory is on the board": showsAVictory},
}

func TestTheGameCanBeWon(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many frames")
	}
	t.Parallel()
	p := gametest.Reach(t, game, gametest.Search{Progress: flown}, won)
	p.UntilText("THE STAR IS SAFE", 60)
}

func TestNothingGoesWrongNearAWonGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many frames")
	}
	t.Parallel()
	s := thorough
	s.From, s.Runs = wonGame, 10
	gametest.Monkey(t, game, s)
}

func TestLongSearch(t *testing.T) {
	seed, err := strconv.ParseUint(os.Getenv("SEARCH_SEED"), 10, 64)
	if err != nil {
		t.Skip("it takes a minute: set SEARCH_SEED to a number")
	}
	s := thorough
	s.Seed = seed
	gametest.Monkey(t, game, s)
}
