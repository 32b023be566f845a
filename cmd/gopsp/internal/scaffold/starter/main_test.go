package main

import (
	"fmt"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestFlyingRightCatchesTheFirstStar(t *testing.T) {
	p := gametest.Start(t, game)
	p.Hold(buttons.Right, 45)
	if got := p.App().(*catcher).score; got != 1 {
		t.Errorf("score = %d, want 1", got)
	}
}

func TestCrossPlaysAgainWhenTimeIsUp(t *testing.T) {
	p := gametest.Start(t, game)
	p.Hold(buttons.Right, 45)
	p.Wait(roundFrames)
	p.Tap(buttons.Cross)
	if c := p.App().(*catcher); c.score != 0 || c.best != 1 || c.framesLeft == 0 {
		t.Errorf("score %d, best %d, %d frames left; want a new round and a best of 1", c.score, c.best, c.framesLeft)
	}
}

func TestBestScoreIsKeptOnTheMemoryStick(t *testing.T) {
	p := gametest.Start(t, game)
	p.Hold(buttons.Right, 45)
	p.Quit()

	p = gametest.Start(t, game, gametest.WithMemStick(p.MemStick()))
	if got := p.App().(*catcher).best; got != 1 {
		t.Errorf("best = %d, want 1", got)
	}
}

// When the picture is meant to change, run the tests with GOPSP_UPDATE=1.
func TestPicture(t *testing.T) {
	p := gametest.Start(t, game)
	p.Hold(buttons.Right, 15)
	p.Golden("flying")
}

// The monkey presses buttons at random. If it breaks the game, it prints a short
// script that does so again.
func TestMonkeyCannotLeaveTheScreen(t *testing.T) {
	gametest.Monkey(t, game, gametest.Search{
		Runs:   10,
		Frames: 2 * roundFrames,
		Check: func(app engine.App, _ *engine.Engine) error {
			if at := app.(*catcher).saucer; !geom.XYWH(0, 0, screen.Width, screen.Height).Contains(at) {
				return fmt.Errorf("the saucer is off the screen, at %v", at)
			}
			return nil
		},
	})
}
