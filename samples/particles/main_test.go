package main

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
)

func TestDisplay(t *testing.T) {
	p := gametest.Start(t, game)
	p.Play("wait 45; hold right+down 8; hold right 25; press right+up; wait 14")
	p.Golden("fireworks")
}

func TestCrossSetsOffAShell(t *testing.T) {
	p := gametest.Start(t, game)
	p.Wait(1)
	sky := &p.App().(*display).sky
	one := sky.Len()
	if p.Tap(buttons.Cross); one == 0 || sky.Len() != 2*one {
		t.Errorf("%d particles became %d, want twice as many", one, sky.Len())
	}
}
