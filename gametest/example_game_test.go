package gametest_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

// game is the game that the examples test.
var game = engine.Game{Name: "Lander", New: func() engine.App {
	return &lander{menu: gui.NewMenu("Launch", "Pilot")}
}}

// A lander opens with a menu: Pilot asks for a name and saves it, and Launch begins a flight. In
// flight, Right flies towards the dock, two quick taps of it dash, a quarter circle from Down to
// Right rolls, Cross fires and Start pauses.
type lander struct {
	engine.Base
	pilot    string
	menu     *gui.Menu     // nil in flight
	keyboard *gui.Keyboard // nil unless a name is being typed

	paused           bool
	frames, distance int
	lastRight        int               // the frame in which Right was last clicked, or 0
	motion           [3]buttons.Button // the last three different inputs
	stunt            string
}

const dock = 200 // the distance at which a flight ends

var laser = speaker.NewSound(make([]speaker.Sample, 100)).Named("laser")

func (l *lander) Create(e *engine.Engine) error {
	l.pilot = "nobody"
	if name, err := e.MemStick().ReadFile("ms0:/pilot.txt"); err == nil {
		l.pilot = string(name)
	}
	return nil
}

func (l *lander) Update(e *engine.Engine) error {
	switch in := e.Input(); {
	case l.keyboard != nil:
		if l.keyboard.Update(in) == gui.Chosen {
			l.pilot, l.keyboard = l.keyboard.Text, nil
			return e.MemStick().WriteFile("ms0:/pilot.txt", []byte(l.pilot))
		}
	case l.menu != nil:
		if l.menu.Update(in) == gui.Chosen {
			l.choose(l.menu.Items[l.menu.Focus].Label)
		}
	case in.Clicked(buttons.Start):
		l.paused = !l.paused
	case !l.paused:
		l.fly(e)
	}
	return nil
}

func (l *lander) choose(label string) {
	if label == "Launch" {
		l.menu = nil
	} else {
		l.keyboard = new(gui.Keyboard)
	}
}

func (l *lander) fly(e *engine.Engine) {
	in := e.Input()
	l.frames++
	if in.Held(buttons.Right) {
		l.distance = min(l.distance+1, dock)
	}
	if in.Clicked(buttons.Cross) {
		e.Speaker().Play(laser)
	}
	if in.Clicked(buttons.Right) {
		if l.lastRight > 0 && l.frames-l.lastRight <= 12 {
			l.stunt = "Dash"
		}
		l.lastRight = l.frames
	}
	if in.Buttons() != l.motion[2] {
		l.motion = [...]buttons.Button{l.motion[1], l.motion[2], in.Buttons()}
	}
	if l.motion == [...]buttons.Button{buttons.Down, buttons.Down | buttons.Right, buttons.Right} {
		l.stunt = "Roll"
	}
}

func (l *lander) Render(s *screen.Screen) {
	write := func(text string, x, y float64) { font.Default().Draw(s, text, x, y, font.Left) }
	s.Clear(screen.Black)
	write("Flown by "+l.pilot, 8, 8)
	switch {
	case l.keyboard != nil:
		l.keyboard.Draw(s)
	case l.menu != nil:
		l.menu.Draw(s, 240, 136)
	case l.paused:
		write("Paused", 210, 128)
	case l.distance == dock:
		write("Docked", 210, 128)
	case l.frames >= 30:
		write("ICE MOON", 200, 128)
		write(fmt.Sprint("Time ", l.frames), 400, 8)
	}
	write(l.stunt, 8, 250)
}

// An exampleT stands for a *testing.T, which an example does not have. A failure panics.
type exampleT struct {
	testing.TB
	cleanups []func()
}

func (*exampleT) Name() string                      { return "Example" }
func (*exampleT) Helper()                           {}
func (*exampleT) Logf(string, ...any)               {}
func (*exampleT) Failed() bool                      { return false }
func (*exampleT) Fatal(args ...any)                 { panic(fmt.Sprint(args...)) }
func (*exampleT) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }
func (*exampleT) Errorf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }
func (t *exampleT) Cleanup(f func())                { t.cleanups = append(t.cleanups, f) }

func (t *exampleT) TempDir() string {
	dir, err := os.MkdirTemp("", "gopsp-example-")
	t.check(err)
	t.Cleanup(func() { t.check(os.RemoveAll(dir)) })
	return dir
}

func (t *exampleT) Chdir(dir string) {
	before, err := os.Getwd()
	t.check(err)
	t.check(os.Chdir(dir))
	t.Cleanup(func() { t.check(os.Chdir(before)) })
}

func (t *exampleT) check(err error) {
	if err != nil {
		t.Fatal(err)
	}
}

// end does what package testing does when a test returns.
func (t *exampleT) end() {
	for _, f := range slices.Backward(t.cleanups) {
		f()
	}
}
