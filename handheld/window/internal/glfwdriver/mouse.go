//go:build cgo && !headless && !js

package glfwdriver

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// A mouseState is the mouse as the events so far describe it.
type mouseState struct {
	x, y float64 // in the desktop's units, which on macOS are not pixels
	seen bool    // x and y are known
	down bool
}

// listenToMouse relies on the window system to go on reporting a mouse that
// leaves the window with its button down, and on GLFW to release the button when
// the focus is lost.
func (w *window) listenToMouse() {
	m := &w.mouse
	w.native.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		m.x, m.y, m.seen = x, y, true
		w.sendPointer()
	})
	w.native.SetMouseButtonCallback(func(native *glfw.Window, b glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		if b != glfw.MouseButtonLeft || m.down == (action == glfw.Press) {
			return
		}
		// Asking gives where the mouse is now, which may be past where it clicked.
		if !m.seen {
			m.x, m.y = native.GetCursorPos()
		}
		m.down = !m.down
		w.sendPointer()
	})
	// A window that moves or changes size slides under a still mouse.
	w.native.SetPosCallback(func(*glfw.Window, int, int) { m.seen = false })
	w.native.SetSizeCallback(func(_ *glfw.Window, width, height int) {
		m.seen = false
		if width > 0 && height > 0 {
			w.desktopSize = image.Pt(width, height)
		}
	})
	w.desktopSize.X, w.desktopSize.Y = w.native.GetSize()
}

func (w *window) sendPointer() {
	x := w.mouse.x * float64(w.size.X) / float64(w.desktopSize.X)
	y := w.mouse.y * float64(w.size.Y) / float64(w.desktopSize.Y)
	x, y = w.scene.Point(w.size, x, y)
	w.input.SetPointer(x, y, w.mouse.down)
}
