//go:build js

package browser

import (
	"maps"
	"slices"
	"strings"
	"syscall/js"
	"time"
	"unicode"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/typing"
)

type keyboard struct {
	bound  func(buttons.Key) bool
	down   map[buttons.Key]bool
	labels map[buttons.Key]string

	// shortcut is the key of the latest press if that was a shortcut, and else 0. Its auto-repeats
	// go on after the modifier has come up, and are no new press.
	shortcut buttons.Key

	typing bool
	field  js.Value // the hidden text field, which has the focus while typing
}

// KeyLabel returns what is printed on k. It returns "" for a key that types no
// character, and where the browser keeps the layout to itself: only those based on
// Chromium tell it, and only to a secure page that is not in another site's frame.
func (p *Page) KeyLabel(k buttons.Key) string { return p.keyboard.labels[k] }

func (k *keyboard) readLayout(navigator js.Value) {
	api := navigator.Get("keyboard")
	if !api.Truthy() || !api.Get("getLayoutMap").Truthy() {
		return
	}
	answer := make(chan js.Value, 1)
	// These are not released, since the answer may come after the wait.
	api.Call("getLayoutMap").Call("then",
		newCallback(func(layout js.Value) { answer <- layout }),
		newCallback(func(js.Value) { close(answer) }))
	select {
	case layout, ok := <-answer:
		if ok {
			k.labels = labelsOf(layout)
		}
	case <-time.After(patience):
	}
}

func labelsOf(layout js.Value) map[buttons.Key]string {
	labels := make(map[buttons.Key]string)
	pairs := js.Global().Get("Array").Call("from", layout)
	for i := range pairs.Length() {
		if key, err := buttons.ParseKey(pairs.Index(i).Index(0).String()); err == nil {
			labels[key] = strings.Map(unicode.ToUpper, pairs.Index(i).Index(1).String())
		}
	}
	return labels
}

func (p *Page) listenToKeys() {
	p.listen(p.window, "keydown", func(e js.Value) {
		p.allowSound()
		code := e.Get("code").String()
		key, err := buttons.ParseKey(code)
		p.releaseStuckModifiers(e)
		if p.keyboard.typing {
			p.keyboard.field.Call("focus") // a click has taken it away
		}
		if err != nil || p.keyboard.leavesToBrowser(e, key, code) || p.keyboard.typing && isComposing(e) {
			return
		}
		switch isFunctionKey := len(code) > 1 && code[0] == 'F'; {
		case isFunctionKey && !p.keyboard.uses(code): // it is still reported, so that it can be given a use
		case p.keyboard.typing && typing.Prints(key): // it goes on to the text field
		default:
			e.Call("preventDefault")
		}
		if !p.keyboard.down[key] {
			p.keyboard.down[key] = true
			p.send(handheld.KeyEvent{Key: key, Down: true})
		}
	})
	p.listen(p.window, "keyup", func(e js.Value) {
		code := e.Get("code").String()
		if strings.HasPrefix(code, "Meta") {
			p.releaseKeys() // macOS does not report the keys that came up under it
		} else if key, err := buttons.ParseKey(code); err == nil {
			p.releaseKey(key)
		}
	})
}

// leavesToBrowser reports whether a keydown event is a shortcut, or the auto-repeat of one.
func (k *keyboard) leavesToBrowser(e js.Value, key buttons.Key, code string) bool {
	isShortcut := k.isShortcut(e, code)
	if !e.Get("repeat").Truthy() {
		k.shortcut = 0
		if isShortcut {
			k.shortcut = key
		}
	}
	return isShortcut || key == k.shortcut
}

// isShortcut reports whether a key press is meant for the browser. Shift+Tab is, so
// that the keyboard can always leave the page. Alt+Enter is not: it is for full screen.
func (k *keyboard) isShortcut(e js.Value, code string) bool {
	// with reports whether a modifier that the game does not use is held with another key.
	with := func(modifier string) bool {
		held := e.Get(modifierFlags[modifier]).Truthy() && !strings.HasPrefix(code, modifier)
		return held && !k.uses(modifier+"Left") && !k.uses(modifier+"Right")
	}
	isEnter := strings.HasSuffix(code, "Enter")
	return with("Control") || with("Meta") || with("Alt") && !isEnter || with("Shift") && code == "Tab"
}

// modifierFlags names the property of a key's event that says whether a modifier is held.
var modifierFlags = map[string]string{"Control": "ctrlKey", "Alt": "altKey", "Meta": "metaKey", "Shift": "shiftKey"}

// releaseStuckModifiers releases each modifier that the key event e says is up. After a shortcut
// of its own the system may not report the release, and every later key would be a shortcut.
func (p *Page) releaseStuckModifiers(e js.Value) {
	for modifier, flag := range modifierFlags {
		for _, code := range []string{modifier + "Left", modifier + "Right"} {
			if key, err := buttons.ParseKey(code); err == nil && !e.Get(flag).Truthy() && !p.keyboard.uses(code) {
				p.releaseKey(key)
			}
		}
	}
}

func (k *keyboard) uses(code string) bool {
	key, err := buttons.ParseKey(code)
	return err == nil && k.bound != nil && k.bound(key)
}

func (p *Page) releaseKey(key buttons.Key) {
	if p.keyboard.down[key] {
		delete(p.keyboard.down, key)
		p.send(handheld.KeyEvent{Key: key})
	}
}

func (p *Page) releaseKeys() {
	for _, key := range slices.Sorted(maps.Keys(p.keyboard.down)) {
		p.releaseKey(key)
	}
}
