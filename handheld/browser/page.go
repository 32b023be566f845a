//go:build js

package browser

import (
	"encoding/base64"
	"errors"
	"image"
	"sync"
	"syscall/js"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
)

// patience is how long to wait for something that a browser may never do.
const patience = 250 * time.Millisecond

var errPageClosed = errors.New("the page is closed")

// A Config describes a page. The zero value is usable.
type Config struct {
	// Title names the document, if it has no title yet.
	Title string

	// Icon is a PNG file for the browser to show in the page's tab. Nil keeps the document's own.
	Icon []byte

	// Bound reports whether a key has a use in the game. The browser keeps the
	// function keys that have none, and all that is typed with a Ctrl, Alt or Meta
	// key that has none. Nil means that no key has.
	Bound func(buttons.Key) bool
}

// A Page is a [handheld.Host] that fills the browser's window, or its frame.
// Get one from [Open].
type Page struct {
	window, document js.Value
	display          *display
	keyboard         keyboard
	pointers         map[int]handheld.PointerEvent // those that are down
	pads             []padSlot
	pollsUntilPads   int // until the gamepads are next read
	hasPadAPI        bool
	sound            sound
	downloads        []js.Value // the addresses of the latest

	funcs               []js.Func
	unlisten            js.Value // an AbortController
	onFullScreenRefused js.Func
	frames              *frameWaiter

	wantsFullScreen bool // as soon as the browser will allow it

	// Listeners keep these up to date, since asking the browser in every frame is slow.
	hidden, fullScreen bool

	blurred bool
	focused bool // as last reported
	leaving bool // the document is going
	closed  bool

	// Listeners fill pending. Poll hands it out and reuses the one before.
	mu                 sync.Mutex
	pending, delivered []handheld.Event
}

var (
	_ handheld.Host           = (*Page)(nil)
	_ handheld.Encaser        = (*Page)(nil)
	_ handheld.FullScreener   = (*Page)(nil)
	_ handheld.KeyLabeler     = (*Page)(nil)
	_ handheld.Typist         = (*Page)(nil)
	_ handheld.PadNamer       = (*Page)(nil)
	_ handheld.RefreshSleeper = (*Page)(nil)
	_ handheld.SoundPlayer    = (*Page)(nil)
)

// Open adds canvases to the document. The first fills the window, and is black and aria-busy
// until the first [Page.Present]; the picture is on another, over it. Open fails where there
// is no document, as under Node.js.
func Open(c Config) (*Page, error) {
	window := js.Global()
	document := window.Get("document")
	if !document.Truthy() || !document.Get("body").Truthy() {
		return nil, errors.New("cannot open a page: there is no document with a body")
	}
	if document.Get("title").String() == "" {
		document.Set("title", c.Title)
	}
	if c.Icon != nil {
		setIcon(document, c.Icon)
	}
	p := &Page{
		window: window, document: document,
		display:   newDisplay(window, document),
		keyboard:  keyboard{bound: c.Bound, down: make(map[buttons.Key]bool)},
		pointers:  make(map[int]handheld.PointerEvent),
		unlisten:  window.Get("AbortController").New(),
		focused:   true,
		hasPadAPI: mayUsePads(window.Get("navigator")),
	}
	p.frames = newFrameWaiter(window, p.callback)
	// A promise can outlast the page, so this one is never released.
	p.onFullScreenRefused = newCallback(func(js.Value) { p.Notify("The browser refused to change to or from full screen") })
	p.listen(window, "resize", func(js.Value) { p.display.measure() })
	p.listen(p.display.backdrop.canvas, "contextrestored", func(js.Value) { p.display.stale = true })
	p.listen(window, "blur", func(js.Value) { p.setBlurred(true) })
	p.listen(window, "focus", func(js.Value) { p.setBlurred(false) })
	p.listen(window, "gamepadconnected", func(js.Value) { p.pollsUntilPads = 0 })
	p.listenForFullScreen()
	p.listenForLeaving()
	p.listenToKeys()
	p.listenToPointers()
	p.keyboard.readLayout(window.Get("navigator"))
	p.updateFocus()
	return p, nil
}

func setIcon(document js.Value, png []byte) {
	link := document.Call("querySelector", `link[rel~="icon"]`)
	if link.IsNull() {
		link = document.Get("head").Call("appendChild", document.Call("createElement", "link"))
		link.Set("rel", "icon")
	}
	link.Set("type", "image/png")
	link.Set("href", "data:image/png;base64,"+base64.StdEncoding.EncodeToString(png))
}

func newCallback(f func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		f(arguments[0])
		return nil
	})
}

// callback makes f callable from JavaScript until the page is closed.
func (p *Page) callback(f func(argument js.Value)) js.Func {
	p.funcs = append(p.funcs, newCallback(f))
	return p.funcs[len(p.funcs)-1]
}

func (p *Page) listen(target js.Value, kind string, f func(event js.Value)) {
	target.Call("addEventListener", kind, p.callback(f), map[string]any{"signal": p.unlisten.Get("signal"), "passive": false})
}

func (p *Page) send(e handheld.Event) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.pending = append(p.pending, e)
}

// Notify makes [Page.Poll] report a notice. Any goroutine may call it.
func (p *Page) Notify(text string) { p.send(handheld.NoticeEvent{Text: text}) }

func (p *Page) setBlurred(blurred bool) {
	p.blurred = blurred
	p.updateFocus()
}

func (p *Page) updateFocus() {
	p.hidden = p.document.Get("hidden").Bool()
	focused := !p.blurred && !p.hidden
	if focused == p.focused {
		return
	}
	p.focused = focused
	if focused {
		// The pads go first, so that what is down as the game resumes is not a click.
		p.pollPads()
	} else {
		p.releaseKeys()
		p.releasePointers()
		p.releasePads()
		p.sound.fadeOut()
		p.frames.wake()
	}
	p.send(handheld.FocusEvent{Focused: focused})
}

// Poll returns, without waiting, what happened since the last call. It also
// repaints after a change of size, so keep calling it while the game is paused.
// A page is focused while it is visible and has the keyboard. Closing, reloading or
// leaving it is a [handheld.CloseEvent]; the browser may stop the program at its next wait.
func (p *Page) Poll() ([]handheld.Event, error) {
	if p.closed {
		return nil, errPageClosed
	}
	if p.pollsUntilPads--; p.focused && p.pollsUntilPads <= 0 {
		p.pollPads()
	}
	p.enterFullScreen()
	p.sound.poll()
	p.display.refresh()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.pending, p.delivered = p.delivered[:0], p.pending
	return p.delivered, nil
}

// Present shows a copy of the picture, in the casing if there is one, and waits for
// the display's next frame unless the page is hidden.
func (p *Page) Present(picture *image.RGBA) error {
	if p.closed {
		return errPageClosed
	}
	p.display.present(picture)
	if p.animated() {
		p.frames.wait()
	}
	return nil
}

// SleepToRefresh waits for the display's frames until d has passed. A game's frame that starts
// inside one of the display's is shown at once, and the browser wakes the game once for it
// instead of twice.
func (p *Page) SleepToRefresh(d time.Duration) {
	end := time.Now().Add(d)
	for time.Now().Before(end) && p.animated() {
		p.frames.wait()
	}
	time.Sleep(time.Until(end))
}

// animated reports whether the display's frames can be expected.
func (p *Page) animated() bool { return !p.closed && !p.leaving && !p.hidden }

// Size returns the size of the browser's window, in the display's own pixels.
func (p *Page) Size() (w, h int) { return p.display.backdrop.size.X, p.display.backdrop.size.Y }

// SetCasing changes what later calls of [Page.Present] show around the picture.
func (p *Page) SetCasing(c handheld.Casing) { p.display.setCasing(c) }

// Close stops listening and lets the sound end. The last picture stays in the
// document. Closing the page again does nothing.
func (p *Page) Close() error {
	if p.closed {
		return nil
	}
	p.SetTyping(false)
	p.closed = true
	p.unlisten.Call("abort")
	p.frames.close()
	for _, f := range p.funcs {
		f.Release()
	}
	p.sound.close()
	return nil
}
