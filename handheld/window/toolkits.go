package window

import (
	"errors"
	"runtime"

	"github.com/gopsp/gopsp/handheld/window/internal/driver"
)

// A toolkit opens a window.
type toolkit func(driver.Config) (driver.Driver, error)

// The files named with_*.go set these, each in the builds that have its toolkit.
var (
	openGLFW, openEbitengine, openSDL toolkit

	toolkitMain = func(f func()) { f() } // what Main does
	headlessTag bool
)

// whyAbsent explains a build that has no toolkit.
func whyAbsent() error {
	switch {
	case runtime.GOOS == "js":
		return errors.New("this program was built for a browser")
	case headlessTag:
		return errors.New("this program was built with -tags headless")
	}
	return errors.New(`this program was built without cgo (use "gopsp run", or build with -tags ebitengine,sdl2)`)
}
