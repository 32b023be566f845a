//go:build js

package browser

import (
	"strings"
	"syscall/js"
	"unicode"

	"github.com/gopsp/gopsp/handheld"
)

// SetTyping starts or stops the sending of [handheld.TextEvent]s. They come from a text field
// that cannot be seen, since only there does a browser compose accents and run an input method.
func (p *Page) SetTyping(on bool) {
	k := &p.keyboard
	if on == k.typing || p.closed {
		return
	}
	k.typing = on
	if !on {
		k.field.Call("remove")
		return
	}
	if k.field.IsUndefined() {
		k.field = p.newTextField()
	}
	k.field.Set("value", "")
	p.document.Get("body").Call("append", k.field)
	k.field.Call("focus")
}

// newTextField returns an invisible input element that reports what is typed into it.
func (p *Page) newTextField() js.Value {
	field := p.document.Call("createElement", "input")
	field.Call("setAttribute", "inputmode", "none") // a phone's own keyboard would cover the game's
	field.Call("setAttribute", "autocomplete", "off")
	field.Call("setAttribute", "aria-label", "Text")
	// On iOS a smaller font would make the page zoom in.
	field.Get("style").Set("cssText", "position: fixed; left: 40%; top: 30%; width: 1px; opacity: 0; font-size: 16px; pointer-events: none")
	take := func(e js.Value) {
		if e.Get("isComposing").Truthy() {
			return
		}
		if text := strings.Join(strings.FieldsFunc(field.Get("value").String(), unicode.IsControl), " "); text != "" {
			p.send(handheld.TextEvent{Text: text})
		}
		field.Set("value", "")
	}
	p.listen(field, "input", take)
	p.listen(field, "compositionend", take)
	return field
}

// isComposing reports whether a key press is an input method's.
func isComposing(e js.Value) bool {
	const processed = 229 // Safari gives only this for the key that ends a composition
	return e.Get("isComposing").Truthy() || e.Get("keyCode").Equal(js.ValueOf(processed))
}
