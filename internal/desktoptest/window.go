//go:build linux

package desktoptest

import (
	"image"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// A Window is a program's window on a [Desktop].
type Window struct {
	d  *Desktop
	id string
}

// Window waits until p shows a window with the given title.
func (d *Desktop) Window(p *Process, title string) *Window {
	d.t.Helper()
	return d.find(p, "--name", title)
}

// WindowOfClass is [Desktop.Window] for a window whose title xdotool cannot read.
func (d *Desktop) WindowOfClass(p *Process, class string) *Window {
	d.t.Helper()
	return d.find(p, "--class", class)
}

func (d *Desktop) find(p *Process, by, text string) *Window {
	d.t.Helper()
	w := &Window{d: d}
	p.Eventually(func() error {
		out, err := run(d.Env(), "xdotool", "search", "--onlyvisible", by, "^"+regexp.QuoteMeta(text)+"$")
		w.id, _, _ = strings.Cut(string(out), "\n")
		return err
	})
	return w
}

// Focus gives the window the keyboard.
func (w *Window) Focus() {
	w.d.t.Helper()
	w.d.Xdotool("windowfocus", w.id)
}

// Resize asks for a new size, in pixels. It moves the window to the desktop's corner, since
// what is off the desktop cannot be seen.
func (w *Window) Resize(width, height int) {
	w.d.t.Helper()
	w.d.Xdotool("windowmove", w.id, "0", "0", "windowsize", w.id, strconv.Itoa(width), strconv.Itoa(height))
}

// Minimise hides the window, as its button would.
func (w *Window) Minimise() {
	w.d.t.Helper()
	w.d.Xdotool("windowminimize", w.id)
}

// Restore undoes Minimise.
func (w *Window) Restore() {
	w.d.t.Helper()
	w.d.Xdotool("windowactivate", w.id)
}

// Close has the window manager ask the program to quit, as its button would.
func (w *Window) Close() {
	w.d.t.Helper()
	w.Focus()
	// A busy manager sometimes misses the keys, so they are pressed again while the window stays.
	const tries, looks = 5, 100
	for range tries {
		w.d.Tap("alt+F4")
		for range looks {
			if _, err := run(w.d.Env(), "xdotool", "getwindowname", w.id); err != nil {
				return
			}
			time.Sleep(20 * time.Millisecond)
		}
	}
}

// Pixels returns what the window shows, without its frame. It can fail while the
// window is changing, so call it inside [Eventually].
func (w *Window) Pixels() (*image.RGBA, error) {
	dump, err := run(w.d.Env(), "xwd", "-silent", "-nobdrs", "-id", w.id)
	if err != nil {
		return nil, err
	}
	return decodeXWD(dump)
}
