package main

import (
	"testing"

	"github.com/gopsp/gopsp/internal/restoretest"
)

func TestGoingBackEqualsStartingAgain(t *testing.T) {
	t.Parallel()
	restoretest.CheckWhole(t, game, "tap cross")
}
