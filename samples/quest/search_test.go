package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
)

// further goes by the errand, the Gloom's strength, and the guide's distance.
func further(_ engine.App, e *engine.Engine) float64 {
	r := read(gametest.Texts(e))
	if r.arrow == 0 { // a menu, or the guide is switched off
		return 0
	}
	progress := 10_000*r.errand - r.metres
	if r.beyond {
		progress -= 1000
	}
	if r.strength > 0 {
		progress += 100 * (20 - r.strength)
	}
	return float64(progress)
}

const happyEnd = "Every boat came home"

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it is a long search")
	}
}

func TestSearchFinishesTheStory(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	search := gametest.Search{Progress: further, Buttons: buttons.DPad | buttons.Cross, NoNub: true, NoPauses: true}
	gametest.Reach(t, game, search, gametest.Showing(happyEnd))
}

// canQuit reports whether the pause menu or the title's is open.
func canQuit(a engine.App, e *engine.Engine) bool {
	return gametest.Showing("Save and quit")(a, e) || gametest.Showing("New game")(a, e)
}

// The search branches from every part of a whole game. Run it longer with another Seed or more Runs.
func TestNoPlaceIsADeadEnd(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	p, whole := newGame(t), filepath.Join(t.TempDir(), "whole-game.txt")
	p.playUntil(happyEnd)
	if err := os.WriteFile(whole, []byte(p.Recording()), 0o666); err != nil {
		t.Fatal(err)
	}
	gametest.Monkey(t, game, gametest.Search{
		From: whole, Runs: 60, Restarts: true, FaultyMemStick: true,
		Escape: canQuit,
		Sometimes: map[string]func(engine.App, *engine.Engine) bool{
			"the hero faints": gametest.Showing("You come to"), "a save fails": gametest.Showing("Not saved"),
		},
	})
}

// Escape shows that a menu can be reached. This shows that the end can, after any wandering.
func TestStoryCanBeFinishedAfterStraying(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for seed := range uint64(3) {
		p, luck := newGame(t, gametest.WithSeed(seed)), rand.New(rand.NewPCG(seed, 0))
		for errand := 2; errand <= 11; errand++ {
			p.playWhile(fmt.Sprint("errand ", errand), func() bool { return read(p.Texts()).errand < errand })
			for range 30 {
				p.Set(buttons.Button(luck.Uint32())&(buttons.DPad|buttons.Cross|buttons.Circle|buttons.Square), luck.IntN(40)+1)
			}
			if luck.IntN(3) == 0 {
				p.Restart()
				p.UntilText("Continue", 1)
				p.Choose("Continue")
			}
		}
		p.playUntil(happyEnd)
	}
}
