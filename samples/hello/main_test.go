package main

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
)

func TestTriangleTakesScreenshot(t *testing.T) {
	p := gametest.Start(t, game)
	p.Tap(buttons.Triangle)
	if _, err := p.MemStick().Stat("ms0:/screenshot.png"); err != nil {
		t.Fatal(err)
	}
	p.Golden("hello")
}

func TestCrossExits(t *testing.T) {
	p := gametest.Start(t, game)
	p.Tap(buttons.Cross)
	if !p.Done() {
		t.Error("the game is still running")
	}
}
