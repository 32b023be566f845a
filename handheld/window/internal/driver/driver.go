// Package driver is what the toolkits behind a window have in common. Each turns its
// toolkit's events into calls of an [Input], and draws the layers of a [Scene].
package driver

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window/internal/paddb"
	"github.com/gopsp/gopsp/speaker"
)

// A Driver is an open window of one toolkit. Its methods are those of window.Window,
// which calls none after Close, and only Close and SoundCard after the display is lost.
type Driver interface {
	handheld.Host
	handheld.Encaser
	handheld.FullScreener
	handheld.Typist
	handheld.PadNamer
	Bounds() image.Rectangle
	AddMappings(m paddb.Mappings) error

	// KeyName returns what a key types in the current layout. It is asked only
	// about those for which typing.InLayout is true.
	KeyName(k buttons.Key) string

	// SoundCard returns the program's one sound card, which the first call opens.
	SoundCard() SoundCard
}

// A SoundCard is the system's sound device, fed from a soundqueue.Queue.
type SoundCard interface {
	// Play queues a copy of the samples, without waiting.
	Play(samples []speaker.Sample)

	// MaxDelay returns the longest that a sample takes from Play to the device.
	MaxDelay() time.Duration

	// Err returns why the card cannot play, or nil if it can or is still opening.
	Err() error
}

// A Config is a window.Config that has been checked.
type Config struct {
	Title      string
	Icon       image.Image
	Shape      image.Point
	Scale      float64
	Bounds     image.Rectangle
	NoFocus    bool
	FullScreen bool
}

// Size returns the first size of a window that has no Bounds. With no Scale, it is the
// largest whole multiple that leaves a fifth of the monitor free each way.
func (c Config) Size(monitor image.Point) image.Point {
	size := cmp.Or(c.Shape, image.Pt(480, 272))
	if c.Scale == 0 {
		return size.Mul(max(1, min(monitor.X*4/5/size.X, monitor.Y*4/5/size.Y)))
	}
	return image.Pt(int(math.Round(float64(size.X)*c.Scale)), int(math.Round(float64(size.Y)*c.Scale)))
}

// NoXDisplay explains a failure to reach an X server.
func NoXDisplay() error {
	if name := os.Getenv("DISPLAY"); name != "" {
		return fmt.Errorf("no display answers at DISPLAY=%q", name)
	}
	return errors.New("no display (DISPLAY is not set)")
}
