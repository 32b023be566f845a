// Package window shows the handheld in a desktop window, plays its sound, and
// feeds it the keyboard and gamepads. It needs cgo and OpenGL 2.1, and ALSA on
// Linux. Built without cgo, with the tag headless or for a browser, it still
// compiles, and [Open] says why it cannot work.
//
// Window systems want the program's first thread, so importing this package ties
// the main goroutine to it. Open and use a [Window] from that goroutine, one
// window at a time.
package window

import (
	"fmt"

	"github.com/gopsp/gopsp/handheld"
)

// The size of a window at scale 1, and the scales that [Open] accepts.
const (
	baseWidth, baseHeight = 480, 272
	minScale, maxScale    = 0.25, 16
)

// A Config describes a window. The zero value is an untitled one of a good size.
type Config struct {
	Title string

	// Scale is the window's first size as a multiple of 480x272, from 0.25 to
	// 16. A HiDPI display enlarges it as it does other windows. Zero picks a
	// whole multiple that suits the monitor.
	Scale float64

	// FullScreen fills the primary monitor from the start.
	FullScreen bool
}

var (
	_ handheld.Host         = (*Window)(nil)
	_ handheld.KeyLabeler   = (*Window)(nil)
	_ handheld.FullScreener = (*Window)(nil)
	_ handheld.SoundPlayer  = (*Window)(nil)
)

// Open opens a resizable window, black until the first [Window.Present]. Its
// error is one line that names the cause, such as no display or no OpenGL.
func Open(c Config) (*Window, error) {
	if inRange := c.Scale >= minScale && c.Scale <= maxScale; !inRange && c.Scale != 0 {
		return nil, fmt.Errorf("cannot open a window: scale %v is not between %v and %v", c.Scale, minScale, maxScale)
	}
	w, err := open(c)
	if err != nil {
		return nil, fmt.Errorf("cannot open a window: %w", err)
	}
	return w, nil
}
