package gametest

import (
	"fmt"
	"hash/crc32"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Deterministic plays a script twice, each time on a new device, and stops the test
// at the first frame whose picture or use of [engine.Engine.Rand] differs. Frames
// count from 0. The seed is the script's, or 0. A game that fails stops the test too.
func Deterministic(t testing.TB, g engine.Game, script string) {
	t.Helper()
	s, err := parseScript("script", script)
	if err != nil {
		t.Fatal(err)
	}
	first, firstErr := trace(g, s)
	if firstErr != nil {
		t.Fatal(describe(firstErr))
	}
	second, secondErr := trace(g, s)
	switch frame, how := firstDifference(first, second); {
	case secondErr != nil && frame == len(second):
		t.Fatalf("only the second of two runs failed: %s\n%s", describe(secondErr), unsteadyCauses)
	case how != "":
		t.Fatalf("two runs first differ in frame %d: %s\n%s", frame, how, unsteadyCauses)
	}
}

const unsteadyCauses = "Look for time.Now, the global rand functions, the order of a map, package variables and goroutines."

// A fingerprint is what can be seen of a game after a frame.
type fingerprint struct {
	picture uint32
	random  rand.PCG
}

func trace(g engine.Game, s *script.Script) ([]fingerprint, error) {
	var prints []fingerprint
	picture := image.NewRGBA(image.Rect(0, 0, screen.Width, screen.Height))
	t := trial{game: g, script: s, patience: defaultPatience(), check: func(p *run.Run) error {
		p.Device().Screen().CopyTo(picture)
		prints = append(prints, fingerprint{crc32.ChecksumIEEE(picture.Pix), *p.Engine().RandSource()})
		return nil
	}}
	o := t.run()
	if o.hung {
		return nil, o.err // its goroutine may yet add to prints
	}
	return prints, o.err
}

// firstDifference returns how many frames agree, and what differs after them if
// anything does.
func firstDifference(a, b []fingerprint) (frame int, how string) {
	for ; frame < min(len(a), len(b)); frame++ {
		switch {
		case a[frame].picture != b[frame].picture:
			return frame, "the pictures are not the same"
		case a[frame].random != b[frame].random:
			return frame, "they took different amounts from Engine.Rand"
		}
	}
	if len(a) != len(b) {
		how = fmt.Sprintf("the first ran %d frames and the second %d", len(a), len(b))
	}
	return frame, how
}
