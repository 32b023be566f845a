//go:build cgo && !headless && !js

// Package glfwdriver is the window of a program that is built with cgo.
package glfwdriver

import (
	"errors"
	"image"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window/internal/driver"
	"github.com/gopsp/gopsp/handheld/window/internal/otocard"
)

type window struct {
	native  *glfw.Window
	painter *painter
	keys    map[glfw.Key]buttons.Key
	pads    [glfw.JoystickLast + 1]padReader
	mouse   mouseState
	input   driver.Input
	scene   driver.Scene

	size        image.Point     // in the display's pixels
	desktopSize image.Point     // the same size, in the desktop's units
	windowed    image.Rectangle // the latest Bounds
	hasKeyboard bool
	minimised   bool
	err         error // from a method that cannot return it; the next Poll does
}

func (w *window) listen() {
	w.native.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, held glfw.ModifierKey) {
		// The system may not report that Super came up, and then every later key would be a shortcut.
		for _, super := range []glfw.Key{glfw.KeyLeftSuper, glfw.KeyRightSuper} {
			if held&glfw.ModSuper == 0 && key != super && w.native.GetKey(super) == glfw.Press {
				w.input.Send(handheld.KeyEvent{Key: w.keys[super]})
			}
		}
		if k, ok := w.keys[key]; ok && action != glfw.Repeat {
			w.input.Send(handheld.KeyEvent{Key: k, Down: action == glfw.Press})
		}
	})
	w.native.SetCharCallback(func(_ *glfw.Window, char rune) { w.input.Type(string(char)) })
	w.listenToMouse()
	w.native.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		w.hasKeyboard = focused
		w.updateFocus()
	})
	w.native.SetCloseCallback(func(*glfw.Window) { w.input.Send(handheld.CloseEvent{}) })
	w.native.SetIconifyCallback(func(_ *glfw.Window, minimised bool) {
		w.minimised, w.scene.Stale = minimised, true
		w.updateFocus()
	})
	w.native.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) {
		// Windows gives a minimised window no size.
		if width > 0 && height > 0 {
			w.size, w.scene.Stale = image.Pt(width, height), true
		}
	})
	w.native.SetRefreshCallback(func(*glfw.Window) {
		w.scene.Stale = true
		// These systems stay inside PollEvents for as long as an edge is dragged.
		if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
			w.err = errors.Join(w.err, w.repaint())
		}
	})
	glfw.SetJoystickCallback(func(j glfw.Joystick, e glfw.PeripheralEvent) {
		if e == glfw.Disconnected {
			w.input.Unplug(int(j))
		}
	})
}

func (w *window) updateFocus() {
	// On X11, a window minimised under the pointer seems to keep the keyboard.
	focused := w.hasKeyboard && !w.minimised
	if focused {
		w.pollPads()
	}
	w.input.SetFocus(focused)
}

func (w *window) Poll() (_ []handheld.Event, err error) {
	err, w.err = w.err, nil
	if err != nil {
		return nil, err
	}
	defer catch(&err)
	glfw.PollEvents()
	if !w.input.Focused() {
		w.native.GetSize() // on X11 only a request shows that another program has destroyed the window
	}
	w.pollPads()
	if err := w.repaint(); err != nil {
		return nil, err
	}
	return w.input.Take(), nil
}

func (w *window) Present(picture *image.RGBA) (err error) {
	defer catch(&err)
	if err := w.scene.SetPicture(picture); err != nil {
		return err
	}
	return w.repaint()
}

func (w *window) Size() (width, height int)   { return w.size.X, w.size.Y }
func (w *window) SetCasing(c handheld.Casing) { w.scene.SetCasing(c) }
func (w *window) SetTyping(on bool)           { w.input.SetTyping(on) }
func (w *window) PadName(id int) string       { return w.input.PadName(id) }
func (w *window) SoundCard() driver.SoundCard { return otocard.Shared() }

func (w *window) repaint() error {
	// Swapping the buffers of a minimised window can block until it is restored.
	if !w.scene.Stale || w.minimised || w.size.X <= 0 || w.size.Y <= 0 {
		return nil
	}
	err := w.painter.paint(&w.scene, w.size)
	w.native.SwapBuffers()
	return err
}

func (w *window) Close() error {
	defer runtime.UnlockOSThread()
	err := withDisplay(func() {
		glfw.SetJoystickCallback(nil)
		w.native.Destroy()
	})
	return errors.Join(err, withDisplay(glfw.Terminate))
}

// withDisplay runs calls, which uses GLFW, unless the display is lost. It returns any GLFW error.
func withDisplay(calls func()) (err error) {
	defer catch(&err)
	if driver.Lost() == nil {
		calls()
	}
	return nil
}
