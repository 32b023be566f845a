// Package desktoptest runs real programs on a private X display, works their
// keyboard, gamepads and window as a player would, and records their sound. It
// exists on Linux only.
//
// A test that lacks cgo or a tool is skipped, or fails if GOPSP_REQUIRE_DESKTOP
// is 1. On Debian the tools are in xvfb, xdotool, x11-apps, x11-xkb-utils,
// openbox, libgl1-mesa-dri and gcc.
package desktoptest
