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
	"github.com/gopsp/gopsp/internal/golden"
	"github.com/gopsp/gopsp/internal/picturetest"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// goldenAfter returns a test that moves the dot and then checks the golden "dot".
func goldenAfter(steps int) func(testing.TB) {
	return func(t testing.TB) { dotAt(t, steps).Golden("dot") }
}

// writeGolden makes, in a new working folder, the picture of the dot at x = 1, in
// another PNG format than Golden writes.
func writeGolden(t *testing.T, width int) {
	t.Helper()
	inNewFolder(t, "")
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
	inNewFolder(t, "")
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

func TestMismatchSaysHowLargeItIsAndNamesTheReview(t *testing.T) {
	writeGolden(t, 480)
	wantFailure(t, goldenAfter(2), "largest difference is 255 of 255 levels, at (1,10)",
		"4 pixels differ by 32 or more, within (1,10)-(4,12)", "gopsp review")
}

// inNewFolder has the test work where there is no golden, with GOPSP_UPDATE set to update.
func inNewFolder(t *testing.T, update string) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("GOPSP_UPDATE", update)
}

// dotAt returns a player whose dot covers (x,10)-(x+2,12).
func dotAt(t testing.TB, x int) *gametest.Player {
	p := gametest.Start(t, dotGame)
	p.Hold(buttons.Right, x)
	return p
}

func TestGoldenInComparesOnlyItsRectangle(t *testing.T) {
	inNewFolder(t, "1")
	part := image.Rect(10, 8, 20, 14)
	dotAt(t, 1).GoldenIn("part", part)
	if size := picturetest.Load(t, "testdata/part.png").Bounds().Size(); size != part.Size() {
		t.Errorf("the golden is %v, want %v", size, part.Size())
	}
	t.Setenv("GOPSP_UPDATE", "")
	dotAt(t, 8).GoldenIn("part", part)
	dotAt(t, 20).GoldenIn("part", part)
	wantFailure(t, func(t testing.TB) { dotAt(t, 9).GoldenIn("part", part) }, "2 pixels differ, within (10,10)-(11,12)")
	wantFailure(t, func(t testing.TB) { dotAt(t, 1).GoldenIn("part", part.Inset(1)) }, "it is 10x6, not 8x4")
}

func TestGoldenWithoutComparesAllButItsMasks(t *testing.T) {
	inNewFolder(t, "1")
	masks := []image.Rectangle{image.Rect(-5, 0, 10, 20), image.Rect(30, 0, 40, 20)}
	dotAt(t, 1).GoldenWithout("rest", masks...)
	t.Setenv("GOPSP_UPDATE", "")
	dotAt(t, 8).GoldenWithout("rest", masks...)
	dotAt(t, 30).GoldenWithout("rest", masks...)
	wantFailure(t, func(t testing.TB) { dotAt(t, 9).GoldenWithout("rest", masks...) }, "2 pixels differ, within (10,10)-(11,12)")
	// A hole in the file masks nothing by itself.
	wantFailure(t, func(t testing.TB) { dotAt(t, 1).GoldenWithout("rest", masks[0]) }, "200 pixels differ, within (30,0)-(40,20)")
}

func TestGoldenWithoutReadsAWholeGolden(t *testing.T) {
	writeGolden(t, 480)
	dotAt(t, 5).GoldenWithout("dot", image.Rect(0, 0, 10, 20))
	dotAt(t, 1).GoldenWithout("dot")
}

func TestRectangleThatChecksNothingStopsTheTest(t *testing.T) {
	inNewFolder(t, "1")
	backwards := image.Rectangle{Min: image.Pt(9, 9), Max: image.Pt(5, 5)}
	for want, r := range map[string]image.Rectangle{
		"(5,5)-(5,9) is empty":                          image.Rect(5, 5, 5, 9),
		"(9,9)-(5,5) is empty":                          backwards,
		"(480,0)-(490,9) is not wholly on the screen":   image.Rect(480, 0, 490, 9),
		"(470,0)-(481,272) is not wholly on the screen": image.Rect(470, 0, 481, 272),
	} {
		wantFailure(t, func(t testing.TB) { dotAt(t, 1).GoldenIn("a", r) }, `GoldenIn "a"`, want)
	}
	for want, masks := range map[string][]image.Rectangle{
		"(5,5)-(5,9) is empty":              {image.Rect(0, 0, 1, 1), image.Rect(5, 5, 5, 9)},
		"(0,272)-(9,280) is off the screen": {image.Rect(0, 272, 9, 280)},
		"nothing is left to compare":        {image.Rect(0, 0, 300, 272), image.Rect(200, -1, 999, 999)},
	} {
		wantFailure(t, func(t testing.TB) { dotAt(t, 1).GoldenWithout("a", masks...) }, `GoldenWithout "a"`, want)
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestAcceptingADiffFileWritesWhatAnUpdateDoes(t *testing.T) {
	for name, check := range map[string]func(*gametest.Player){
		"whole":  func(p *gametest.Player) { p.Golden("dot") },
		"part":   func(p *gametest.Player) { p.GoldenIn("dot", image.Rect(3, 9, 10, 14)) },
		"masked": func(p *gametest.Player) { p.GoldenWithout("dot", image.Rect(0, 0, 6, 20)) },
	} {
		for before, prepare := range map[string]func(*testing.T){
			"new":     func(t *testing.T) { inNewFolder(t, "") },
			"changed": func(t *testing.T) { writeGolden(t, 480) },
			"narrow":  func(t *testing.T) { writeGolden(t, 100) },
		} {
			t.Run(name+" "+before, func(t *testing.T) {
				inNewFolder(t, "1")
				check(dotAt(t, 5))
				updated, err := os.ReadFile("testdata/dot.png")
				must(t, err)

				prepare(t)
				wantFailure(t, func(t testing.TB) { check(dotAt(t, 5)) }, "dot.diff.png", "gopsp review")
				change, outdated, err := golden.Reopen("testdata/dot.diff.png", image.Pt(480, 272))
				must(t, err)
				_, err = change.Accept()
				must(t, err)
				if accepted, _ := os.ReadFile("testdata/dot.png"); outdated || !bytes.Equal(accepted, updated) {
					t.Errorf("the accepted file is not the updated one, or is outdated (%t)", outdated)
				}
			})
		}
	}
}
