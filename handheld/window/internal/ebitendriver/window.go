//go:build !headless && !js && (ebitengine || (!cgo && (windows || darwin)))

package ebitendriver

import (
	"image"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window/internal/driver"
	"github.com/gopsp/gopsp/handheld/window/internal/otocard"
	"github.com/gopsp/gopsp/handheld/window/internal/paddb"
	"github.com/gopsp/gopsp/handheld/window/internal/xguard"
)

// A window is the program's side of a window. The other side is a [game].
type window struct {
	presented chan struct{} // has a value if Draw need not wait
	started   chan struct{} // closed once the window shows
	ended     chan struct{} // closed once failure is set
	failure   error
	sockets   xguard.Sockets

	mu    sync.Mutex
	input driver.Input
	scene driver.Scene
	place
	updated  time.Time // when the latest Update was
	keyNames map[buttons.Key]string
	polled   bool // Poll has been called, so the pads' mappings have all been added
	toggling bool // full screen is to be turned on or off
	closing  bool
}

// A place is where the window was at the latest Update.
type place struct {
	size       image.Point // in the display's pixels
	bounds     image.Rectangle
	fullScreen bool
}

func (w *window) Poll() ([]handheld.Event, error) {
	select {
	case <-w.ended:
		return []handheld.Event{handheld.CloseEvent{}}, w.failure
	default:
		w.sockets.Check()
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.polled = true
	return w.input.Take(), nil
}

func (w *window) Present(picture *image.RGBA) error {
	w.mu.Lock()
	err := w.scene.SetPicture(picture)
	w.mu.Unlock()
	w.wake()
	w.waitWhileLoopBlocked()
	return err
}

// waitWhileLoopBlocked keeps the game from going on unseen and out of the player's control. Windows
// holds up Ebitengine's loop for as long as the title bar is held, and macOS while a menu is open.
func (w *window) waitWhileLoopBlocked() {
	for w.loopBlocked() && driver.Lost() == nil {
		select {
		case <-w.ended:
			return
		case <-time.After(pictureWait):
			w.sockets.Check()
		}
	}
}

// loopBlocked reports whether a window that has the focus has missed several Updates.
func (w *window) loopBlocked() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.input.Focused() && time.Since(w.updated) > 4*pictureWait
}

func (w *window) wake() {
	select {
	case w.presented <- struct{}{}:
	default:
	}
}

func (w *window) SetCasing(c handheld.Casing) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.scene.SetCasing(c)
}

func (w *window) Size() (width, height int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.size.X, w.size.Y
}

func (w *window) Bounds() image.Rectangle {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.bounds
}

func (w *window) FullScreen() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.fullScreen != w.toggling
}

func (w *window) ToggleFullScreen() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.toggling = !w.toggling
}

func (w *window) KeyName(k buttons.Key) string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.keyNames[k]
}

func (w *window) SetTyping(on bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.input.SetTyping(on)
}

func (w *window) PadName(id int) string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.input.PadName(id)
}

func (*window) AddMappings(m paddb.Mappings) error {
	_, err := ebiten.UpdateStandardGamepadLayoutMappings(m.GLFW)
	return err
}

func (*window) SoundCard() driver.SoundCard { return otocard.Shared() }

func (w *window) Close() error {
	w.mu.Lock()
	w.closing = true
	w.mu.Unlock()
	w.wake()
	select {
	case <-w.ended: // Poll tells of a failure
	case <-driver.Gone():
	case <-time.After(time.Second): // the display is stuck, which must not keep the program from ending
	}
	return nil
}
