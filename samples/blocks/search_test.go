package main

import (
	"os"
	"strconv"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/scene"
	"github.com/gopsp/gopsp/gametest"
)

func in[S scene.Scene[*app]](a engine.App, _ *engine.Engine) bool {
	_, ok := a.(*app).scenes.Top().(S)
	return ok
}

// thorough needs no hints: the words on the screen lead it through every scene.
var thorough = gametest.Search{
	Escape:   in[*titleScene],
	Restarts: true,
	Check:    func(a engine.App, _ *engine.Engine) error { return invariants(a.(*app)) },
	Sometimes: map[string]func(engine.App, *engine.Engine) bool{
		"the help is read": in[helpScene],
		"a name is asked":  in[*nameScene],
	},
}

func TestTheTitleCanAlwaysBeReached(t *testing.T) {
	t.Parallel()
	s := thorough
	s.Runs = 15
	gametest.Monkey(t, game, s)
}

func TestAScoreCanBeSigned(t *testing.T) {
	t.Parallel()
	p := gametest.Reach(t, game, gametest.Search{}, in[*nameScene])
	p.Play(`tap start; expect "HIGH SCORES"`)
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
