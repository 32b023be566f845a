//go:build js

package browser

import (
	"slices"
	"syscall/js"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
)

func TestRepeatsOfAShortcutsKeyAreNotReported(t *testing.T) {
	window := js.Global().Call("eval", `Object.assign(new EventTarget(), {
		keyDown(code, ctrlKey, repeat) {
			this.dispatchEvent(Object.assign(new Event("keydown"), {code, ctrlKey, repeat}));
		},
	})`)
	p := &Page{window: window, unlisten: js.Global().Get("AbortController").New(), keyboard: keyboard{down: map[buttons.Key]bool{}}}
	p.listenToKeys()
	s, err := buttons.ParseKey("S")
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		name         string
		ctrl, repeat bool
		want         []handheld.Event
	}{
		{"Ctrl+S", true, false, nil},
		{"its repeat after Ctrl has come up", false, true, nil},
		{"a new press of S", false, false, []handheld.Event{handheld.KeyEvent{Key: s, Down: true}}},
	} {
		p.pending = nil
		window.Call("keyDown", "KeyS", step.ctrl, step.repeat)
		if !slices.Equal(p.pending, step.want) {
			t.Errorf("%s gives %v, want %v", step.name, p.pending, step.want)
		}
	}
}
