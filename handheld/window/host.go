package window

import (
	"errors"
	"image"
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window/internal/driver"
	"github.com/gopsp/gopsp/internal/typing"
)

var errClosed = errors.New("the window is closed")

// A Window is a [handheld.Host] on the desktop. It gives no key a meaning of its
// own. Get one from [Open].
type Window struct {
	_ [0]func() // not comparable

	driver driver.Driver // nil once closed
	sound  soundState

	// The driver's latest answers, for when it can no longer be asked.
	size   image.Point
	bounds image.Rectangle
}

// usable reports whether the window is open, and still has its display.
func (w *Window) usable() bool { return w.driver != nil && driver.Lost() == nil }

// Poll returns, without waiting, what happened since the last call. It also
// repaints a window that was uncovered or resized, so keep calling it while the
// game is paused. Gamepads are reported only while the window has the focus, and
// again just before the event that says it is back. If the display goes
// away, as when an X server ends, the event is a [handheld.CloseEvent].
func (w *Window) Poll() ([]handheld.Event, error) {
	if w.driver == nil {
		return nil, errClosed
	}
	if loss := driver.Lost(); loss != nil {
		return []handheld.Event{handheld.CloseEvent{}}, loss.Fault
	}
	events, err := w.driver.Poll()
	if err != nil {
		return nil, err
	}
	if notice := w.sound.takeFailureNotice(); notice != "" {
		events = append(events, handheld.NoticeEvent{Text: notice})
	}
	return events, nil
}

// Present shows a copy of the picture, in the casing if there is one, as large as
// fits between black bars. It may wait for the display, but not if the window is
// minimised or already shows the same pixels.
func (w *Window) Present(picture *image.RGBA) error {
	if w.driver == nil {
		return errClosed
	}
	if !w.usable() {
		return nil // the next Poll tells
	}
	return w.driver.Present(picture)
}

// Size returns the size of the window's inside, in the display's own pixels.
func (w *Window) Size() (width, height int) {
	if w.usable() {
		w.size = image.Pt(w.driver.Size())
	}
	return w.size.X, w.size.Y
}

// SetCasing changes what surrounds the picture from the next [Window.Present] on.
// It copies only the part that has changed.
func (w *Window) SetCasing(c handheld.Casing) {
	if w.usable() {
		w.driver.SetCasing(c)
	}
}

// KeyLabel returns what is printed on k in the current keyboard layout, or ""
// for a key that types no character.
func (w *Window) KeyLabel(k buttons.Key) string {
	if !w.usable() || !typing.InLayout(k) { // the keypad's "1" would read as the other "1"
		return ""
	}
	return strings.ToUpper(w.driver.KeyName(k))
}

// SetTyping starts or stops the sending of [handheld.TextEvent]s.
func (w *Window) SetTyping(on bool) {
	if w.usable() {
		w.driver.SetTyping(on)
	}
}

// PadName returns the product name of the gamepad with the ID of a [handheld.PadEvent], or "".
func (w *Window) PadName(id int) string {
	if !w.usable() {
		return ""
	}
	return w.driver.PadName(id)
}

// ToggleFullScreen fills the monitor that holds most of the window, without
// changing its resolution, or returns the window to its earlier place and size.
func (w *Window) ToggleFullScreen() {
	if w.usable() {
		w.driver.ToggleFullScreen()
	}
}

// FullScreen reports whether the window fills a monitor.
func (w *Window) FullScreen() bool { return w.usable() && w.driver.FullScreen() }

// Bounds returns where the window's inside is on the desktop, for
// [Config.Bounds]. For a window that is full screen, minimised or closed, it is
// where it was before.
func (w *Window) Bounds() image.Rectangle {
	if w.usable() {
		w.bounds = w.driver.Bounds()
	}
	return w.bounds
}

// Close removes the window, and waits up to 80 ms for its sound to end. Closing
// it again does nothing.
func (w *Window) Close() error {
	if w.driver == nil {
		return nil
	}
	w.Size() // these are kept for later calls
	w.Bounds()
	err := w.driver.Close()
	w.driver = nil
	w.sound.finish()
	return err
}
