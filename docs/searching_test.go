package docs_test

import (
	"errors"
	"fmt"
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

func TestRunnerCanGetFar(t *testing.T) {
	stretch := func(app engine.App, _ *engine.Engine) string {
		return fmt.Sprint(math.Floor(app.(*runner).x / 100)) // each 100 pixels are a place
	}
	isFar := func(app engine.App, _ *engine.Engine) bool { return app.(*runner).x > 1000 }
	gametest.Reach(t, game, gametest.Search{Place: stretch}, isFar)
}
