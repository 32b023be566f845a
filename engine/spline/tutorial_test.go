package spline_test

import (
	"image"
	"io/fs"
	"math"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/spline"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/picturetest"
	"github.com/gopsp/gopsp/internal/reference"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestEveryTutorialFileLoads(t *testing.T) {
	fsys, n := os.DirFS(reference.Path(t, "jge-tutorials")), 0
	err := fs.WalkDir(fsys, ".", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && strings.EqualFold(path.Ext(name), ".spl") {
			n++
			_, err = spline.Load(fsys, name)
		}
		return err
	})
	if err != nil || n == 0 {
		t.Errorf("after %d files: %v", n, err)
	}
}

func TestJGEsSplineTutorial(t *testing.T) {
	dir := reference.Path(t, "jge-tutorials", "04-splines")
	fsys := os.DirFS(dir)
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	p, err := spline.Load(fsys, "Res/sample.spl")
	check(err)
	sea, err := screen.LoadTexture(fsys, "Res/bg.jpg")
	check(err)
	sprites, err := screen.LoadTexture(fsys, "Res/sprites.png")
	check(err)
	f3, err := font.LoadJLB(fsys, "Res/f3", 16)
	check(err)
	p = p.Scaled(0.60, 0.56)

	// The plane is at number 881 of JGE's "pixels", which are a little over 1 apart,
	// and faces the next.
	pixels, last := []float64{0}, p.At(0)
	walk(p.Points(), 10_000, func(at geom.Vec, distance float64) {
		if at.Dist(last) >= 1 {
			pixels, last = append(pixels, distance), at
		}
	})
	at, heading := p.At(pixels[881]), p.Heading(geom.Lerp(pixels[881], pixels[882], 0.5))
	t.Logf("length %.1f, %d pixels; plane at %.3f, heading %.4f", p.Len(), len(pixels), at, heading)
	if at.Dist(geom.V(366.156, 131.724)) > 0.1 || math.Abs(heading-0.4518) > 0.01 {
		t.Error("want the plane at (366.156, 131.724), heading 0.4518")
	}

	s := screen.New()
	s.SetFilter(screen.Linear)
	s.Draw(sea.Quad(0, 0, 480, 272), 0, 0)
	f3.Draw(s, "Press O to show spline", 5, 130, font.Left)
	s.Draw(sprites.Quad(1, 1, 63, 63).WithHotSpot(32, 32).Rotated(heading), at.X, at.Y)
	n := picturetest.Outside(picturetest.Load(t, dir+"/screenshot.png"), s.Image(), image.Pt(1, 0))
	t.Logf("%d pixels are outside", n)
	if n > 92 {
		t.Error("want at most 92")
	}
}
