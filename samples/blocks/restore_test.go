package main

import (
	"os"
	"testing"

	"github.com/gopsp/gopsp/internal/restoretest"
)

func TestGoingBackEqualsStartingAgain(t *testing.T) {
	t.Parallel()
	restoretest.CheckWhole(t, newGame(os.Stderr), "tap cross")
}
