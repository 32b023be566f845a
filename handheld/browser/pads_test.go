//go:build js

package browser

import (
	"syscall/js"
	"testing"
)

func TestAnUnpluggedGamepadHasNoName(t *testing.T) {
	window := js.Global().Call("eval", `(() => {
		const pads = [{id: "Xbox Pad (Vendor: 1)", mapping: "standard", axes: [], buttons: []}];
		return {pads, navigator: {getGamepads: () => pads}};
	})()`)
	p := &Page{window: window, hasPadAPI: true}
	for _, want := range []string{"Xbox Pad", ""} {
		p.pollPads()
		if got := p.PadName(0); got != want {
			t.Errorf("the gamepad's name is %q, want %q", got, want)
		}
		window.Get("pads").SetIndex(0, js.Null())
	}
}
