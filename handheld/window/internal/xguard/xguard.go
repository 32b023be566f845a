// Package xguard stops Xlib from ending the program when the X server goes away or refuses
// a request, so that the game can still save. It reports such a loss with driver.Lose instead.
// Where there is no X11, it does nothing.
package xguard

// BlockOnLoss makes a thread that meets a loss inside Xlib block for good. It fails if Xlib is
// not installed.
func BlockOnLoss() error { return watch(false) }

// PanicOnLoss is like [BlockOnLoss], except on the calling thread. There a loss panics through
// the C frames, with a *driver.Loss.
func PanicOnLoss() error { return watch(true) }
