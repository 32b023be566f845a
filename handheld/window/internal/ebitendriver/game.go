//go:build !headless && !js && (ebitengine || (!cgo && (windows || darwin)))

package ebitendriver

import (
	"image"
	"math"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window/internal/driver"
)

// A game is Ebitengine's side of a window.
type game struct {
	w       *window
	updates int
	keys    []keyState
	pads    []ebiten.GamepadID
	mouse   held
	painter painter

	place
	focused       bool
	awaitingFocus bool // the window has asked for the focus, and has yet to get it
}

func newGame(w *window, c driver.Config) *game {
	return &game{w: w, keys: keyTable(), awaitingFocus: !c.NoFocus}
}

func (*game) Layout(int, int) (int, int) { panic("Ebitengine calls LayoutF instead") }

// LayoutF asks for an image with the display's own pixels.
func (g *game) LayoutF(width, height float64) (float64, float64) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	g.size = image.Pt(max(1, int(math.Round(width*scale))), max(1, int(math.Round(height*scale))))
	return float64(g.size.X), float64(g.size.Y)
}

// DrawFinalScreen does not scale. At a scale such as 125%, the image may be a pixel off the
// window's size, and making it fit would blur all of it.
func (*game) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, _ ebiten.GeoM) {
	screen.DrawImage(offscreen, nil)
}

func (g *game) Draw(screen *ebiten.Image) { g.painter.paint(screen, g.w) }

// Update passes on what has happened. Ebitengine's window functions may wait for the
// window's thread, so Update calls them all before it takes the lock.
func (g *game) Update() error {
	w := g.w
	if g.applyRequests() {
		if runtime.GOOS == "windows" {
			// With OpenGL, Ebitengine leaves a dead window there, and one in full screen cannot hide.
			ebiten.SetFullscreen(false)
			ebiten.SetWindowVisible(false)
		}
		return ebiten.Termination
	}
	minimised := ebiten.IsWindowMinimized()
	g.fullScreen = ebiten.IsFullscreen()
	if g.bounds.Empty() || !g.fullScreen && !minimised {
		g.bounds = image.Rectangle{Max: image.Pt(ebiten.WindowSize())}.Add(image.Pt(ebiten.WindowPosition()))
	}
	hadFocus := g.focused
	g.focused = ebiten.IsFocused() && !minimised
	g.awaitingFocus = g.awaitingFocus && !g.focused && !minimised
	var names map[buttons.Key]string
	if g.updates == 0 || g.focused && !hadFocus { // the layout may have changed meanwhile
		names = g.keyNames()
	}

	w.mu.Lock()
	defer w.mu.Unlock()
	if g.updates++; g.updates == 2 { // Ebitengine shows the window after the first
		close(w.started)
	}
	w.place, w.updated = g.place, time.Now()
	if names != nil {
		w.keyNames = names
	}
	if w.polled {
		g.readPads(&w.input)
	}
	// Keys that were let go as the focus went come after it, as they do from the system.
	w.input.SetFocus(g.focused || g.awaitingFocus)
	g.readKeys(&w.input)
	g.readMouse(&w.input, &w.scene)
	if ebiten.IsWindowBeingClosed() {
		w.input.Send(handheld.CloseEvent{})
	}
	return nil
}

// applyRequests enters or leaves full screen if the program has asked for that, and reports
// whether it has asked to close the window.
func (g *game) applyRequests() (closing bool) {
	w := g.w
	w.mu.Lock()
	toggling, closing := w.toggling, w.closing
	fullScreen := w.fullScreen != toggling
	w.fullScreen, w.toggling = fullScreen, false
	w.mu.Unlock()
	if toggling {
		ebiten.SetFullscreen(fullScreen)
	}
	return closing
}
