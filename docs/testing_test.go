package docs_test

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
)

func TestEachButtonFromTheSamePlace(t *testing.T) {
	p := gametest.Start(t, game)
	p.Tap(buttons.Right)
	afterOneTap := p.Snapshot()

	p.Tap(buttons.Cross)
	p.Expect("Jump!")

	p.Restore(afterOneTap)
	p.Tap(buttons.Right)
	p.Expect("Dash!")
}

func TestRunnerGoesRight(t *testing.T) {
	p := gametest.Start(t, game)
	p.Hold(buttons.Right, 10)
	if x := p.App().(*runner).x; x != 20 {
		t.Errorf("the runner is at %v, want 20", x)
	}
	p.GoldenIn("runner", image.Rect(0, 192, 64, 224))
}

func TestScreenshotIsSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	p := gametest.Start(t, game)
	p.Wait(1)
	p.Screenshot("store/title.png", gametest.Look{Zoom: 2, Framed: true})
	if _, err := os.Stat(filepath.Join("store", "title.png")); err != nil {
		t.Error(err)
	}
}

func TestRecordingReplays(t *testing.T) {
	t.Chdir(t.TempDir())
	first := gametest.Start(t, game)
	first.Tap(buttons.Cross)
	must(t, os.Mkdir("testdata", 0o777))
	must(t, os.WriteFile("testdata/run.txt", []byte(first.Recording()), 0o666))

	p := gametest.Replay(t, game, "testdata/run.txt")
	p.Expect("Jump!")
}
