//go:build !headless && linux && sdl2

package sdldriver

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"
	"unsafe"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/typing"
)

// An event is SDL_Event, a union of the structs below and others.
type event struct {
	kind, _ uint32
	body    [6]uint64
}

// The kinds of event.
const (
	quit                           = 0x100
	windowChanged                  = 0x200
	keyDown, keyUp                 = 0x300, 0x301
	textTyped                      = 0x303
	mouseMoved, mouseDown, mouseUp = 0x400, 0x401, 0x402
	padAdded, padRemoved           = 0x605, 0x606
	axisMoved, padDown, padUp      = 0x650, 0x651, 0x652
	targetsLost, texturesLost      = 0x2000, 0x2001
)

// The changes of a window.
const (
	exposed, resized       = 3, 6
	iconified              = 7
	maximised, restored    = 8, 9 // either may follow iconified
	focusGained, focusLost = 12, 13
)

type windowEvent struct {
	_      uint32
	change uint8
}

type keyEvent struct {
	_               uint32
	_, repeat, _, _ uint8
	scancode        int32
}

type textEvent struct {
	_    uint32
	text [32]byte // ends with a zero
}

type mouseEvent struct {
	_, _            uint32
	button, _, _, _ uint8 // not of a move
	x, y            int32
}

type padEvent struct {
	which            int32 // the index of a pad that is added, and otherwise its instance
	control, _, _, _ uint8
	value            int16 // of an axis
}

func bodyOf[T windowEvent | keyEvent | textEvent | mouseEvent | padEvent](e *event) *T {
	return (*T)(unsafe.Pointer(&e.body))
}

// readEvents handles all of SDL's events. Those of the pads go first, so that their states are
// fresh if the focus comes back.
func (w *window) readEvents() {
	w.events = w.events[:0]
	for e := new(event); w.sdl.PollEvent(e) != 0; {
		switch e.kind {
		case padAdded:
			w.plug(bodyOf[padEvent](e).which)
		case padRemoved:
			w.unplug(bodyOf[padEvent](e).which)
		case axisMoved, padDown, padUp:
			w.handlePad(e.kind, bodyOf[padEvent](e))
		default:
			w.events = append(w.events, *e)
		}
	}
	for i := range w.events {
		w.handle(&w.events[i])
	}
}

func (w *window) handle(e *event) {
	switch e.kind {
	case quit:
		w.input.Send(handheld.CloseEvent{})
	case windowChanged:
		w.handleChange(bodyOf[windowEvent](e).change)
	case keyDown, keyUp:
		k := bodyOf[keyEvent](e)
		if int(k.scancode) < len(keys) && keys[k.scancode] != 0 && k.repeat == 0 {
			w.input.Send(handheld.KeyEvent{Key: keys[k.scancode], Down: e.kind == keyDown})
		}
	case textTyped:
		text, _, _ := strings.Cut(string(bodyOf[textEvent](e).text[:]), "\x00")
		w.input.Type(text)
	case mouseMoved, mouseDown, mouseUp:
		w.handleMouse(e.kind, bodyOf[mouseEvent](e))
	case targetsLost, texturesLost:
		w.painter.dropTextures()
		w.scene.MarkAllDirty()
	}
}

func (w *window) handleChange(change uint8) {
	switch change {
	case exposed, resized:
		w.measure()
	case iconified, maximised, restored:
		w.updateFocus(w.hasKeyboard)
	case focusGained, focusLost:
		w.updateFocus(change == focusGained)
	}
}

func (w *window) updateFocus(hasKeyboard bool) {
	w.hasKeyboard = hasKeyboard
	w.input.SetFocus(hasKeyboard && !w.has(minimised))
}

func (w *window) handleMouse(kind uint32, m *mouseEvent) {
	const main = 1
	if kind == mouseMoved {
		w.showCursorIfMoved(image.Pt(int(m.x), int(m.y)))
	} else if m.button == main {
		w.mouseDown = kind == mouseDown
	}
	x, y := w.scene.Point(w.size,
		float64(m.x)*float64(w.size.X)/float64(w.desktopSize.X), float64(m.y)*float64(w.size.Y)/float64(w.desktopSize.Y))
	w.input.SetPointer(x, y, w.mouseDown)
}

// showCursorIfMoved passes over the first move, which only says that the window has opened
// under the pointer.
func (w *window) showCursorIfMoved(to image.Point) {
	if w.firstMouse == nil {
		w.firstMouse = &to
	} else if to != *w.firstMouse {
		w.sdl.ShowCursor(1)
	}
}

// keys has the key for each of SDL's scancodes, which are USB's.
var keys = func() (keys [232]buttons.Key) {
	numbered := func(prefix string, first, last int) (names string) {
		for n := first; n <= last; n++ {
			names += fmt.Sprint(prefix, n, " ")
		}
		return names
	}
	for first, names := range map[int]string{
		4:   "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0",
		40:  "Enter Escape Backspace Tab Space Minus Equal LeftBracket RightBracket Backslash",
		50:  "Backslash Semicolon Quote Backquote Comma Period Slash CapsLock " + numbered("F", 1, 12),
		70:  "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown Right Left Down Up",
		83:  "NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter " + numbered("Numpad", 1, 9),
		98:  "Numpad0 NumpadDecimal IntlBackslash Menu",
		103: "NumpadEqual " + numbered("F", 13, 24),
		224: "LeftCtrl LeftShift LeftAlt LeftMeta RightCtrl RightShift RightAlt RightMeta",
	} {
		for i, name := range strings.Fields(names) {
			keys[first+i] = typing.Key(name)
		}
	}
	return keys
}()

func (w *window) SetTyping(on bool) {
	defer catchLoss()
	w.input.SetTyping(on)
	if on {
		w.sdl.StartTextInput()
	} else {
		w.sdl.StopTextInput()
	}
}

func (w *window) PadName(id int) string { return w.input.PadName(id) }

func (w *window) KeyName(k buttons.Key) string {
	// The codes of keys that type nothing lie past the end of Unicode.
	if r := w.sdl.GetKeyFromScancode(int32(slices.Index(keys[:], k))); unicode.IsGraphic(r) {
		return string(r)
	}
	return ""
}
