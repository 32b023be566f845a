//go:build cgo && !headless && !js

package window

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// ToggleFullScreen fills the monitor that holds most of the window, without
// changing its resolution, or returns the window to its earlier place and size.
func (w *Window) ToggleFullScreen() {
	if w.native == nil {
		return
	}
	defer catch(&w.err)
	if w.native.GetMonitor() != nil {
		r := w.windowed
		w.native.SetMonitor(nil, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), glfw.DontCare)
		return
	}
	x, y := w.native.GetPos()
	width, height := w.native.GetSize()
	w.windowed = image.Rect(x, y, x+width, y+height)
	if m, mode := monitorUnder(w.windowed); m != nil {
		w.native.SetMonitor(m, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}

// monitorUnder returns the monitor that shows most of r, the primary one if none
// shows any, or nil if there is no monitor.
func monitorUnder(r image.Rectangle) (best *glfw.Monitor, bestMode *glfw.VidMode) {
	most := -1
	for _, m := range glfw.GetMonitors() {
		mode := m.GetVideoMode()
		if mode == nil {
			continue
		}
		x, y := m.GetPos()
		shown := r.Intersect(image.Rect(x, y, x+mode.Width, y+mode.Height))
		if area := shown.Dx() * shown.Dy(); area > most {
			best, bestMode, most = m, mode, area
		}
	}
	return best, bestMode
}

// FullScreen reports whether the window fills a monitor.
func (w *Window) FullScreen() bool { return w.native != nil && w.native.GetMonitor() != nil }
