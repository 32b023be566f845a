//go:build js

package browser

import "syscall/js"

// FullScreen reports whether the page fills the display.
func (p *Page) FullScreen() bool { return p.fullScreen }

func (p *Page) listenForFullScreen() {
	update := func(js.Value) { p.fullScreen = p.document.Get("fullscreenElement").Truthy() }
	update(js.Undefined())
	p.listen(p.document, "fullscreenchange", update)
}

// ToggleFullScreen asks to enter or leave full screen. A browser lets a page enter it only just
// after a key or a tap, so that request is kept until there is one. A refusal is reported as a notice.
func (p *Page) ToggleFullScreen() {
	switch {
	case p.FullScreen():
		p.document.Call("exitFullscreen").Call("catch", p.onFullScreenRefused)
	case p.document.Get("fullscreenEnabled").Truthy():
		p.wantsFullScreen = true
		p.enterFullScreen()
	default:
		p.Notify("The browser does not allow full screen here")
	}
}

// enterFullScreen makes a kept request for full screen, if the browser would now allow it.
func (p *Page) enterFullScreen() {
	if !p.wantsFullScreen {
		return
	}
	if gesture := p.window.Get("navigator").Get("userActivation"); gesture.IsUndefined() || gesture.Get("isActive").Bool() {
		p.wantsFullScreen = false
		p.document.Get("documentElement").Call("requestFullscreen").Call("catch", p.onFullScreenRefused)
	}
}
