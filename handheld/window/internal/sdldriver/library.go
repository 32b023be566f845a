//go:build !headless && linux && sdl2

package sdldriver

import (
	"encoding/binary"
	"fmt"
	"image"
	"reflect"
	"sync"

	"github.com/ebitengine/purego"
)

// A library is the functions of SDL2 that a window needs. None is newer than 2.0.6.
// Objects are handles, which are 0 on failure. Other results are then negative.
type library struct {
	SetHint        func(name, value string) bool
	InitSubSystem  func(flags uint32) int32
	QuitSubSystem  func(flags uint32)
	GetError       func() string
	PumpEvents     func()
	PollEvent      func(e *event) int32
	StartTextInput func()
	StopTextInput  func()

	GetCurrentVideoDriver  func() string
	GetNumVideoDisplays    func() int32
	GetDisplayUsableBounds func(display int32, r *rect) int32
	CreateWindow           func(title string, x, y, w, h int32, flags uint32) uintptr
	DestroyWindow          func(window uintptr)
	GetWindowFlags         func(window uintptr) uint32
	GetWindowPosition      func(window uintptr, x, y *int32)
	ShowWindow             func(window uintptr)
	SetWindowPosition      func(window uintptr, x, y int32)
	GetWindowSize          func(window uintptr, w, h *int32)
	SetWindowFullscreen    func(window uintptr, flags uint32) int32
	SetWindowIcon          func(window, surface uintptr)
	ShowCursor             func(show int32) int32
	GetKeyFromScancode     func(scancode int32) rune

	CreateRGBSurfaceWithFormatFrom func(pixels *byte, w, h, depth, pitch int32, format uint32) uintptr
	FreeSurface                    func(surface uintptr)

	CreateRenderer        func(window uintptr, index int32, flags uint32) uintptr
	DestroyRenderer       func(renderer uintptr)
	GetRendererOutputSize func(renderer uintptr, w, h *int32) int32
	SetRenderTarget       func(renderer, texture uintptr) int32
	SetRenderDrawColor    func(renderer uintptr, r, g, b, a uint8) int32
	RenderClear           func(renderer uintptr) int32
	RenderCopy            func(renderer, texture uintptr, from, to *rect) int32
	RenderPresent         func(renderer uintptr)
	CreateTexture         func(renderer uintptr, format uint32, access, w, h int32) uintptr
	DestroyTexture        func(texture uintptr)
	UpdateTexture         func(texture uintptr, r *rect, pixels *byte, pitch int32) int32

	JoystickOpen             func(index int32) uintptr
	JoystickClose            func(joystick uintptr)
	JoystickInstanceID       func(joystick uintptr) int32
	JoystickName             func(joystick uintptr) string
	JoystickGetDeviceGUID    func(index int32) guid
	GameControllerAddMapping func(line string) int32
	GameControllerOpen       func(index int32) uintptr
	GameControllerClose      func(controller uintptr)

	OpenAudioDevice      func(name *byte, capture int32, wanted, got *audioSpec, allowedChanges int32) uint32
	PauseAudioDevice     func(device uint32, pause int32)
	GetAudioDeviceStatus func(device uint32) int32
}

var load = sync.OnceValues(func() (*library, error) {
	handle, err := purego.Dlopen("libSDL2-2.0.so.0", purego.RTLD_NOW)
	if err != nil {
		return nil, fmt.Errorf("no SDL2 (%w)", err)
	}
	sdl := new(library)
	for field, function := range reflect.ValueOf(sdl).Elem().Fields() {
		address, err := purego.Dlsym(handle, "SDL_"+field.Name)
		if err != nil {
			return nil, fmt.Errorf("SDL2 is older than 2.0.6 (%w)", err)
		}
		purego.RegisterFunc(function.Addr().Interface(), address)
	}
	return sdl, nil
})

// failure returns the error of the call that has just failed on this thread.
func (sdl *library) failure(what string) error {
	return fmt.Errorf("%s (%s)", what, sdl.GetError())
}

const (
	initAudio, initVideo, initPads = 0x10, 0x20, 0x2000

	opaqueRGBA, straightRGBA = 0x16561804, 0x16762004 // XBGR8888 and ABGR8888
)

type rect struct{ x, y, w, h int32 }

func rectOf(r image.Rectangle) *rect {
	return &rect{int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy())}
}

func (r rect) rectangle() image.Rectangle {
	return image.Rect(int(r.x), int(r.y), int(r.x+r.w), int(r.y+r.h))
}

type guid struct{ first, second uint64 }

func (g guid) String() string {
	order := binary.NativeEndian
	return fmt.Sprintf("%x", order.AppendUint64(order.AppendUint64(nil, g.first), g.second))
}
