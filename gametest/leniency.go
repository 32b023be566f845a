package gametest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// maxLeniency is the greatest number of frames that Leniency tries.
const maxLeniency = 120

// Leniency measures a timing window. The script has one "?" in place of a number of frames, as in
// "tap right; wait ?; tap right". For each number from 0 to 120, Leniency plays the script on a new
// device and then calls works. For a hold or a set, the numbers begin at 1. If the script's expect,
// until or choose misses, that number has not worked. The commands screenshot and film make no
// files here.
//
// Leniency returns the least and the greatest number that worked. If most is 120, the window may be
// longer still. It stops the test if no number worked, or if one between the two did not.
func Leniency(t testing.TB, g engine.Game, script string, works func(*Player) bool) (least, most int) {
	t.Helper()
	if works == nil {
		t.Fatal("Leniency: works is nil")
	}
	var windows []window
	var lastMiss error
	_, first := fillBlank(t, script, 1)
	for frames := first; frames <= maxLeniency; frames++ {
		s, _ := fillBlank(t, script, frames)
		worked, miss := tryTiming(t, g, s, works)
		if !worked {
			lastMiss = miss
			continue
		}
		if n := len(windows); n > 0 && windows[n-1].most == frames-1 {
			windows[n-1].most = frames
		} else {
			windows = append(windows, window{frames, frames})
		}
	}
	switch {
	case len(windows) == 0 && lastMiss != nil: // the script itself may be wrong
		t.Fatalf("%q works with no number of frames from %d to %d\nwith %[3]d: %v", script, first, maxLeniency, lastMiss)
	case len(windows) == 0:
		t.Fatalf("%q works with no number of frames from %d to %d", script, first, maxLeniency)
	case len(windows) > 1:
		t.Fatalf("%q has more than one window: it works with %s frames", script, listWindows(windows))
	}
	t.Logf("%q works with %v frames", script, windows[0])
	return windows[0].least, windows[0].most
}

// A window is a range of numbers that all work.
type window struct{ least, most int }

func (w window) String() string {
	if w.least == w.most {
		return fmt.Sprint(w.least)
	}
	return fmt.Sprintf("%d to %d", w.least, w.most)
}

func listWindows(windows []window) string {
	var each []string
	for _, w := range windows {
		each = append(each, w.String())
	}
	return strings.Join(each, ", ")
}

// fillBlank parses a script with frames in place of its "?". It also returns the least number that
// makes sense there.
func fillBlank(t testing.TB, text string, frames int) (s *script.Script, least int) {
	t.Helper()
	s, least, err := script.Fill("script", text, frames)
	if err != nil {
		t.Fatal(err)
	}
	return s, least
}

// tryTiming reports whether s works in a new game, and returns the script's miss if it has one. The
// player logs its report only if this try is the one that fails the test.
func tryTiming(t testing.TB, g engine.Game, s *script.Script, works func(*Player) bool) (worked bool, miss error) {
	t.Helper()
	p, failedBefore := newPlayer(t, run.New(g, run.Config{Seed: s.Seed}), s.Seed), t.Failed()
	defer func() {
		t.Helper()
		p.close()
		if t.Failed() && !failedBefore {
			t.Cleanup(p.report)
		}
	}()
	p.check(p.run.Start())
	p.check(p.run.Begin(s))
	err := p.run.PlayOut()
	if run.IsMiss(err) {
		return false, err
	}
	p.finish(err)
	return works(p), nil
}
