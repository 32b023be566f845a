// Package browser shows the handheld in a web page, plays its sound, feeds it the
// keyboard, gamepads and fingers, and keeps its memory stick in the browser.
//
// It is empty unless built with GOOS=js GOARCH=wasm. A game that calls
// launcher.Main uses it without naming it.
package browser
