package window_test

import (
	"math"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/handheld/window"
)

// The package e2e tests the window further, with whole games.

func TestOpenRefusesAScaleOutOfRange(t *testing.T) {
	for _, scale := range []float64{-1, 0.1, 17, math.Inf(1), math.NaN()} {
		_, err := window.Open(window.Config{Scale: scale})
		if err == nil || !strings.Contains(err.Error(), "not between 0.25 and 16") {
			t.Errorf("scale %v: got the error %v, want one that gives the range", scale, err)
		}
	}
}
