package main

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
)

func TestFlagWavesInTheWind(t *testing.T) {
	p := gametest.Start(t, game)
	p.Hold(buttons.Up, 30)
	p.Golden("flag")
}

func TestWithoutWindTheNodesRest(t *testing.T) {
	p := gametest.Start(t, game)
	p.Hold(buttons.Down, 60)
	p.Tap(buttons.Circle)
	p.Golden("calm")
}
