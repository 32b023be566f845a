package window_test

import (
	"image"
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

func TestOpenRefusesAnEmptyShape(t *testing.T) {
	_, err := window.Open(window.Config{Shape: image.Pt(760, 0)})
	if err == nil || !strings.Contains(err.Error(), "760x0") {
		t.Errorf("got the error %v, want one that gives the shape", err)
	}
}
