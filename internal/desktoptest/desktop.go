//go:build linux

package desktoptest

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The size of a [Desktop], in pixels.
const (
	Width  = 1200
	Height = 720
)

//go:embed testdata/openbox.xml
var openboxConfig []byte

// Options describe a [Desktop]. The zero value is a bare X server with OpenGL
// and a US keyboard.
type Options struct {
	// WindowManager is needed for full screen, [Window.Minimise] and [Window.Close].
	WindowManager bool
	NoOpenGL      bool
	Layout        string // of the keyboard, such as "fr"
	Watched       bool   // needed for [Desktop.Watch]
}

// A Desktop is an X server that lasts as long as one test.
type Desktop struct {
	t       testing.TB
	display string
	server  *Process
}

// Start starts a desktop and waits until it is ready.
func Start(t testing.TB, o Options) *Desktop {
	t.Helper()
	Require(t, "Xvfb", "xdotool", "xwd")
	if o.WindowManager {
		Require(t, "openbox")
	}
	args := []string{"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", Width, Height)}
	if o.NoOpenGL {
		args = append(args, "-extension", "GLX")
	}
	if o.Watched {
		args = append(args, "-fbdir", ".")
	}
	server := Run(t, nil, "Xvfb", args...)
	server.Eventually(func() error {
		if !strings.HasSuffix(server.Stdout(), "\n") {
			return errors.New("the X server has not named its display")
		}
		return nil
	})
	d := &Desktop{t: t, display: ":" + strings.TrimSpace(server.Stdout()), server: server}
	if o.Layout != "" {
		Require(t, "setxkbmap")
		// xdotool's keyboard replaces the layout with its own when it is first used.
		d.Tap("Shift_L")
		mustRun(t, d.Env(), "setxkbmap", o.Layout)
	}
	if o.WindowManager {
		d.manageWindows()
	}
	return d
}

func (d *Desktop) manageWindows() {
	d.t.Helper()
	config := filepath.Join(d.t.TempDir(), "openbox.xml")
	if err := os.WriteFile(config, openboxConfig, 0o600); err != nil {
		d.t.Fatal(err)
	}
	d.Run("openbox", "--sm-disable", "--config-file", config, "--startup", "echo managing").WaitFor("managing\n", 1)
}

// Kill ends the X server with no warning.
func (d *Desktop) Kill() {
	d.t.Helper()
	d.server.Signal(os.Kill)
}

// Env returns the environment that puts a program on this desktop.
func (d *Desktop) Env() []string {
	// Several tests share few cores, so software OpenGL gets no threads of its own.
	return []string{"DISPLAY=" + d.display, "LP_NUM_THREADS=0", "MESA_SHADER_CACHE_DISABLE=true"}
}

// Run starts a program on this desktop.
func (d *Desktop) Run(program string, args ...string) *Process {
	d.t.Helper()
	return Run(d.t, d.Env(), program, args...)
}

// Xdotool runs xdotool on this desktop and returns what it printed.
func (d *Desktop) Xdotool(args ...string) string {
	d.t.Helper()
	return strings.TrimSpace(string(mustRun(d.t, d.Env(), "xdotool", args...)))
}

// Tap presses and releases each key in turn with no delay, so that several taps
// may fall inside one frame. Keys have X's names: "s", "Return", "F11". To
// tap one key twice, call Tap twice: GLFW drops a second press in one millisecond.
func (d *Desktop) Tap(keys ...string) {
	d.t.Helper()
	d.Xdotool(append([]string{"key", "--delay", "0"}, keys...)...)
}

// Press holds a key down. The server repeats it, as it would a real one.
func (d *Desktop) Press(key string) {
	d.t.Helper()
	d.Xdotool("keydown", key)
}

// Release lets go of a key.
func (d *Desktop) Release(key string) {
	d.t.Helper()
	d.Xdotool("keyup", key)
}

// Cover opens another program's window over the whole desktop and gives it the
// focus. The function that it returns removes that window.
func (d *Desktop) Cover() (uncover func()) {
	d.t.Helper()
	Require(d.t, "xlogo")
	p := d.Run("xlogo", "-title", "cover", "-geometry", fmt.Sprintf("%dx%d+0+0", Width, Height))
	d.Window(p, "cover").Focus()
	return p.end
}
