package docs_test

import (
	"errors"
	"math"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
)

func TestSurvivesAnyInput(t *testing.T) {
	gametest.Monkey(t, game, gametest.Search{})
}

func TestRunnerIsAlwaysSomewhere(t *testing.T) {
	gametest.Monkey(t, game, gametest.Search{
		Runs: 10,
		Check: func(app engine.App, _ *engine.Engine) error {
			if math.IsNaN(app.(*runner).x) {
				return errors.New("the runner's x is not a number")
			}
			return nil
		},
	})
}

func TestChargeCanBeFound(t *testing.T) {
	gametest.Reach(t, game, gametest.Search{}, gametest.Showing("Charged!"))
}

func FuzzGame(f *testing.F) { gametest.Fuzz(f, game, gametest.Search{Frames: 40}) }

func TestIsRepeatable(t *testing.T) {
	gametest.Deterministic(t, game, "seed 3; tap start; hold right 600")
}
