//go:build linux

package e2e_test

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/internal/desktoptest"
)

// startHello returns once the window shows the picture of a headless run.
func startHello(t *testing.T, s setup) (*game, *image.RGBA) {
	t.Helper()
	picture := headlessPicture(t, helloPackage)
	var ink image.Rectangle
	for y := range 272 {
		for x := range 480 {
			if picture.RGBAAt(x, y).G > 127 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if ink.Dx() < 50 || !ink.In(image.Rect(170, 130, 310, 155)) {
		t.Fatalf("the text covers %v, want a line centred below (240,130)", ink)
	}
	g := start(t, helloPackage, "Hello World", s)
	g.wantWindow(picture, 480, 272, picture.Rect)
	return g, picture
}

func TestKeysSaveAScreenshotAndExit(t *testing.T) {
	t.Parallel()
	g, picture := startHello(t, setup{})
	g.desktop.Tap("s", "z")
	g.wantCleanExit()
	g.wantScreenshot(picture)
	out := g.Stdout() + g.Stderr()
	if path := filepath.Join(g.Dir, "screenshot.png"); strings.Count(out, path) != 1 {
		t.Errorf("the output does not name %s once", path)
	}
	if strings.Count(out, "Triangle") != 1 {
		t.Error("the output does not list the keys once")
	}
}

func TestPadSavesAScreenshotAndExits(t *testing.T) {
	t.Parallel()
	hub := desktoptest.NewHub(t)
	pad := hub.Plug()
	g, picture := startHello(t, setup{hub: hub})
	pad.Set(desktoptest.North, 1)
	g.wantScreenshot(picture)
	pad.Set(desktoptest.North, 0)
	pad.Set(desktoptest.South, 1)
	g.wantCleanExit()
}
