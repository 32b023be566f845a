package gametest_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// goldenAfter returns a test that moves the dot and then checks the golden "dot".
func goldenAfter(steps int) func(testing.TB) {
	return func(t testing.TB) {
		p := gametest.Start(t, dotGame)
		p.Hold(buttons.Right, steps)
		p.Golden("dot")
	}
}

// writeGolden makes, in a new working folder, the picture of the dot at x = 1, in
// another PNG format than Golden writes.
func writeGolden(t *testing.T, width int) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("GOPSP_UPDATE", "")
	img := image.NewPaletted(image.Rect(0, 0, width, 272), color.Palette{color.Black, color.White})
	for i := range 4 {
		img.SetColorIndex(1+i%2, 10+i/2, 1)
	}
	var file bytes.Buffer
	must(t, png.Encode(&file, img))
	must(t, os.Mkdir("testdata", 0o777))
	must(t, os.WriteFile("testdata/dot.png", file.Bytes(), 0o666))
}

func TestGoldenComparesPixelsNotBytes(t *testing.T) {
	writeGolden(t, 480)
	goldenAfter(1)(t)
}

func TestMissingGoldenSaysHowToMakeIt(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("GOPSP_UPDATE", "")
	wantFailure(t, goldenAfter(5), "dot.png does not exist", "GOPSP_UPDATE=1")
	t.Setenv("GOPSP_UPDATE", "1")
	goldenAfter(5)(t)
	t.Setenv("GOPSP_UPDATE", "")
	goldenAfter(5)(t)
	wantFailure(t, goldenAfter(6), "does not match")
}

func TestMismatchSaysWhereAndSavesThreePanels(t *testing.T) {
	writeGolden(t, 480)
	wantFailure(t, goldenAfter(2), "4 pixels differ, within (1,10)-(4,12)", "(1,10), is #000000 and should be #FFFFFF", "dot.diff.png")
	data, err := os.ReadFile("testdata/dot.diff.png")
	must(t, err)
	img, err := png.Decode(bytes.NewReader(data))
	must(t, err)
	for panel, want := range []color.RGBA{{255, 255, 255, 255}, {0, 0, 0, 255}, {255, 0, 255, 255}} {
		if got := img.At(panel*488+1, 10); got != want {
			t.Errorf("panel %d shows %v, want %v", panel, got, want)
		}
	}
	goldenAfter(1)(t)
	if _, err := os.Stat("testdata/dot.diff.png"); err == nil {
		t.Error("the difference is still there after a match")
	}
}

func TestUnusableGoldenSaysWhy(t *testing.T) {
	writeGolden(t, 100)
	wantFailure(t, goldenAfter(1), "it is 100x272, not 480x272")
	must(t, os.WriteFile("testdata/dot.png", []byte("this is no picture"), 0o666))
	wantFailure(t, goldenAfter(1), "not a PNG file")
	wantFailure(t, func(t testing.TB) { gametest.Start(t, dotGame).Golden("../dot") }, "inside testdata")
}
