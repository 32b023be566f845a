//go:build js

package browser

import (
	"maps"
	"slices"
	"syscall/js"

	"github.com/gopsp/gopsp/handheld"
)

func (p *Page) listenToPointers() {
	canvas := p.display.backdrop.element
	p.listen(canvas, "pointerdown", func(e js.Value) {
		if e.Get("button").Int() != 0 {
			return
		}
		p.window.Call("focus") // a frame does not take the keyboard from a finger
		p.setBlurred(false)
		if e.Get("isTrusted").Bool() {
			canvas.Call("setPointerCapture", e.Get("pointerId"))
		}
		p.point(e, true)
	})
	p.listen(canvas, "pointermove", func(e js.Value) {
		if _, down := p.pointers[e.Get("pointerId").Int()]; down {
			// While another mouse button is held, the main one comes up as a move.
			p.point(e, e.Get("buttons").Int()&1 != 0)
		}
	})
	p.listen(canvas, "pointerup", func(e js.Value) {
		p.allowSound() // a touch counts as a gesture only when it ends
		if _, down := p.pointers[e.Get("pointerId").Int()]; down {
			p.point(e, false)
		}
	})
	p.listen(canvas, "pointercancel", func(e js.Value) { p.releasePointer(e.Get("pointerId").Int()) })
	// A long press would open a menu, and on iOS a double tap would zoom.
	for _, kind := range []string{"contextmenu", "touchstart"} {
		p.listen(canvas, kind, func(e js.Value) { e.Call("preventDefault") })
	}
}

func (p *Page) point(e js.Value, down bool) {
	event := handheld.PointerEvent{ID: e.Get("pointerId").Int(), Down: down, Touch: e.Get("pointerType").String() != "mouse"}
	event.X, event.Y = p.display.locate(e.Get("clientX").Float(), e.Get("clientY").Float())
	if down {
		p.pointers[event.ID] = event
	} else {
		delete(p.pointers, event.ID)
	}
	p.send(event)
}

// releasePointer lifts a pointer where it was last seen.
func (p *Page) releasePointer(id int) {
	if event, down := p.pointers[id]; down {
		delete(p.pointers, id)
		event.Down = false
		p.send(event)
	}
}

func (p *Page) releasePointers() {
	for _, id := range slices.Sorted(maps.Keys(p.pointers)) {
		p.releasePointer(id)
	}
}
