//go:build linux

package e2e_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/internal/desktoptest"
)

const tonePackage = "./testdata/tone"

// The default keys.
const crossKey, circleKey, startKey = "z", "x", "Return"

func startTone(t *testing.T, env []string) *game {
	t.Helper()
	g := start(t, tonePackage, "Tone", setup{env: env})
	g.runFrames(10)
	return g
}

func TestSoundArrivesWithItsPitchAndPan(t *testing.T) {
	t.Parallel()
	card := desktoptest.NewSoundCard(t)
	g := startTone(t, card.Env())
	if n := len(card.Played()); n > 0 {
		t.Fatalf("the card got %d samples before the game made a sound", n)
	}
	g.desktop.Tap(crossKey)
	g.Eventually(func() error { return findTone(card.Played(), 441, false) })
	g.desktop.Tap(circleKey)
	g.Eventually(func() error { return findTone(card.Played(), 882, true) })
	g.desktop.Tap(startKey)
	g.wantCleanExit()
	if got := g.lines("No sound"); len(got) > 0 || g.Stderr() != "" {
		t.Errorf("notices %q and standard error %q, want neither", got, g.Stderr())
	}
}

func TestSoundStopsInAPauseAndComesBack(t *testing.T) {
	t.Parallel()
	card := desktoptest.NewSoundCard(t)
	g := startTone(t, card.Env())
	g.desktop.Tap(crossKey)
	g.Eventually(func() error { return findTone(card.Played(), 441, false) })
	g.desktop.Cover()
	var played []desktoptest.Sample
	g.Eventually(func() error {
		played = card.Played()
		latest := played[max(0, len(played)-desktoptest.SoundRate/4):]
		if slices.ContainsFunc(latest, func(s desktoptest.Sample) bool { return s != desktoptest.Sample{} }) {
			return errors.New("the last quarter of a second is not silent")
		}
		return nil
	})
	g.window.Focus()
	g.Eventually(func() error { return findTone(card.Played()[len(played):], 441, false) })
}

func TestNoSoundDeviceIsOneNoticeAndTheGameRuns(t *testing.T) {
	t.Parallel()
	g := startTone(t, nil)
	if got := g.lines("No sound"); len(got) > 0 {
		t.Fatalf("notices %q before the game made a sound", got)
	}
	g.desktop.Tap(crossKey)
	g.WaitFor("No sound", 1)
	g.desktop.Tap(circleKey)
	g.runFrames(20)
	g.desktop.Tap(startKey)
	g.wantCleanExit()
	if got := g.lines("No sound"); len(got) != 1 || g.Stderr() != "" {
		t.Errorf("notices %q and standard error %q, want one notice and nothing else", got, g.Stderr())
	}
}

// findTone looks for 50 ms of unbroken sine at half of full scale, on one side
// alone. A busy machine leaves gaps elsewhere.
func findTone(played []desktoptest.Sample, hertz float64, onRight bool) error {
	const length = desktoptest.SoundRate / 20
	turn := 2 * math.Pi * hertz / desktoptest.SoundRate
	// Each sample of a sine follows from the two before it. The tolerance allows
	// for 16 bits and for a pitch that is 2% off.
	factor, tolerance := 2*math.Cos(turn), 0.025*turn*turn+1e-4
	var a, b, peak float64
	run, longest := 0, 0
	for _, s := range played {
		c, other := float64(s.Left), s.Right
		if onRight {
			c, other = float64(s.Right), s.Left
		}
		if other != 0 || c == 0 && b == 0 || math.Abs(factor*b-a-c) > tolerance {
			run, peak = 0, 0
		}
		a, b, run, peak = b, c, run+1, max(peak, c)
		if run >= length && math.Abs(peak-0.5) < 0.01 {
			return nil
		}
		longest = max(longest, run)
	}
	return fmt.Errorf("of %d samples, at most %d in a row are %v Hz on one side; want %d, with a peak of 0.5", len(played), longest, hertz, length)
}
