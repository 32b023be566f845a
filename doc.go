// Package gopsp is a virtual PSP-style handheld for writing and testing small
// games in Go. This package is empty; start with these:
//
//   - [github.com/gopsp/gopsp/engine] says what a game is.
//   - [github.com/gopsp/gopsp/launcher] runs one, in a window or headless.
//   - [github.com/gopsp/gopsp/gametest] tests one.
//
// # Compatibility
//
// A program that is written against one release builds with every later one, on the
// terms of Go's own promise:
//
//   - A struct may gain fields, whose zero values change nothing. Name the fields in
//     a literal, as go vet asks.
//   - A list of constants may grow, and so may the events of a host. Give a switch on
//     one a default, or ignore what you do not know.
//   - An interface that you can implement never gains a method. A host's new
//     abilities come as further, optional interfaces.
package gopsp
