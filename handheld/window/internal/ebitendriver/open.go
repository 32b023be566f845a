//go:build !headless && !js && (ebitengine || (!cgo && (windows || darwin)))

// Package ebitendriver is a window that needs no C compiler, by way of Ebitengine.
//
// Ebitengine owns a loop and a thread. Its side of the window is a [game], the program's side
// is a [window], and they share a state under a lock. The program's side never calls
// Ebitengine's window functions, which wait for a thread that may be busy or lost.
package ebitendriver

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gopsp/gopsp/handheld/window/internal/driver"
	"github.com/gopsp/gopsp/handheld/window/internal/xguard"
)

const usesX11 = runtime.GOOS != "windows" && runtime.GOOS != "darwin"

var (
	firstThread chan func() // takes work for the first thread; nil outside Main
	opened      atomic.Pointer[window]
)

// Main calls f on another goroutine, and meanwhile keeps the calling one for the window.
// On X11 it just calls f: a lost display stops the window's thread for good.
func Main(f func()) {
	if usesX11 || firstThread != nil {
		f()
		return
	}
	work := make(chan func())
	firstThread = work
	go func() {
		defer close(work)
		f()
		if w := opened.Load(); w != nil {
			_ = w.Close() // if f has not, the window would keep the thread for ever
		}
	}()
	for job := range work {
		job()
	}
	firstThread = nil
}

// Open opens a window, and waits until it shows.
func Open(c driver.Config) (driver.Driver, error) {
	w := &window{presented: make(chan struct{}, 1), started: make(chan struct{}), ended: make(chan struct{})}
	switch {
	case runtime.GOOS == "darwin" && firstThread == nil:
		return nil, errors.New("on macOS without cgo, it must be opened inside window.Main")
	case usesX11 && os.Getenv("DISPLAY") == "":
		return nil, driver.NoXDisplay() // otherwise Ebitengine would draw on the console, where it has no keys
	case !opened.CompareAndSwap(nil, w):
		return nil, errors.New("a program built on Ebitengine can open only one")
	}
	if err := xguard.BlockOnLoss(); err != nil {
		return nil, fmt.Errorf("no X11 (%w)", err)
	}
	loop := func() {
		defer close(w.ended)
		w.failure = run(w, c)
	}
	if firstThread != nil {
		firstThread <- loop
	} else {
		go func() {
			runtime.LockOSThread()
			loop()
		}()
	}
	select {
	case <-w.started:
		w.sockets = xguard.FindSockets()
		return w, nil
	case <-w.ended:
		return nil, cmp.Or(w.failure, errors.New("it was closed at once"))
	case <-driver.Gone():
		return nil, driver.LostErr()
	}
}

// run runs Ebitengine's loop until the window is closed.
func run(w *window, c driver.Config) error {
	monitor := ebiten.Monitor()
	if monitor == nil && usesX11 {
		return driver.NoXDisplay()
	}
	var room image.Rectangle
	if monitor != nil { // else RunGame will say why
		room.Max = image.Pt(monitor.Size())
	}
	size := c.Size(room.Max)
	if c.Bounds.Overlaps(room) {
		size = c.Bounds.Size()
		ebiten.SetWindowPosition(c.Bounds.Min.X, c.Bounds.Min.Y)
	}
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowTitle(c.Title)
	if c.Icon != nil {
		ebiten.SetWindowIcon([]image.Image{c.Icon})
	}
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetFullscreen(c.FullScreen)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)

	err := ebiten.RunGameWithOptions(newGame(w, c), &ebiten.RunGameOptions{
		InitUnfocused: c.NoFocus, X11ClassName: c.Title, X11InstanceName: c.Title,
	})
	if err == nil {
		return nil
	}
	cause, _, _ := strings.Cut(err.Error(), "\n")
	select {
	case <-w.started:
		return fmt.Errorf("the window has failed (%s)", cause)
	default:
		return fmt.Errorf("no %s on this display (%s)", graphics(), cause)
	}
}

// graphics names the graphics libraries that Ebitengine can use on this system.
func graphics() string {
	switch runtime.GOOS {
	case "windows":
		return "DirectX or OpenGL"
	case "darwin":
		return "Metal or OpenGL"
	}
	return "OpenGL"
}
