//go:build linux

package e2e_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/gopsp/gopsp/e2e/internal/form"
	"github.com/gopsp/gopsp/internal/desktoptest"
)

func TestScaleChangesTheWindowButNotTheScreenshot(t *testing.T) {
	t.Parallel()
	picture := headlessPicture(t, probePackage)
	for _, c := range []struct {
		scale         string
		width, height int
	}{{"1", 480, 272}, {"1.5", 720, 408}, {"2", 960, 544}} {
		t.Run(c.scale, func(t *testing.T) {
			t.Parallel()
			g := startProbe(t, setup{flags: []string{"-scale", c.scale}})
			g.wantWindow(picture, c.width, c.height, image.Rect(0, 0, c.width, c.height))
			g.desktop.Tap("s")
			g.wantScreenshot(picture)
		})
	}
}

func TestResizingKeepsTheShapeBetweenBlackBars(t *testing.T) {
	t.Parallel()
	picture := headlessPicture(t, probePackage)
	g := startProbe(t, setup{})
	g.window.Resize(1100, 544)
	g.wantWindow(picture, 1100, 544, image.Rect(70, 0, 1030, 544))
	g.window.Resize(600, 600)
	g.wantWindow(picture, 600, 600, image.Rect(0, 130, 600, 470))
	g.desktop.Tap("s")
	g.wantScreenshot(picture)
}

func TestPausedWindowRepaintsWhenUncoveredOrResized(t *testing.T) {
	t.Parallel()
	picture := headlessPicture(t, probePackage)
	g := startProbe(t, setup{})
	uncover := g.desktop.Cover()
	g.expect("pause")
	g.desktop.Xdotool("mousemove", "1199", "719") // or the focus would fall to the window under it
	uncover()
	paused := g.wantPauseSign(picture)
	g.window.Resize(960, 600)
	g.wantWindow(paused, 960, 600, image.Rect(0, 28, 960, 572))
	g.expect()
}

// wantPauseSign waits until the window shows a picture dimmed, under a sign, and returns that.
func (g *game) wantPauseSign(picture *image.RGBA) (paused *image.RGBA) {
	g.t.Helper()
	light := func(c color.RGBA) float64 { return float64(c.R) + float64(c.G) + float64(c.B) }
	g.waitForWindow(func(shown *image.RGBA) error {
		for _, at := range []image.Point{{0, 0}, {479, 271}, {100, 136}} {
			got, full := shown.RGBAAt(at.X, at.Y), picture.RGBAAt(at.X, at.Y)
			if math.Abs(2*light(got)-light(full)) > 9 {
				return fmt.Errorf("at %v the window has %v, want half of %v", at, got, full)
			}
		}
		if paused = shown; !form.HasSign(shown, image.Rect(140, 116, 340, 156)) {
			return errors.New("there is no sign")
		}
		return nil
	})
	return paused
}

// fullScreen is where the picture goes when it fills the desktop.
var fullScreen = image.Rect(0, 20, desktoptest.Width, desktoptest.Height-20)

func TestF11EntersAndLeavesFullScreen(t *testing.T) {
	t.Parallel()
	picture := headlessPicture(t, probePackage)
	g := startProbe(t, setup{Options: desktoptest.Options{WindowManager: true}})
	g.desktop.Tap("F11")
	g.wantWindow(picture, desktoptest.Width, desktoptest.Height, fullScreen)
	g.runFrames(2)
	g.desktop.Tap("F11")
	g.wantWindow(picture, 480, 272, picture.Rect)
	g.runFrames(2)
}

func TestFullScreenFlagStartsInFullScreen(t *testing.T) {
	t.Parallel()
	picture := headlessPicture(t, probePackage)
	g := start(t, probePackage, "Probe", setup{Options: desktoptest.Options{WindowManager: true}, flags: []string{"-fullscreen"}})
	g.wantWindow(picture, desktoptest.Width, desktoptest.Height, fullScreen)
	g.runFrames(2)
	g.desktop.Tap("F11")
	g.wantWindow(picture, 480, 272, picture.Rect)
}
