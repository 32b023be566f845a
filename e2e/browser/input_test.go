package browser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gopsp/gopsp/buttons"
)

const probe = "./internal/probe"

// startProbe returns once the probe has run a frame.
func startProbe(t *testing.T, scripts ...string) *tab {
	t.Helper()
	b := open(t, serve(t, probe), scripts...)
	b.expectHeld(0)
	b.until("cover.hidden")
	return b
}

func (b *tab) expectHeld(held buttons.Button) {
	b.t.Helper()
	b.expect(fmt.Sprintf("input %#x 128 128", uint32(held)))
}

func TestKeysPressButtons(t *testing.T) {
	b := startProbe(t)
	b.key("KeyZ", true)
	b.key("ArrowLeft", true)
	b.expectHeld(buttons.Cross | buttons.Left)
	b.key("KeyZ", false)
	b.expectHeld(buttons.Left)
	b.key("ArrowLeft", false)
	b.expectHeld(0)
}

func TestBrowserKeepsItsShortcuts(t *testing.T) {
	b := startProbe(t)
	eval[bool](b, `!addEventListener("keydown", (e) => { console.log("taken", e.defaultPrevented); e.preventDefault() })`)
	for _, c := range []struct {
		code     string
		modifier chromedp.Modifier
		taken    bool
	}{
		{"KeyX", kb.ModifierCtrl, false},
		{"KeyX", kb.ModifierMeta, false},
		{"KeyX", kb.ModifierAlt, false},
		{"Tab", kb.ModifierShift, false},
		{"F5", 0, false},
		{"F3", 0, true},
		{"ArrowDown", kb.ModifierShift, true},
	} {
		b.tap(c.code, c.modifier)
		if got := b.expect("taken "); got != fmt.Sprint(c.taken) {
			t.Errorf("%s with modifiers %v: taken from the browser is %s", c.code, c.modifier, got)
		}
	}
	b.tap("KeyZ")
	b.expectHeld(buttons.Cross)
	circle := fmt.Sprintf("input %#x ", uint32(buttons.Circle))
	if slices.ContainsFunc(b.printed(), func(line string) bool { return strings.HasPrefix(line, circle) }) {
		t.Error("a shortcut with X pressed Circle")
	}
}

func TestModifierWhoseReleaseIsLostDoesNotStopTheKeys(t *testing.T) {
	b := startProbe(t)
	b.key("MetaLeft", true, kb.ModifierMeta)
	b.tap("KeyZ")
	b.expectHeld(buttons.Cross)
}

// Chromium cannot be given a gamepad from outside, so this one is a stand-in.
func TestGamepadPressesButtonsUntilUnplugged(t *testing.T) {
	b := startProbe(t, `var pads = [null, null]; navigator.getGamepads = () => pads`)
	eval[bool](b, `!(pads[1] = {id: "Pad (Vendor: 1)", mapping: "standard", axes: [1, 0, 0, 0],
		buttons: Array.from({length: 17}, (_, i) => ({pressed: i == 0 || i == 14, value: 0}))})`)
	b.expect(fmt.Sprintf("input %#x 255 128", uint32(buttons.Cross|buttons.Left)))
	eval[bool](b, `!(pads[1] = null)`)
	b.expectHeld(0)
}

func TestAGamepadIsReadAsSoonAsTheBrowserTellsOfIt(t *testing.T) {
	b := startProbe(t, `var looks = 0; navigator.getGamepads = () => (looks++, [])`)
	// The game also looks now and then by itself, so one look proves nothing.
	if n := eval[int](b, `(async () => {
		const before = looks;
		for (let i = 0; i < 20; i++) {
			dispatchEvent(new Event("gamepadconnected"));
			await new Promise(requestAnimationFrame);
		}
		return looks - before;
	})()`); n < 5 {
		t.Errorf("the game looked for gamepads %d times after 20 events", n)
	}
}

// A browser does not animate a frame that is scrolled out of sight.
func TestTheGameGoesOnWithoutTheDisplaysFrames(t *testing.T) {
	b := startProbe(t)
	eval[bool](b, `!!(window.waits = 0, requestAnimationFrame = () => (waits++, 0))`)
	b.until("waits >= 3")
}

func TestForbiddenGamepadsDoNotStopTheGame(t *testing.T) {
	b := startProbe(t, `navigator.getGamepads = () => { throw new DOMException("no", "SecurityError") }`)
	b.tap("KeyZ")
	b.expectHeld(buttons.Cross)
}

func (b *tab) setWindowState(s browser.WindowState) {
	b.t.Helper()
	window := call(b, browser.GetWindowForTarget, browser.GetWindowForTargetParams{}).WindowID
	call(b, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window, Bounds: &browser.Bounds{WindowState: s}})
}

func TestHiddenPagePausesAndLetsGo(t *testing.T) {
	// Losing the keyboard pauses too, so the game is kept from hearing of that.
	b := startProbe(t, `addEventListener("blur", (e) => e.stopImmediatePropagation(), true)`)
	b.key("KeyZ", true)
	b.expectHeld(buttons.Cross)
	b.setWindowState(browser.WindowStateMinimized)
	b.until("document.hidden")
	paused := b.expect("pause ")
	b.setWindowState(browser.WindowStateNormal)
	if resumed := b.expect("resume "); resumed != paused {
		t.Errorf("paused at frame %s, resumed at %s", paused, resumed)
	}
	b.expectHeld(0)
}

func TestF11TogglesFullScreen(t *testing.T) {
	b := startProbe(t)
	b.tap("F11")
	b.until("document.fullscreenElement")
	b.tap("F11")
	b.until("!document.fullscreenElement")
}

func TestTwoTouchesPressTwoDrawnButtons(t *testing.T) {
	b := startProbe(t)
	b.do(chromedp.EmulateViewport(272, 460, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.until(`document.querySelector("canvas").width == 544`)
	b.tap("KeyX") // once this is seen, so is the new size
	b.expectHeld(buttons.Circle)
	b.expectHeld(0)

	// The places are those of the upright casing on the smallest phone.
	left := &input.TouchPoint{ID: new(1.0), X: 36, Y: 275}
	cross := &input.TouchPoint{ID: new(2.0), X: 204, Y: 310}
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
	}
	touch(input.DispatchTouchEventTypeTouchStart, left, cross)
	b.expectHeld(buttons.Left | buttons.Cross)
	left.X += 64
	touch(input.DispatchTouchEventTypeTouchMove, left, cross)
	b.expectHeld(buttons.Right | buttons.Cross)
	touch(input.DispatchTouchEventTypeTouchEnd, left)
	b.expectHeld(buttons.Cross)
	touch(input.DispatchTouchEventTypeTouchCancel)
	b.expectHeld(0)
}
