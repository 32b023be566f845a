package font_test

import (
	"image"
	"os"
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
