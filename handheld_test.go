package gopsp_test

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/memstick"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// hello is the game of samples/hello, which as a program cannot be imported.
type hello struct{ engine.Base }

func (hello) Update(e *engine.Engine) error {
	switch in := e.Input(); {
	case in.Clicked(buttons.Triangle):
		return e.Screenshot("ms0:/screenshot.png")
	case in.Clicked(buttons.Cross):
		e.End()
	}
	return nil
}

func (hello) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	font.Default().Draw(s, "Hello World!", 240, 130, font.Center)
}

func TestFromKeyToScreenshotOnTheMemoryStick(t *testing.T) {
	// A folder becomes the memory stick of a new handheld, and a game starts on it.
	dir := t.TempDir()
	stick, err := memstick.Open(dir)
	must(t, err)
	defer func() { must(t, stick.Close()) }()
	device := handheld.New(handheld.Config{MemStick: stick})
	game, err := engine.Start(engine.Game{New: func() engine.App { return hello{} }}, engine.Config{Device: device})
	must(t, err)
	must(t, game.Step())

	// The player taps the S key, so fast that it is up again before the next frame.
	tapKey(t, device, "S")

	// That frame sees a click of Triangle all the same.
	must(t, game.Step())
	if !game.Engine().Input().Clicked(buttons.Triangle) {
		t.Fatal("S did not click Triangle")
	}

	// So the folder now holds the picture that Hello World's own test expects.
	shot := load(t, filepath.Join(dir, "screenshot.png"))
	if size := shot.Bounds().Size(); size != image.Pt(480, 272) {
		t.Fatalf("the screenshot is %v", size)
	}
	if diff := picture.Compare(load(t, "samples/hello/testdata/hello.png"), shot); diff.Pixels > 0 {
		t.Error(diff)
	}

	// Z is Cross, which ends the game.
	tapKey(t, device, "Z")
	must(t, game.Step())
	if !game.Done() {
		t.Error("Z did not end the game")
	}
	must(t, game.Close())
}

func tapKey(t *testing.T, d *handheld.Device, name string) {
	t.Helper()
	key, err := buttons.ParseKey(name)
	must(t, err)
	d.Controller().KeyDown(key)
	d.Controller().KeyUp(key)
}

func load(t *testing.T, path string) image.Image {
	t.Helper()
	f, err := os.Open(path)
	must(t, err)
	defer func() { must(t, f.Close()) }()
	img, err := png.Decode(f)
	must(t, err)
	return img
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
