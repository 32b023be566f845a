// Package window shows the handheld in a desktop window, plays its sound, and
// feeds it the keyboard, mouse and gamepads. The build chooses the toolkit:
//
//   - With cgo it is GLFW, which needs OpenGL 2.1.
//   - Without cgo on Windows and macOS, or with the tag ebitengine, it is Ebitengine.
//     Such a program can open only one window in its life.
//   - With the tag sdl2 on Linux, it is the system's SDL2. With both tags,
//     SDL2 serves where Ebitengine cannot, as on Wayland.
//
// Any other build, such as one with the tag headless or for a browser, has no window.
// It still compiles, and [Open] says why it cannot work.
//
// Window systems want the program's first thread, so importing this package ties
// the main goroutine to it. Open and use a [Window] from that goroutine, or inside
// [Main], one window at a time.
package window

import (
	"cmp"
	"fmt"
	"image"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window/internal/driver"
)

// The scales that [Open] accepts.
const minScale, maxScale = 0.25, 16

// A Config describes a window. The zero value is an untitled one of a good size.
type Config struct {
	Title string

	// Icon is the window's small picture, best if square. Nil leaves the system's own.
	// macOS takes it from the application's bundle instead.
	Icon image.Image

	// Shape is the window's size at scale 1, such as that of a casing around the
	// screen. Zero means 480x272.
	Shape image.Point

	// Scale is the window's first size as a multiple of Shape, from 0.25 to
	// 16. A HiDPI display enlarges it as it does other windows. Zero picks a
	// whole multiple that suits the monitor.
	Scale float64

	// Bounds is where to open, from [Window.Bounds] of an earlier window. It
	// overrides Shape and Scale, unless it is empty or on no monitor.
	Bounds image.Rectangle

	// NoFocus opens the window without asking for the focus. Some window
	// managers give it anyway.
	NoFocus bool

	// FullScreen fills the window's monitor from the start.
	FullScreen bool
}

var (
	_ handheld.Host         = (*Window)(nil)
	_ handheld.Encaser      = (*Window)(nil)
	_ handheld.KeyLabeler   = (*Window)(nil)
	_ handheld.Typist       = (*Window)(nil)
	_ handheld.PadNamer     = (*Window)(nil)
	_ handheld.FullScreener = (*Window)(nil)
	_ handheld.SoundPlayer  = (*Window)(nil)
)

// Main calls f, which may open windows, and returns when f does. Call it from the main
// goroutine. A program that calls [Open] itself needs Main only on macOS without cgo, but can
// use it everywhere. The launcher calls it for a game.
//
// With Ebitengine on macOS and Windows, the window takes the program's first thread, f runs on
// another goroutine, and the window is closed when f returns. Elsewhere Main just calls f.
func Main(f func()) { toolkitMain(f) }

// Open opens a resizable window, black until the first [Window.Present]. Its
// error is one line that names the cause, such as no display or no OpenGL.
func Open(c Config) (*Window, error) {
	if inRange := c.Scale >= minScale && c.Scale <= maxScale; !inRange && c.Scale != 0 {
		return nil, fmt.Errorf("cannot open a window: scale %v is not between %v and %v", c.Scale, minScale, maxScale)
	}
	if c.Shape != (image.Point{}) && min(c.Shape.X, c.Shape.Y) <= 0 {
		return nil, fmt.Errorf("cannot open a window: the shape %dx%d is empty", c.Shape.X, c.Shape.Y)
	}
	d, err := openAny(driver.Config(c))
	if err != nil {
		return nil, fmt.Errorf("cannot open a window: %w", err)
	}
	return &Window{driver: d}, nil
}

// openAny opens a window with the first of this build's toolkits that can.
func openAny(c driver.Config) (_ driver.Driver, failures error) {
	for _, open := range []toolkit{openGLFW, openEbitengine, openSDL} {
		if open == nil {
			continue
		}
		if err := driver.LostErr(); err != nil {
			return nil, err
		}
		switch d, err := open(c); {
		case err == nil:
			return d, nil
		case failures == nil:
			failures = err
		default:
			failures = fmt.Errorf("%w; %w", failures, err)
		}
	}
	return nil, cmp.Or(failures, whyAbsent())
}
