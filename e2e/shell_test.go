//go:build linux

package e2e_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/gopsp/gopsp/internal/desktoptest"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/picturetest"
)

// The size at which the casing has a screen of 480x272, and places in it.
var (
	casingSize    = image.Pt(760, 340)
	drawnTriangle = image.Pt(691, 63)
	drawnStart    = image.Pt(691, 192)
	drawnHome     = image.Pt(69, 286)
)

// waitForWindow waits until check accepts what the window shows.
func (g *game) waitForWindow(check func(*image.RGBA) error) {
	g.t.Helper()
	g.Eventually(func() error {
		shown, err := g.window.Pixels()
		if err != nil {
			return err
		}
		return check(shown)
	})
}

func TestClickOnTheDrawnTriangleSavesAScreenshot(t *testing.T) {
	t.Parallel()
	want := headlessPicture(t, helloPackage)
	g := start(t, helloPackage, "Hello World", setup{cased: true})
	g.window.Focus()
	g.waitForWindow(func(shown *image.RGBA) error {
		if shown.Rect.Size() != casingSize {
			return fmt.Errorf("the window is %v", shown.Rect.Size())
		}
		for top := range casingSize.Y - 272 {
			if picture.Compare(want, crop(shown, image.Pt((casingSize.X-480)/2, top))).Pixels == 0 {
				return nil
			}
		}
		return errors.New("the casing does not hold the game's picture, pixel for pixel")
	})
	g.clickAt(drawnTriangle)
	g.wantScreenshot(want)
}

// crop returns the 480x272 pixels from a corner on.
func crop(img *image.RGBA, corner image.Point) *image.RGBA {
	return &image.RGBA{Pix: img.Pix[img.PixOffset(corner.X, corner.Y):], Stride: img.Stride, Rect: image.Rect(0, 0, 480, 272)}
}

// rebindCross gives Cross a key in the HOME menu, and goes back to the game.
func (g *game) rebindCross(key string) {
	g.t.Helper()
	for _, k := range []string{"Escape", "Down", "Down", "Return", "Return", key, "Escape", "Escape"} {
		g.desktop.Tap(k)
	}
	g.expect("pause", "resume")
}

func TestKeyReboundInHomeWorksAfterARestart(t *testing.T) {
	t.Parallel()
	onOneToolkit(t)
	const mine = "# Mine\ncircle = 'O' # round\n"
	stick := writeFile(t, "PSP/SYSTEM/keymap.toml", mine)
	for run := range 2 {
		g := startProbe(t, setup{stick: stick, cased: true})
		if run == 0 {
			g.rebindCross("p")
		}
		g.desktop.Tap("z", "p")
		g.expect("click cross", "release cross")
		g.WaitFor("prompt cross P", 1)
		g.desktop.Tap("Escape", "Up", "Return")
		g.expect("pause", "destroy")
		g.wantCleanExit()
	}
	if text, err := os.ReadFile(filepath.Join(stick, "PSP/SYSTEM/keymap.toml")); !strings.HasPrefix(string(text), mine) {
		t.Errorf("the keymap is now %q (%v)", text, err)
	}
}

func TestRebindWorksThoughItCannotBeSaved(t *testing.T) {
	t.Parallel()
	onOneToolkit(t)
	g := startProbe(t, setup{flags: []string{"-do", "memstick protected"}})
	g.rebindCross("p")
	g.WaitFor("not saved", 1)
	g.desktop.Tap("p")
	g.expect("click cross", "release cross")
}

// framesIn returns the pictures in a PNG or a GIF.
func framesIn(t *testing.T, path string) (frames []image.Image) {
	t.Helper()
	if filepath.Ext(path) != ".gif" {
		return append(frames, picturetest.Load(t, path))
	}
	data, err := os.ReadFile(path)
	clip, decodeErr := gif.DecodeAll(bytes.NewReader(data))
	if err = errors.Join(err, decodeErr); err != nil {
		t.Fatal(err)
	}
	for _, frame := range clip.Image {
		frames = append(frames, frame)
	}
	return frames
}

// matches reports whether frame, laid over want, leaves it as it is.
func matches(frame image.Image, want *image.RGBA) bool {
	got := &image.RGBA{Pix: bytes.Clone(want.Pix), Stride: want.Stride, Rect: want.Rect}
	draw.Draw(got, frame.Bounds(), frame, frame.Bounds().Min, draw.Over)
	return bytes.Equal(got.Pix, want.Pix)
}

func TestOverlaysAreInNoScreenshotGIFOrRecording(t *testing.T) {
	t.Parallel()
	onOneToolkit(t)
	want, hub := headlessPicture(t, helloPackage), desktoptest.NewHub(t)
	g := start(t, helloPackage, "Hello World", setup{hub: hub, flags: []string{"-gif", "run.gif", "-record", "run.txt", "-screenshot", "last.png"}})
	g.wantWindow(want, 480, 272, want.Rect)
	g.desktop.Tap("F3")
	hub.Plug()
	g.waitForWindow(func(shown *image.RGBA) error {
		if shown.RGBAAt(8, 40) == want.RGBAAt(8, 40) || shown.RGBAAt(240, 264) == want.RGBAAt(240, 264) {
			return errors.New("the statistics and the notice are not both shown")
		}
		return nil
	})
	g.desktop.Tap("s")
	g.wantScreenshot(want)
	g.desktop.Tap("F12", "Escape", "Down", "Return", "F9")
	g.WaitFor("Saved ", 4)
	g.Signal(syscall.SIGTERM)
	g.wantCleanExit()

	for _, path := range append(shots(t, g.Dir), filepath.Join(g.Dir, "run.gif"), filepath.Join(g.Dir, "last.png")) {
		for i, frame := range framesIn(t, path) { // those of a GIF hold only what changed
			if i == 0 && frame.Bounds() != want.Rect || !matches(frame, want) {
				t.Errorf("frame %d of %s is not the game's picture", i, path)
			}
		}
	}
	replay := desktoptest.Run(t, nil, programs.Build(t, helloPackage), "-headless", "-replay", filepath.Join(g.Dir, "run.txt"))
	if status := replay.Wait(); status != 0 {
		t.Errorf("the replay's exit status is %d", status)
	}
}
