package backstage

// A ButtonsDoor is embedded in a keymap. T is an unexported type of package buttons, whose
// methods do what games cannot. It is a type parameter because those methods take types of
// package buttons, which this package cannot import.
type ButtonsDoor[T any] struct{}

func (ButtonsDoor[T]) internals() (zero T) { return zero }

// Buttons returns the internal methods of package buttons, given any buttons.Keymap.
// Package keymaps wraps them as plain functions: call those instead.
func Buttons[T any](m interface{ internals() T }) T { return m.internals() }
