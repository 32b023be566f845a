package main

import (
	"io"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
)

var game = newGame(io.Discard)

// signature types "Ada" on the on-screen keyboard.
const signature = "nub 0 0; press l; tap square; release l; nub 128 0; tap square; nub 0 0; tap square; nub 128 128"

// A player is a gametest.Player who knows the way round this game.
type player struct {
	*gametest.Player
	t   *testing.T
	app *app
}

func start(t *testing.T, opts ...gametest.Option) player {
	t.Helper()
	p := gametest.Start(t, game, opts...)
	return player{p, t, p.App().(*app)}
}

// launch starts a battle.
func launch(t *testing.T, opts ...gametest.Option) player {
	t.Helper()
	p := start(t, opts...)
	p.Tap(buttons.Cross)
	return p
}

func (p player) battle() *battle.Battle {
	p.t.Helper()
	play, ok := p.app.scenes.Top().(*playScene)
	if !ok {
		p.t.Fatalf("the scene is a %T, not a battle", p.app.scenes.Top())
	}
	return play.battle
}

func (p player) flyTo(second float64) {
	p.t.Helper()
	p.fly(func(b *battle.Battle) bool { return b.Frame >= int(second*battle.Second) })
}

func TestPictures(t *testing.T) {
	t.Parallel()
	p := start(t, gametest.WithSeed(1))
	p.Wait(58)
	p.Golden("title")
	p.Tap(buttons.Cross)
	p.flyTo(25.8)
	p.Golden("moon")
	p.flyTo(55.7)
	p.Golden("belt")
	p.flyTo(102)
	p.Tap(novaButton)
	p.Wait(6)
	p.Golden("nova")
	p.fly(func(b *battle.Battle) bool { return b.Boss.Phase == battle.Guarded && b.Boss.Age == 240 })
	p.Golden("boss")
	p.fly(func(b *battle.Battle) bool { _, _, firing := b.Boss.Beam(); return firing })
	p.Golden("beam")
	p.Tap(buttons.Start)
	p.Golden("pause")
	p.Tap(buttons.Start)
	p.fly((*battle.Battle).Won)
	p.Wait(80)
	p.Golden("won")
	p.Wait(endingFrames)
	p.Play(signature + "; tap start")
	p.Golden("scores")
}
