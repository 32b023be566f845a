package engine

// SetFullScreen asks for the game to fill the display, or to go back to its window. It suits a
// saved option, in Create. The player can undo it, and a browser waits for their next key or tap.
//
// A game cannot ask whether it is in full screen, so it plays the same with no window, as in
// a test, where the request does nothing.
func (e *Engine) SetFullScreen(on bool) {
	if e.display != nil && e.display.FullScreen() != on {
		e.display.ToggleFullScreen()
	}
}

// ToggleFullScreen asks to enter full screen, or to leave it, as the hotkey does. It suits an
// item of a menu. In all else it is like [Engine.SetFullScreen].
func (e *Engine) ToggleFullScreen() {
	if e.display != nil {
		e.display.ToggleFullScreen()
	}
}
