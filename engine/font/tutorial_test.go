package font_test

import (
	"image"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/internal/picturetest"
	"github.com/gopsp/gopsp/internal/reference"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// jgeHello is the scene of JGE's first tutorial.
type jgeHello struct {
	engine.Base
	font font.Font
}

func (h *jgeHello) Create(e *engine.Engine) (err error) {
	h.font, err = font.LoadJLB(e.Res(), "f3", 16)
	return err
}

func (*jgeHello) Update(*engine.Engine) error { return nil }

func (h *jgeHello) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	s.SetFilter(screen.Linear)
	h.font.Draw(s, "Hello World!", 240, 130, font.Center)
}

func TestJGEHelloWorldMatchesItsScreenshot(t *testing.T) {
	app := new(jgeHello)
	r, err := engine.Start(engine.Game{
		Name: "JGE Hello World",
		New:  func() engine.App { return app },
		Res:  os.DirFS(reference.Path(t, "jge-tutorials", "01-hello-world", "Res")),
	}, engine.Config{})
	if err != nil {
		t.Fatal(err)
	}
	capture := picturetest.Load(t, reference.Path(t, "jge-tutorials", "01-hello-world", "screenshot.png"))
	shift := image.Pt(0, -1)
	if picturetest.Outside(capture, r.Device().Screen().Image(), shift) == 0 {
		t.Fatal("the measure cannot tell the screenshot from a blank screen")
	}

	if err := r.Step(); err != nil {
		t.Fatal(err)
	}
	if got := app.font.Width("Hello World!"); got != 104 {
		t.Errorf("the text is %v wide, want 104", got)
	}
	render := r.Device().Screen().Image()
	if got := picturetest.Outside(capture, render, shift); got != 0 {
		t.Errorf("%d pixels of the screenshot are outside the render's range, want 0", got)
	}
	if err := r.Close(); err != nil {
		t.Error(err)
	}
}

func tutorials(t *testing.T) fs.FS {
	t.Helper()
	return os.DirFS(reference.Path(t, "jge-tutorials"))
}

func TestEveryTutorialFontLoadsAndDraws(t *testing.T) {
	fsys, found := tutorials(t), 0
	names, err := fs.Glob(fsys, "*/Res/*")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		var f font.Font
		text := "Az"
		switch base := path.Base(name); {
		case path.Ext(base) == ".dat":
			f, err = font.LoadJLB(fsys, strings.TrimSuffix(name, ".dat"), 16)
		case path.Ext(base) == ".fnt":
			f, err = font.LoadHGE(fsys, name)
		case base == "ASC12":
			f, err = font.LoadGBK(fsys, name, "", 12)
		case base == "ASC16":
			f, err = font.LoadGBK(fsys, name, "", 16)
		case base == "GBK12":
			f, err = font.LoadGBK(fsys, "", name, 12)
			text = "点阵汉字测试"
		default:
			continue
		}
		found++
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range text {
			if img := plain(f, string(r)); ink(img).Empty() || same(img, plain(f, "😀")) {
				t.Errorf("%s: %q is blank or a box", name, r)
			}
		}
	}
	if found < 9 {
		t.Errorf("found %d fonts, want at least 9", found)
	}
}

func screenshot(t *testing.T, tutorial string) image.Image {
	t.Helper()
	return picturetest.Load(t, reference.Path(t, "jge-tutorials", tutorial, "screenshot.png"))
}

// difference returns how many pixels of a region differ in green, and by how
// much at most. No background has any green.
func difference(capture image.Image, s *screen.Screen, region image.Rectangle) (count, worst int) {
	for y := region.Min.Y; y < region.Max.Y; y++ {
		for x := region.Min.X; x < region.Max.X; x++ {
			_, want, _, _ := capture.At(x, y).RGBA()
			_, got, _, _ := s.At(x, y).RGBA()
			if d := int(got>>8) - int(want>>8); d != 0 {
				count, worst = count+1, max(worst, d, -d)
			}
		}
	}
	return count, worst
}

// The limits are what another renderer with the PSP's arithmetic reached: the
// hardware blurs these glyphs by up to a sixteenth of a texel, by no known rule.
func TestHGEFontsMatchScreenshotsFromAPSP(t *testing.T) {
	for _, c := range []struct {
		tutorial, font, text string
		spacing              float64
		region               image.Rectangle
		count, worst         int
	}{
		{"10-distortion-mesh", "font1.fnt", "Press\nCIRCLE!", 1, image.Rect(0, 0, 92, 62), 1310, 26},
		{
			"11-particles", "font2.fnt",
			"[Left/Right] Change Particle Image\n[Up/Down] Change Effect -> particle1.psi\n[Analog] Move Circle",
			1.25, image.Rect(0, 0, 160, 50), 1597, 31,
		},
	} {
		f, err := font.LoadHGE(tutorials(t), path.Join(c.tutorial, "Res", c.font))
		if err != nil {
			t.Fatal(err)
		}
		s := screen.New()
		s.SetFilter(screen.Linear)
		f.WithLineSpacing(c.spacing).Draw(s, c.text, 5, 5, font.Left)
		count, worst := difference(screenshot(t, c.tutorial), s, c.region)
		t.Logf("%s: %d pixels differ, by up to %d", c.tutorial, count, worst)
		if count > c.count || worst > c.worst {
			t.Errorf("%s: want at most %d pixels, by %d", c.tutorial, c.count, c.worst)
		}
	}
}

func TestGBKFontMatchesItsScreenshot(t *testing.T) {
	f, err := font.LoadGBK(tutorials(t), "12-input-system/Res/ASC12", "12-input-system/Res/GBK12", 12)
	if err != nil {
		t.Fatal(err)
	}
	capture := screenshot(t, "12-input-system")
	// JGE places the centre of a cell, and nudges the pen where the script
	// changes, so each run of one script is found by itself.
	for text, near := range map[string]image.Point{
		"L: Shift": {4, 4}, "R: Eng/Chi/Num": {389, 4}, "Analog Control(": {4, 164}, "摇杆": {96, 164}, "结束输入": {324, 94},
	} {
		best, s := screen.Width, screen.New()
		for n := range 7 * 7 {
			at := near.Add(image.Pt(n%7-3, n/7-3))
			s.Clear(screen.Black)
			f.Draw(s, text, float64(at.X), float64(at.Y), font.Left)
			count, _ := difference(capture, s, image.Rect(0, 0, int(f.Width(text)), 12).Add(at))
			best = min(best, count)
		}
		if best != 0 {
			t.Errorf("%q: at best %d pixels differ", text, best)
		}
	}
}
