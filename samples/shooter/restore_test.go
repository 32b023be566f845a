package main

import (
	"os"
	"testing"

	"github.com/gopsp/gopsp/internal/restoretest"
)

func TestGoingBackEqualsStartingAgain(t *testing.T) {
	t.Parallel()
	restoretest.CheckWhole(t, newGame(os.Stderr), "tap cross; wait 400")
}

// The ship is lost in this fight, and its score is saved.
func TestGoingBackAtTheBossEqualsStartingAgain(t *testing.T) {
	t.Parallel()
	restoretest.CheckWhole(t, atBossGame, "hold cross 900; wait 600")
}
