//go:build js

package indexeddb

import "syscall/js"

// A persistence is whether the browser has promised not to erase the site's data.
type persistence struct{ asked, granted bool }

// check finds out, in the background, whether the promise was made before.
func (p *persistence) check() { p.call("persisted") }

// ask asks for the promise, once. Firefox puts the question to the player, so it comes with
// a save, and not before the player has touched the page.
func (p *persistence) ask() {
	activation := js.Global().Get("navigator").Get("userActivation")
	if !p.asked && !p.granted && (!activation.Truthy() || activation.Get("hasBeenActive").Bool()) {
		p.asked = true
		p.call("persist")
	}
}

func (p *persistence) call(method string) {
	storage := js.Global().Get("navigator").Get("storage")
	if !storage.Truthy() || !storage.Get(method).Truthy() { // as on plain HTTP
		return
	}
	var answer js.Func
	answer = callback(func(arguments []js.Value) {
		answer.Release()
		p.granted = arguments[0].Equal(js.ValueOf(true))
	})
	storage.Call(method).Call("then", answer, answer)
}
