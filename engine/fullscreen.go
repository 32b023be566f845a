package engine

// SetFullScreen asks for the game to fill the display, or to go back to its window. The player
// can undo it, and a browser waits for their next key or tap. A game cannot tell what came of
// it, so it plays the same in a test and in a replay, where nothing does.
func (e *Engine) SetFullScreen(on bool) {
	if e.display != nil && e.display.FullScreen() != on {
		e.display.ToggleFullScreen()
	}
}

// ToggleFullScreen is [Engine.SetFullScreen] for whichever the game is not in now, as the
// hotkey does. It suits an item of a menu.
func (e *Engine) ToggleFullScreen() {
	if e.display != nil {
		e.display.ToggleFullScreen()
	}
}
