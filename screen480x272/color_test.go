package screen_test

import (
	"math"
	"testing"

	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestColoursMixAndFade(t *testing.T) {
	const from, to screen.Color = 0x80FF0020, 0xC000FF40
	for _, c := range []struct {
		t          float64
		mix, faded screen.Color
	}{
		{-3, from, 0x00FF0020},
		{math.NaN(), from, 0x00FF0020},
		{0.5, 0xA07F7F30, 0x40FF0020},
		{1, to, from},
		{9, to, from},
	} {
		if got := from.Mix(to, c.t); got != c.mix {
			t.Errorf("Mix at %v = %#x, want %#x", c.t, got, c.mix)
		}
		if got := from.Faded(c.t); got != c.faded {
			t.Errorf("Faded(%v) = %#x, want %#x", c.t, got, c.faded)
		}
	}
}
