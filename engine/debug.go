package engine

// SetDebugLine gives the handheld a line to show with its statistics (F3), or with
// nil takes it away. The function is called between frames, and only while the line
// is in view, so it costs nothing otherwise. It must not change the game.
func (e *Engine) SetDebugLine(line func() string) { e.debugLine = line }

// DebugLine calls the function of [Engine.SetDebugLine], if there is one. A panic in
// it does not end the game, but is returned as the line.
func (e *Engine) DebugLine() (line string) {
	if e.debugLine == nil {
		return ""
	}
	if err := protect(func() error { line = e.debugLine(); return nil }); err != nil {
		return err.Error()
	}
	return line
}
