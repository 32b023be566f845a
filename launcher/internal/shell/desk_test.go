package shell_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/seen"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A desk is a menu for a spy to show. "Name" opens a keyboard, and "Ask" a message box.
type desk struct {
	menu     gui.Menu
	keyboard gui.Keyboard
	box      *gui.MessageBox
	naming   bool
	answers  []string

	ownLook   bool           // the game draws the rows itself, with other words
	deaf      bool           // the game ignores all input but Cross
	offscreen *screen.Screen // unless it is nil, the menu is drawn by way of it, smaller
}

func (d *desk) update(e *engine.Engine) {
	d.menu.Style.Prompt, d.keyboard.Style.Prompt = e.Prompt, e.Prompt
	switch in := e.Input(); {
	case d.deaf && !in.Clicked(buttons.Cross):
	case d.naming:
		if event := d.keyboard.Update(in); event == gui.Chosen || event == gui.Canceled {
			d.answers, d.naming = append(d.answers, event.String()+":"+d.keyboard.Text), false
		}
	case d.box != nil:
		if d.box.Update(in) == gui.Chosen {
			d.answers, d.box = append(d.answers, d.box.Items[d.box.Focus].Label), nil
		}
	default:
		d.updateMenu(in)
	}
}

func (d *desk) updateMenu(in buttons.State) {
	switch event, label := d.menu.Update(in), d.menu.Items[d.menu.Focus].Label; {
	case event == gui.Canceled:
		d.answers = append(d.answers, "Back")
	case event != gui.Chosen:
	case label == "Name":
		d.naming = true
	case label == "Ask":
		d.box = gui.NewMessageBox("First\n"+strings.Repeat("More\n", 18)+"Last", "Yes", "No")
	default:
		d.answers = append(d.answers, label)
	}
}

func (d *desk) draw(s *screen.Screen) {
	switch {
	case d.ownLook:
		for i, item := range d.menu.Items {
			font.Default().Draw(s, "> "+strings.ToUpper(item.Label), 20, float64(20+24*i), font.Left)
		}
	case d.offscreen != nil:
		d.offscreen.Clear(0)
		d.menu.Draw(d.offscreen, 240, 136)
		s.Draw(screen.NewTexture(d.offscreen).Quad(0, 0, 480, 272).Scaled(0.5, 0.5), 10, 120)
	default:
		d.menu.Draw(s, 240, 136)
	}
	if d.box != nil {
		d.box.Draw(s)
	}
	if d.naming {
		d.keyboard.Draw(s)
	}
}

// atDesk returns a rig whose game has a desk. When the test ends, its recording must replay.
func atDesk(t *testing.T, keymap string, arrange func(*desk)) *rig {
	t.Helper()
	newSpy := func() *spy {
		d := &desk{menu: *gui.NewMenu("Name", "Locked", "Play", "Play again", "Ask", "Quit")}
		d.menu.Items[1].Disabled, d.menu.CancelHint = true, "Back"
		if arrange != nil {
			arrange(d)
		}
		return &spy{desk: d}
	}
	r := newRigOf(t, newSpy(), buttons.DefaultKeymap(), keymap, "", nil)
	t.Cleanup(func() {
		recording, err := script.Parse("recording", r.session.Recording())
		r.must(err)
		again := newSpy()
		replay := run.Replay(engine.Game{New: func() engine.App { return again }}, recording, run.Config{})
		r.must(replay.Start())
		if r.must(replay.PlayOut()); !slices.Equal(again.desk.answers, r.game.desk.answers) {
			t.Errorf("the replay answers %q, want %q", again.desk.answers, r.game.desk.answers)
		}
	})
	return r
}

// find returns the box of the topmost text that is end, or whose last words are.
func (r *rig) find(end string) geom.Rect {
	r.Helper()
	for _, t := range slices.Backward(r.shell.Texts()) {
		if t.Text == end || len(end) > 1 && strings.HasSuffix(t.Text, " "+end) {
			return t.Box
		}
	}
	r.Fatalf("%q is not among %s", end, seen.List(r.shell.Texts()))
	return geom.Rect{}
}

// clickOn returns the events of a click on a point of the screen.
func (r *rig) clickOn(at geom.Vec) []handheld.Event {
	if c := r.host.casing; c.Picture != nil {
		at = at.Scale(float64(c.Screen.Dx()) / screen.Width).Add(geom.V(float64(c.Screen.Min.X), float64(c.Screen.Min.Y)))
	}
	return []handheld.Event{handheld.PointerEvent{X: at.X, Y: at.Y, Down: true}, handheld.PointerEvent{X: at.X, Y: at.Y}}
}

func (r *rig) wait(turns int) {
	for range turns {
		r.turn()
	}
}

// clickAt clicks, and waits until any click would be over.
func (r *rig) clickAt(at geom.Vec) {
	r.turn(r.clickOn(at)...)
	r.wait(50)
}

func (r *rig) clickText(ends ...string) {
	r.Helper()
	for _, end := range ends {
		r.clickAt(r.find(end).Center())
	}
}

func (r *rig) wantAnswers(want ...string) {
	r.Helper()
	if got := r.game.desk.answers; !slices.Equal(got, want) {
		r.Errorf("the answers are %q, want %q", got, want)
	}
}
