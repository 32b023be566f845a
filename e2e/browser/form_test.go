package browser_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gopsp/gopsp/e2e/internal/form"
)

const formGame = "github.com/gopsp/gopsp/e2e/internal/form/play"

// startForm returns once the form shows its menu, on a display that an action sets up.
func startForm(t *testing.T, display chromedp.Action[chromedp.Void], scripts ...string) *tab {
	t.Helper()
	b := open(t, "about:blank", append(scripts, watchScript)...)
	b.do(display, chromedp.Navigate(serve(t, formGame)))
	b.until("cover.hidden")
	return b
}

func onDesktop() chromedp.Action[chromedp.Void] { return chromedp.EmulateViewport(1280, 800) }

func onPhone(w, h int64) chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(w, h, chromedp.EmulateMobile, chromedp.EmulateTouch)
}

// screen returns where the form's screen is on the page, by the colour of its background.
func (b *tab) screen() (found image.Rectangle) {
	b.t.Helper()
	page := b.look()
	for y := range page.Bounds().Dy() {
		for x := range page.Bounds().Dx() {
			if color.RGBAModel.Convert(page.At(x, y)) == (color.RGBA{R: 0x40, G: 0x60, B: 0x80, A: 0xFF}) {
				found = found.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return found
}

// onPage returns where a place on the screen is on the page.
func onPage(screen image.Rectangle, at image.Point) (x, y float64) {
	scale := float64(screen.Dx()) / 480
	return float64(screen.Min.X) + scale*float64(at.X), float64(screen.Min.Y) + scale*float64(at.Y)
}

func (b *tab) click(x, y float64) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(x, y))
}

func (b *tab) touch(x, y float64) {
	b.t.Helper()
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}

// typeKey taps the key with a W3C code, on a keyboard where that types a text.
func (b *tab) typeKey(code, text string) {
	b.t.Helper()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Code: code, Key: text, Text: text})
	b.key(code, false)
}

func TestNameIsTypedInAnyLayoutAndThroughAnInputMethod(t *testing.T) {
	b := startForm(t, onDesktop())
	screen := b.screen()
	b.tap("KeyZ")
	b.expect("> " + form.Typing)
	b.until(`document.activeElement.tagName == "INPUT"`)
	for _, key := range [][2]string{{"KeyD", "D"}, {"KeyQ", "a"}, {"KeyV", "v"}, {"KeyA", "ф"}} {
		b.typeKey(key[0], key[1])
	}
	b.tap("Backspace")
	b.click(onPage(screen, image.Pt(5, 5))) // which takes the focus from the text field
	b.typeKey("Digit2", "é")
	call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "fang", SelectionStart: 4, SelectionEnd: 4})
	call(b, input.InsertText, input.InsertTextParams{Text: "方"})
	b.tap("Enter")
	b.expect(`> Chosen "Davé方"`)
	b.expect("> " + form.Ready)

	b.tap("KeyZ")
	b.expect("> " + form.Typing)
	b.typeKey("KeyX", "x")
	b.tap("Escape")
	b.expect(`> Canceled "Davé方"`)
}

func TestMouseOrFingerAloneEntersAName(t *testing.T) {
	for _, tt := range []struct {
		display chromedp.Action[chromedp.Void]
		point   func(*tab, float64, float64)
		prompt  string
	}{
		{onDesktop(), (*tab).click, form.Ready},
		{onPhone(390, 664), (*tab).touch, `Circle is "Circle"`},
		{onPhone(750, 342), (*tab).touch, `Circle is "Circle"`},
	} {
		b := startForm(t, tt.display)
		b.expect("> " + tt.prompt)
		screen := b.screen()
		for _, at := range append([]image.Point{form.Name}, form.Dave...) {
			x, y := onPage(screen, at)
			tt.point(b, x, y)
			b.waitPictures(4)
		}
		b.expect(`> Chosen "Dave"`)
		b.close()
	}
}

func TestUprightPhoneHasTheScreenAtFullWidth(t *testing.T) {
	if got := startForm(t, onPhone(390, 664)).screen(); got.Dx() != 390 || got.Max.Y > 664/2 {
		t.Errorf("the screen is at %v", got)
	}
}

func TestTouchTakesTheKeyCapsAwayAndAKeyBringsThemBack(t *testing.T) {
	b := startForm(t, onDesktop())
	untilCaps := func(shown bool) {
		t.Helper()
		eventually(t, func() error {
			// Only a cap is this light in the middle of the teal of R.
			page, light := b.look(), 0
			for x := 1185; x < 1225; x++ {
				if r, _, _, _ := page.At(x, 110).RGBA(); r > 0xE000 {
					light++
				}
			}
			if light > 5 != shown {
				return fmt.Errorf("%d pixels of a cap are on R", light)
			}
			return nil
		})
	}
	untilCaps(true)
	b.touch(640, 20)
	b.expect(`> Circle is "Circle"`)
	untilCaps(false)
	b.tap("KeyM")
	b.expect("> " + form.Ready)
	untilCaps(true)
}

func TestPageThatLosesTheKeyboardSaysSoUntilAClick(t *testing.T) {
	b := startForm(t, onDesktop())
	screen := b.screen()
	untilSign := func(shown bool) {
		t.Helper()
		eventually(t, func() error {
			middle := (screen.Min.Y + screen.Max.Y) / 2
			if form.HasSign(b.look(), image.Rect(screen.Min.X, middle-16, screen.Max.X, middle+16)) != shown {
				return errors.New("the sign is not as it should be")
			}
			return nil
		})
	}
	untilSign(false)
	eval[bool](b, `dispatchEvent(new Event("blur"))`)
	untilSign(true)
	b.click(onPage(screen, form.Quit))
	untilSign(false)
	b.tap("KeyZ") // the click has chosen nothing
	b.expect("> " + form.Typing)
}

func TestGameAndAltEnterAskForFullScreen(t *testing.T) {
	b := startForm(t, onDesktop())
	b.click(onPage(b.screen(), form.FullScreen))
	b.until("document.fullscreenElement")
	b.key("AltLeft", true, kb.ModifierAlt)
	b.tap("Enter", kb.ModifierAlt)
	b.until("!document.fullscreenElement")
}

func TestFullScreenWaitsForThePlayersFirstKey(t *testing.T) {
	// Evaluating a script counts as a gesture, so this stands in for the browser's own record.
	b := startForm(t, onDesktop(), `var gesture = {isActive: false}
		Object.defineProperty(navigator, "userActivation", {value: gesture})
		addEventListener("keydown", () => gesture.isActive = true)
		const instantiate = WebAssembly.instantiate
		WebAssembly.instantiate = (...all) => {
			const run = Go.prototype.run
			Go.prototype.run = function (instance) { this.argv.push("-ask"); return run.call(this, instance) }
			return instantiate(...all)
		}`)
	if b.waitPictures(5); eval[bool](b, "!!document.fullscreenElement") {
		t.Error("the page did not wait")
	}
	b.tap("KeyM")
	b.until("document.fullscreenElement")
}
