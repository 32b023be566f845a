package tween_test

import (
	"fmt"
	"hash/crc32"
	"math"
	"testing"

	"github.com/gopsp/gopsp/engine/tween"
)

func TestEasesHaveTheirShapes(t *testing.T) {
	for _, c := range []struct {
		ease    tween.Ease
		t, want float64
	}{
		{tween.Linear, 0.3, 0.3}, {200, 0.3, 0.3},
		{tween.InSine, 2.0 / 3, 0.5}, {tween.OutSine, 1.0 / 3, 0.5}, {tween.InOutSine, 1.0 / 3, 0.25},
		{tween.InQuad, 0.5, 0.25}, {tween.OutQuad, 0.5, 0.75}, {tween.InOutQuad, 0.75, 0.875},
		{tween.InCubic, 0.5, 0.125}, {tween.OutCubic, 0.5, 0.875}, {tween.InOutCubic, 0.25, 0.0625},
		{tween.InBack, 0.42, -0.1}, {tween.OutBack, 0.58, 1.1},
		{tween.OutElastic, 0.5, 1 + 31.0/1023}, {tween.OutElastic, 1.0 / 12, 1},
		{tween.OutBounce, 1 / 2.75, 1}, {tween.OutBounce, 1.5 / 2.75, 0.75}, {tween.OutBounce, 2.25 / 2.75, 0.9375},
	} {
		if got := c.ease.At(c.t); math.Abs(got-c.want) > 1e-4 {
			t.Errorf("ease %d at %v is %v, want %v", c.ease, c.t, got, c.want)
		}
	}
}

// The checksum only pins the bits, so that every machine must compute the same ones.
func TestEasesRunFromZeroToOneWithNoJump(t *testing.T) {
	sum := crc32.NewIEEE()
	for e := tween.Linear; e <= tween.InOutBounce; e++ {
		if e.At(-1) != 0 || e.At(math.NaN()) != 0 || e.At(0) != 0 || e.At(1) != 1 || e.At(math.Inf(1)) != 1 {
			t.Errorf("ease %d does not start at 0 and end at 1", e)
		}
		for i := range 1000 {
			from, to := e.At(float64(i)/1000), e.At(float64(i+1)/1000)
			if math.Abs(to-from) > 0.02 {
				t.Errorf("ease %d jumps from %v to %v", e, from, to)
			}
			fmt.Fprint(sum, to)
		}
	}
	if got, want := sum.Sum32(), uint32(0xbe15b68a); got != want {
		t.Errorf("checksum = %#08x, want %#08x", got, want)
	}
}

func TestTweenEndsInTheFrameThatItsTimeIsOver(t *testing.T) {
	for frames := range 600 {
		tw, n := tween.Tween{From: 0.1, To: 0.7, Seconds: float64(frames) / 60, Ease: tween.OutBack}, 0
		for ; !tw.Done(); n++ {
			tw.Update(1.0 / 60)
		}
		if n != frames || tw.Value() != 0.7 {
			t.Fatalf("a tween of %d frames ended after %d, at %v", frames, n, tw.Value())
		}
	}
}

func TestTweenWaitsOutItsDelayAndIgnoresBadSteps(t *testing.T) {
	tw := tween.Tween{From: 2, To: 4, Seconds: 1, Elapsed: -1}
	for _, c := range []struct{ dt, want float64 }{{0.5, 2}, {1, 3}, {-1, 3}, {math.NaN(), 3}, {math.Inf(1), 4}} {
		if tw.Update(c.dt); tw.Value() != c.want {
			t.Errorf("after a step of %v the value is %v, want %v", c.dt, tw.Value(), c.want)
		}
	}
}
