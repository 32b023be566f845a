//go:build linux

package e2e_test

import (
	"image"
	"testing"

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
	g.wantWindow(picture, 480, 272, picture.Rect)
	g.window.Resize(960, 600)
	g.wantWindow(picture, 960, 600, image.Rect(0, 28, 960, 572))
	g.expect()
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
