// Package desktoptest runs real programs on a private X display, works their
// keyboard, gamepads and window as a player would, and records their sound. It
// exists on Linux only.
//
// A test that lacks cgo or a tool is skipped, or fails if GOPSP_REQUIRE_DESKTOP
// is 1. The Makefile's targets install the tools.
package desktoptest
