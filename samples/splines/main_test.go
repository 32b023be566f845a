package main

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
)

func TestRingLightsThePlanesThatItTouches(t *testing.T) {
	p := gametest.Start(t, game)
	p.Wait(190)
	p.Golden("splines")
}

func TestPadMovesTheRingAndCircleHidesThePath(t *testing.T) {
	p := gametest.Start(t, game)
	p.Hold(buttons.Left, 200)
	p.Tap(buttons.Circle)
	if f := p.App().(*flight); f.ring.Center.X != 0 || !f.hidden {
		t.Errorf("ring at %v, hidden %v; want it at the left edge, and true", f.ring.Center, f.hidden)
	}
}
