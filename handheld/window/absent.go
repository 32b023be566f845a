//go:build !cgo || headless || js

package window

import (
	"errors"
	"image"
	"runtime"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/speaker"
)

// A Window is a desktop window. This build cannot open one.
type Window struct {
	_ [0]func() // not comparable, as in the build with a window
}

func open(Config) (*Window, error) { return nil, whyAbsent() }

func whyAbsent() error {
	switch {
	case runtime.GOOS == "js":
		return errors.New("this program was built for a browser")
	case headlessTag:
		return errors.New("this program was built with -tags headless")
	}
	return errors.New("this program was built without cgo (it needs CGO_ENABLED=1 and a C compiler)")
}

// Poll fails in this build.
func (*Window) Poll() ([]handheld.Event, error) { return nil, whyAbsent() }

// Present fails in this build.
func (*Window) Present(*image.RGBA) error { return whyAbsent() }

// PlaySound does nothing in this build.
func (*Window) PlaySound([]speaker.Sample) {}

// Close does nothing in this build.
func (*Window) Close() error { return nil }

// KeyLabel returns "" in this build.
func (*Window) KeyLabel(buttons.Key) string { return "" }

// ToggleFullScreen does nothing in this build.
func (*Window) ToggleFullScreen() {}

// FullScreen reports false in this build.
func (*Window) FullScreen() bool { return false }

// Bounds returns an empty rectangle in this build.
func (*Window) Bounds() image.Rectangle { return image.Rectangle{} }

// Size returns zeros in this build.
func (*Window) Size() (width, height int) { return 0, 0 }

// SetCasing does nothing in this build.
func (*Window) SetCasing(handheld.Casing) {}

func (*Window) updateMappings(string) error { return whyAbsent() }
