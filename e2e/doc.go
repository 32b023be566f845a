// Package e2e holds only tests. They build whole games and play them in a real
// window on a private X display, with keys, gamepads and signals. See
// internal/desktoptest for the tools that they need.
package e2e
