package screen_test

import (
	"image"
	"math"
	"os"
	"testing"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/picturetest"
	"github.com/gopsp/gopsp/internal/reference"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func screenshotOf(t *testing.T, tutorial string) image.Image {
	t.Helper()
	return picturetest.Load(t, reference.Path(t, "jge-tutorials", tutorial, "screenshot.png"))
}

func TestAPSPsScreenshotIsRedrawnExactly(t *testing.T) {
	load := func(name string) *screen.Texture {
		tex, err := screen.LoadTexture(os.DirFS(reference.Path(t, "jge-tutorials", "08-animator", "Res")), name)
		if err != nil {
			t.Fatal(err)
		}
		return tex
	}
	s := screen.New()
	s.Draw(load("bg3.png").Quad(0, 0, 480, 272), 0, 0)
	// The quad is left04 of animation.res. left.anm puts its centre at (80, 71), in an
	// animator at (240, 220) whose hot spot is (79, 126).
	s.Draw(load("sides.png").Quad(172, 0, 62, 108).WithHotSpot(31, 54), 240-79+80, 220-126+71)
	if diff := picture.Compare(screenshotOf(t, "08-animator"), s.Image()); diff.Pixels > 0 {
		t.Error(diff)
	}
}

func TestJGEsShapesTutorial(t *testing.T) {
	const degree = math.Pi / 180
	blue := screen.RGB(0, 0, 255)
	s := screen.New()
	s.DrawThickLine(120, 100, 320, 250, 10, screen.RGB(255, 0, 0))
	s.FillCircle(400, 180, 50, screen.RGB(123, 60, 200))
	s.FillRegularPolygon(80, 200, 40, 6, 17*degree, blue)
	s.FillRoundRect(200, 20, 56, 56, 8, screen.RGB(255, 255, 64))
	// The capture is of OpenGL, whose y runs up: there a line at a whole y lights the row above.
	s.Translate(0, -1)
	s.StrokePolygon([]geom.Vec{geom.V(10, 100), geom.V(100, 100), geom.V(120, 60), geom.V(80, 30), geom.V(50, 10), geom.V(10, 10)}, blue)
	s.StrokeRegularPolygon(180, 200, 20, 4, 73*degree, blue)
	s.StrokeRect(250, 100, 41, 61, screen.White)
	s.StrokeRoundRect(340, 30, 41, 31, 5, screen.White)
	if n := picturetest.Outside(screenshotOf(t, "05-shapes"), s.Image(), image.Pt(-1, 0)); n != 0 {
		t.Errorf("%d pixels are outside, want 0", n)
	}
}
