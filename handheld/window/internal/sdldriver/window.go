//go:build !headless && linux && sdl2

// Package sdldriver is a window that needs no C compiler, by way of the system's SDL2. That
// reaches Wayland, and the handhelds that have no window system.
package sdldriver

import (
	"cmp"
	"errors"
	"image"
	"image/draw"
	"os"
	"runtime"
	"unsafe"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window/internal/driver"
	"github.com/gopsp/gopsp/handheld/window/internal/xguard"
)

// The flags and places of windows.
const (
	fullScreenDesktop = 0x1001
	unshown           = 0x8
	resizable         = 0x20
	minimised         = 0x40
	inputFocus        = 0x200
	highDPI           = 0x2000
	centred           = 0x2FFF0000
)

type window struct {
	sdl     *library
	native  uintptr
	painter painter
	input   driver.Input
	scene   driver.Scene
	pads    map[int32]*gamepad // by instance
	events  []event            // kept for its memory

	size        image.Point     // in the display's pixels
	desktopSize image.Point     // the same size, in the desktop's units
	windowed    image.Rectangle // the latest Bounds
	firstMouse  *image.Point    // nil until the pointer has been over the window
	mouseDown   bool
	hasKeyboard bool // true until SDL says otherwise: a handheld's display may never give the focus
}

// Open opens a window, which only the calling goroutine may use.
func Open(c driver.Config) (_ driver.Driver, err error) {
	sdl, err := load()
	if err != nil {
		return nil, err
	}
	runtime.LockOSThread()
	w := &window{sdl: sdl, pads: map[int32]*gamepad{}, hasKeyboard: true}
	if err := cmp.Or(w.open(c), driver.LostErr()); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

func (w *window) open(c driver.Config) error {
	defer catchLoss()
	sdl := w.sdl
	for name, on := range map[string]bool{
		"SDL_NO_SIGNAL_HANDLERS":                 true,
		"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS":   true,  // Input decides what to report
		"SDL_GAMECONTROLLER_USE_BUTTON_LABELS":   false, // buttons go by their places
		"SDL_MOUSE_FOCUS_CLICKTHROUGH":           true,
		"SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS":       false,
		"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": false,
		"SDL_WINDOW_NO_ACTIVATION_WHEN_SHOWN":    c.NoFocus,
	} {
		sdl.SetHint(name, hintValue(on))
	}
	if sdl.InitSubSystem(initVideo) < 0 {
		return sdl.failure("no display that SDL2 can use")
	}
	switch video := sdl.GetCurrentVideoDriver(); {
	case video == "x11":
		_ = xguard.PanicOnLoss() // SDL has loaded Xlib
	case (video == "offscreen" || video == "dummy") && os.Getenv("SDL_VIDEODRIVER") == "":
		return errors.New("no display that SDL2 can use") // it would run the game unseen
	}
	sdl.StopTextInput() // or an input method, such as one for Chinese, takes the letter keys
	if sdl.InitSubSystem(initPads) < 0 {
		w.input.Send(handheld.NoticeEvent{Text: sdl.failure("No gamepads").Error()})
	}

	flags := uint32(unshown | resizable | highDPI)
	if c.FullScreen {
		flags |= fullScreenDesktop
		sdl.ShowCursor(0) // until the mouse moves, which on a handheld is never
	}
	r := w.firstBounds(c)
	if w.native = sdl.CreateWindow(c.Title, r.x, r.y, r.w, r.h, flags); w.native == 0 {
		return sdl.failure("the display refused it")
	}
	if c.Icon != nil {
		w.setIcon(c.Icon)
	}
	if err := w.painter.open(sdl, w.native); err != nil {
		return err
	}
	sdl.ShowWindow(w.native) // only now, since SDL may replace the window to suit the renderer
	if !c.FullScreen && r.x != centred {
		// Unlike CreateWindow, this allows for the frame, once SDL has been told its size.
		sdl.PumpEvents()
		sdl.SetWindowPosition(w.native, r.x, r.y)
	}
	w.measure()
	w.Bounds() // in case it is minimised before anyone asks
	if c.NoFocus {
		w.updateFocus(w.has(inputFocus))
	}
	return nil
}

// hintValue returns "1" or "0", since an older SDL reads "true" as off in some hints. One is the hint
// for background events, without which SDL ignores the pad of a handheld that never gets the focus.
func hintValue(on bool) string {
	if on {
		return "1"
	}
	return "0"
}

func (w *window) firstBounds(c driver.Config) *rect {
	var room rect
	for display := w.sdl.GetNumVideoDisplays() - 1; display >= 0; display-- { // the primary one last
		if w.sdl.GetDisplayUsableBounds(display, &room) == 0 && c.Bounds.Overlaps(room.rectangle()) {
			return rectOf(c.Bounds)
		}
	}
	size := c.Size(room.rectangle().Size())
	return &rect{centred, centred, int32(size.X), int32(size.Y)}
}

func (w *window) setIcon(icon image.Image) {
	straight := image.NewNRGBA(icon.Bounds())
	draw.Draw(straight, straight.Rect, icon, straight.Rect.Min, draw.Src)
	r := rectOf(straight.Rect)
	surface := w.sdl.CreateRGBSurfaceWithFormatFrom(unsafe.SliceData(straight.Pix), r.w, r.h, 32, int32(straight.Stride), straightRGBA)
	w.sdl.SetWindowIcon(w.native, surface) // which copies it, and ignores 0
	w.sdl.FreeSurface(surface)
	runtime.KeepAlive(straight)
}

// measure notes the window's size.
func (w *window) measure() {
	var pixels, units rect
	w.sdl.GetRendererOutputSize(w.painter.renderer, &pixels.w, &pixels.h)
	w.sdl.GetWindowSize(w.native, &units.w, &units.h)
	if min(pixels.w, pixels.h, units.w, units.h) > 0 {
		w.size, w.desktopSize = pixels.rectangle().Max, units.rectangle().Max
	}
	w.scene.Stale = true
}

func (w *window) has(flags uint32) bool { return w.sdl.GetWindowFlags(w.native)&flags != 0 }

func (w *window) Poll() ([]handheld.Event, error) {
	defer catchLoss()
	w.readEvents()
	if err := w.repaint(); err != nil {
		return nil, err
	}
	return w.input.Take(), nil
}

func (w *window) Present(picture *image.RGBA) error {
	defer catchLoss()
	if err := w.scene.SetPicture(picture); err != nil {
		return err
	}
	return w.repaint()
}

func (w *window) repaint() error {
	if !w.scene.Stale || w.has(minimised) {
		return nil
	}
	return w.painter.paint(&w.scene, w.size)
}

func (w *window) Size() (width, height int)   { return w.size.X, w.size.Y }
func (w *window) SetCasing(c handheld.Casing) { w.scene.SetCasing(c) }
func (w *window) FullScreen() bool            { return w.has(fullScreenDesktop) }

func (w *window) ToggleFullScreen() {
	defer catchLoss()
	var flags uint32
	w.Bounds() // remembers where the window is, for while it is in full screen
	if !w.FullScreen() {
		flags = fullScreenDesktop
	}
	w.sdl.SetWindowFullscreen(w.native, flags) // if it cannot, the window stays as it is
	w.measure()
}

func (w *window) Bounds() image.Rectangle {
	if !w.has(fullScreenDesktop | minimised) {
		var r rect
		w.sdl.GetWindowPosition(w.native, &r.x, &r.y)
		w.sdl.GetWindowSize(w.native, &r.w, &r.h)
		w.windowed = r.rectangle()
	}
	return w.windowed
}

func (w *window) Close() error {
	defer runtime.UnlockOSThread()
	defer catchLoss()
	if driver.Lost() == nil {
		w.sdl.DestroyRenderer(w.painter.renderer) // these two ignore 0
		w.sdl.DestroyWindow(w.native)
		w.sdl.QuitSubSystem(initVideo | initPads)
	}
	return nil
}

// catchLoss, when deferred, ends the panic of a lost display, which window.Window tells of.
func catchLoss() {
	switch r := recover().(type) {
	case nil, *driver.Loss:
	default:
		panic(r)
	}
}
