package compat_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/replay"
)

func TestRecordingReplays(t *testing.T) {
	t.Setenv("GOPSP_UPDATE", "")
	// Replay holds the game to the pictures of the recording's check and end lines.
	if p := gametest.Replay(t, witnessGame, "testdata/v1/recording.txt"); !p.Done() {
		t.Errorf("the game is still running at frame %d", p.Frame())
	}
}

func TestRecordingOfACrashFailsAgain(t *testing.T) {
	recording, err := replay.Load("testdata/v1/crash.txt")
	must(t, err)
	p := replay.Replay(witnessGame, recording)
	if err := playToTheEnd(p); !errors.Is(err, errPlanted) || errors.Is(err, replay.ErrDiverged) {
		t.Errorf("the replay ended with %v, want %v", err, errPlanted)
	}
	const want = "missing exists invalid denied closed full ejected protected powercut other" + // Circle
		" missing other missing other missing denied invalid" // Square, three times
	if got := strings.Join(p.App().(*witness).errors, " "); got != want {
		t.Errorf("the game's errors were %q, want %q", got, want)
	}
}

// playToTheEnd starts a replay, and returns the error that ends it, if any.
func playToTheEnd(p *replay.Player) error {
	err := p.Start()
	for err == nil && p.Playing() {
		err = p.Step()
	}
	return err
}

func TestScriptGivesItsGolden(t *testing.T) {
	t.Setenv("GOPSP_UPDATE", "")
	p := gametest.Start(t, witnessGame, gametest.WithSeed(42))
	p.Play(string(stored(t, "v1/script.txt")))
	p.Golden("v1/golden")
}
