//go:build cgo && !headless && !js

package glfwdriver

import (
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/typing"
)

func (w *window) KeyName(k buttons.Key) string {
	defer catch(&w.err)
	for key := glfw.KeySpace; key <= glfw.KeyWorld2; key++ {
		// A key that the system lacks has the scancode -1. On macOS, 0 is A's.
		if found, ok := w.keys[key]; ok && found == k && glfw.GetKeyScancode(key) >= 0 {
			return glfw.GetKeyName(key, 0)
		}
	}
	return ""
}

// keyTable returns the key that each of GLFW's stands for.
func keyTable() map[glfw.Key]buttons.Key {
	names := map[glfw.Key]string{
		glfw.KeyUp: "Up", glfw.KeyDown: "Down", glfw.KeyLeft: "Left", glfw.KeyRight: "Right",
		glfw.KeyEnter: "Enter", glfw.KeySpace: "Space", glfw.KeyEscape: "Escape",
		glfw.KeyTab: "Tab", glfw.KeyBackspace: "Backspace",
		glfw.KeyInsert: "Insert", glfw.KeyDelete: "Delete", glfw.KeyHome: "Home", glfw.KeyEnd: "End",
		glfw.KeyPageUp: "PageUp", glfw.KeyPageDown: "PageDown",
		glfw.KeyLeftShift: "LeftShift", glfw.KeyRightShift: "RightShift",
		glfw.KeyLeftControl: "LeftCtrl", glfw.KeyRightControl: "RightCtrl",
		glfw.KeyLeftAlt: "LeftAlt", glfw.KeyRightAlt: "RightAlt",
		glfw.KeyLeftSuper: "LeftMeta", glfw.KeyRightSuper: "RightMeta", glfw.KeyMenu: "Menu",
		glfw.KeyCapsLock: "CapsLock", glfw.KeyNumLock: "NumLock", glfw.KeyScrollLock: "ScrollLock",
		glfw.KeyPrintScreen: "PrintScreen", glfw.KeyPause: "Pause",
		glfw.KeyMinus: "Minus", glfw.KeyEqual: "Equal",
		glfw.KeyLeftBracket: "LeftBracket", glfw.KeyRightBracket: "RightBracket",
		glfw.KeyBackslash: "Backslash", glfw.KeySemicolon: "Semicolon",
		glfw.KeyApostrophe: "Quote", glfw.KeyGraveAccent: "Backquote",
		glfw.KeyComma: "Comma", glfw.KeyPeriod: "Period", glfw.KeySlash: "Slash",
		glfw.KeyKPAdd: "NumpadAdd", glfw.KeyKPSubtract: "NumpadSubtract",
		glfw.KeyKPMultiply: "NumpadMultiply", glfw.KeyKPDivide: "NumpadDivide",
		glfw.KeyKPDecimal: "NumpadDecimal", glfw.KeyKPEqual: "NumpadEqual", glfw.KeyKPEnter: "NumpadEnter",

		// X11 and macOS give the key beside the left Shift the first; Windows, the second.
		glfw.KeyWorld1: "IntlBackslash", glfw.KeyWorld2: "IntlBackslash",
	}
	for i := range glfw.Key(26) {
		names[glfw.KeyA+i] = fmt.Sprintf("%c", 'A'+i)
	}
	for i := range glfw.Key(10) {
		names[glfw.Key0+i] = fmt.Sprintf("Digit%d", i)
		names[glfw.KeyKP0+i] = fmt.Sprintf("Numpad%d", i)
	}
	for i := range glfw.Key(24) {
		names[glfw.KeyF1+i] = fmt.Sprintf("F%d", i+1)
	}

	table := make(map[glfw.Key]buttons.Key, len(names))
	for key, name := range names {
		table[key] = typing.Key(name)
	}
	return table
}
