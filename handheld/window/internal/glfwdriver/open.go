//go:build cgo && !headless && !js

package glfwdriver

import (
	"cmp"
	"fmt"
	"image"
	"io"
	"log"
	"runtime"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/gopsp/gopsp/handheld/window/internal/driver"
	"github.com/gopsp/gopsp/handheld/window/internal/xguard"
)

// Open opens a window. It must be called on the main goroutine.
func Open(c driver.Config) (driver.Driver, error) {
	// The GLFW wrapper reports a platform's failures only to the standard logger.
	var logged strings.Builder
	defer func(out io.Writer) { log.SetOutput(out) }(log.Writer())
	log.SetOutput(&logged)

	// An OpenGL context belongs to a thread, even where any thread will do.
	runtime.LockOSThread()
	if err := start(); err != nil {
		runtime.UnlockOSThread()
		return nil, noDisplay(logged.String())
	}
	_ = xguard.PanicOnLoss() // with no Xlib, GLFW is on Wayland
	w, err := create(c, &logged)
	if err = cmp.Or(driver.LostErr(), err); err != nil {
		_ = withDisplay(glfw.Terminate) // the first error is the one to tell
		runtime.UnlockOSThread()
		return nil, err
	}
	return w, nil
}

// start initialises GLFW.
func start() (err error) {
	defer catch(&err)
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	if err := glfw.Init(); err != nil {
		return err
	}
	// With no display Init returns nil, and the next call panics.
	glfw.DefaultWindowHints()
	return nil
}

func create(c driver.Config, logged fmt.Stringer) (_ *window, err error) {
	defer catch(&err)
	glfw.WindowHint(glfw.ContextVersionMajor, 2)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.AlphaBits, 0)
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHint(glfw.AutoIconify, glfw.False)
	if c.NoFocus {
		glfw.WindowHint(glfw.Focused, glfw.False)
		glfw.WindowHint(glfw.FocusOnShow, glfw.False)
	}
	size, placed := c.Size(workArea()), onAMonitor(c.Bounds)
	switch {
	case placed:
		size = c.Bounds.Size()
		glfw.WindowHint(glfw.Visible, glfw.False) // until it is there
	case c.Scale != 0:
		glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	}

	native, err := createNative(c.Title, size)
	if err != nil {
		return nil, fmt.Errorf("no OpenGL 2.1 on this display (%s)", detail(err.Error()))
	}
	if native == nil {
		return nil, fmt.Errorf("the display refused it (%s)", detail(logged.String()))
	}
	if c.Icon != nil && runtime.GOOS != "darwin" {
		native.SetIcon([]image.Image{c.Icon})
	}
	if placed {
		native.SetPos(c.Bounds.Min.X, c.Bounds.Min.Y)
		native.Show()
	}
	native.MakeContextCurrent()
	glfw.SwapInterval(1) // against tearing; the loop paces itself by the clock
	p, err := newPainter()
	if err != nil {
		return nil, err
	}
	w := &window{native: native, painter: p, keys: keyTable(), hasKeyboard: true}
	w.scene.Stale = true
	w.size.X, w.size.Y = native.GetFramebufferSize()
	w.Bounds() // in case it is minimised before anyone asks
	w.listen()
	if c.NoFocus {
		w.hasKeyboard = native.GetAttrib(glfw.Focused) == glfw.True
		w.updateFocus()
	}
	if c.FullScreen {
		w.ToggleFullScreen()
	}
	return w, nil
}

func createNative(title string, size image.Point) (_ *glfw.Window, err error) {
	defer catch(&err)
	return glfw.CreateWindow(size.X, size.Y, title, nil, nil)
}

// workArea returns the room for windows on the primary monitor.
func workArea() image.Point {
	m := glfw.GetPrimaryMonitor()
	if m == nil {
		return image.Point{}
	}
	_, _, w, h := m.GetWorkarea()
	return image.Pt(w, h)
}

// noDisplay explains why GLFW did not start, given what it logged.
func noDisplay(logged string) error {
	if !strings.Contains(logged, "X11: ") {
		return fmt.Errorf("no display (%s)", detail(logged))
	}
	return driver.NoXDisplay()
}

// detail returns GLFW's first message without its time stamp and error code.
func detail(messages string) string {
	line, _, _ := strings.Cut(messages, "\n")
	if _, text, ok := strings.Cut(line, ": "); ok {
		return text
	}
	return "no reason given"
}

// catch, when deferred, turns a panic with a GLFW error into that error. It also ends
// the panic of a lost display, which Poll tells of.
func catch(err *error) {
	switch r := recover().(type) {
	case nil, *driver.Loss:
	case *glfw.Error:
		*err = r
	default:
		panic(r)
	}
}
