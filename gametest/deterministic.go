package gametest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest/internal/witness"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// Deterministic plays a script or a recording twice, each time on a new device, and stops the
// test at the first frame whose picture, texts, sound, writes to the memory stick or use of
// [engine.Engine.Rand] differ. It saves the two pictures of that frame. Frames count from 0.
// The seed is the script's, or 0. A game that fails, or ends before the script does, stops the
// test too.
func Deterministic(t testing.TB, g engine.Game, script string) {
	t.Helper()
	if f := playTwice(t, g, script); f.err != nil {
		t.Fatalf("%s\n%s", describe(f.err), f.report(t))
	}
}

const nondeterminismAdvice = "Look for " + run.NondeterminismCauses + "."

// playTwice returns a failed run with a nil error if the two runs are the same.
func playTwice(t testing.TB, g engine.Game, text string) failedRun {
	t.Helper()
	s, err := script.Parse("script", text)
	if err != nil {
		t.Fatal(err)
	}
	var first witness.Account
	o := watch(g, s, first.Note)
	switch {
	case o.err != nil:
	case o.missed > 0:
		o.err = fmt.Errorf("the game ended early: %d frames ran, and %d more of the script were not compared", o.frames, o.missed)
	case o.frames == 0 && s.Frames > 0:
		o.err = errors.New("the game was paused all through the script, so no frame was compared")
	}
	if o.err != nil {
		return o.failedRun()
	}
	f := watch(g, s, first.Compare().Check).failedRun()
	switch d, differs := errors.AsType[*witness.Difference](f.err); {
	case differs:
		f.err, f.pictures = fmt.Errorf("%w\n%s", d, nondeterminismAdvice), bothPictures(g, s, d)
	case f.err != nil:
		f.err = fmt.Errorf("only the second of two runs failed: %w\n%s", f.err, nondeterminismAdvice)
	}
	return f
}

// watch plays a script in a new game, and tells observe of every event.
func watch(g engine.Game, s *script.Script, observe func(*run.Run, run.Event) error) outcome {
	return (&trial{game: g, seed: s.Seed, prefix: s, patience: defaultPatience(), observe: observe}).run()
}

// bothPictures returns the pictures of the frame in which two runs differ. The first run keeps only
// its early pictures. If this one is not among them, the game is played again, a few times at most,
// until a run gives a picture that differs from the second run's.
func bothPictures(g engine.Game, s *script.Script, d *witness.Difference) map[string]image.Image {
	errFound := errors.New("found")
	for tries := 0; d.First == nil && tries < 8; tries++ {
		var picture *image.RGBA
		o := watch(g, s, func(r *run.Run, e run.Event) error {
			if e.Kind != run.Frame || r.Frames() <= d.Frame {
				return nil
			}
			picture = r.Device().Screen().Image()
			return errFound
		})
		if errors.Is(o.err, errFound) && !bytes.Equal(picture.Pix, d.Second.Pix) {
			d.First = picture
		}
	}
	if d.First == nil {
		return map[string]image.Image{"second": d.Second}
	}
	return map[string]image.Image{"first": d.First, "second": d.Second}
}
