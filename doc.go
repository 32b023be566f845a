// Package gopsp is a virtual PSP-style handheld for writing and testing small
// games in Go. This package is empty; start with these:
//
//   - [github.com/gopsp/gopsp/engine] says what a game is.
//   - [github.com/gopsp/gopsp/launcher] runs one, in a window or headless.
//   - [github.com/gopsp/gopsp/gametest] tests one.
package gopsp
