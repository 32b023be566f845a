package main

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
)

func TestModesPartAfterTheLastFrame(t *testing.T) {
	p := gametest.Start(t, game)
	p.Wait(100)
	p.Golden("modes")
}

func TestCrossStartsTheFlowersAgain(t *testing.T) {
	p := gametest.Start(t, game)
	p.Wait(100)
	p.Tap(buttons.Cross)
	for i, f := range p.App().(*garden).flowers {
		if !f.Playing() || f.Frame() != 0 {
			t.Errorf("%s: playing %t, on frame %d", labels[i], f.Playing(), f.Frame())
		}
	}
}
