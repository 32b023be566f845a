package gametest_test

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/speaker"
)

// A clicker is a dot that makes a sound for Cross.
type clicker struct{ dot }

func (c *clicker) Update(e *engine.Engine) error {
	if e.Input().Clicked(buttons.Cross) {
		e.Speaker().Play(speaker.NewSound([]speaker.Sample{{Left: 1000}}))
	}
	return c.dot.Update(e)
}

var clickerGame = engine.Game{New: func() engine.App { return new(clicker) }}

func TestCrossClicks(t *testing.T) {
	p := gametest.Start(t, clickerGame)
	p.Press(buttons.Cross)
	if heard := p.Listen(2); len(heard) != 2*735 || heard[0].Left != 1000 {
		t.Error("no click")
	}
}

func TestListenHearsOnlyFramesThatItRuns(t *testing.T) {
	p := gametest.Start(t, clickerGame)
	p.Wait(1)
	p.Pause()
	if n := len(p.Listen(3)); n != 0 {
		t.Errorf("%d samples in a pause", n)
	}
	p.Resume()
	p.Press(buttons.Start)
	if n := len(p.Listen(3)); n != 735 {
		t.Errorf("%d samples from a game that ended in one frame", n)
	}
}
