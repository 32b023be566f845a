package gui_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/gui"
)

func TestMenuButtons(t *testing.T) {
	disable := func(items ...int) func(*gui.Menu) {
		return func(m *gui.Menu) {
			for _, i := range items {
				m.Items[i].Disabled = true
			}
		}
	}
	noWrap := func(m *gui.Menu) { m.NoWrap = true }
	row := func(m *gui.Menu) { m.Horizontal = true }
	for _, tt := range []struct {
		name   string
		setup  func(*gui.Menu)
		script string
		focus  int
		events string
	}{
		{"cross chooses", nil, "tap down; tap cross; tap circle", 1, "Moved Chosen Canceled"},
		{"circle chooses", func(m *gui.Menu) { m.Style.CircleConfirms = true }, "tap circle; tap cross", 0, "Chosen Canceled"},
		{"held confirm chooses once", nil, "hold cross 90", 0, "Chosen"},
		{"the choice is what was seen", nil, "tap down+cross", 0, "Chosen"},
		{"wraps both ways", nil, "tap up; tap down; tap up", 3, "Moved Moved Moved"},
		{"stops at the ends", noWrap, "tap up; hold down 90", 3, "Moved Moved Moved"},
		{"no repeat for 30 frames", nil, "hold down 30", 1, "Moved"},
		{"then every 6", nil, "hold down 37", 3, "Moved Moved Moved"},
		{"nub repeats alike", nil, "nub 128 255; wait 37", 3, "Moved Moved Moved"},
		{"reversing restarts the repeat", nil, "nub 128 255; wait 29; nub 128 0; wait 30", 0, "Moved Moved"},
		{"nub at the threshold", nil, "nub 128 192; wait 1; nub 128 64; wait 1", 0, ""},
		{"trembling nub", nil, "nub 128 193; wait 1; nub 128 190; wait 1; nub 128 194; wait 1", 1, "Moved"},
		{"opposites cancel out", nil, "tap up+down", 0, ""},
		{"column ignores sideways", nil, "tap right; nub 0 128; wait 1", 0, ""},
		{"row", row, "tap down; tap right; nub 255 128; wait 1", 2, "Moved Moved"},
		{"passes disabled items", disable(1, 2), "tap down", 3, "Moved"},
		{"starts on an enabled item", disable(0), "tap cross", 1, "Chosen"},
		{"one enabled item", disable(0, 1, 3), "tap down", 2, ""},
		{"none enabled", disable(0, 1, 2, 3), "tap down; tap cross; tap circle", 0, "Refused Canceled"},
		{"empty", func(m *gui.Menu) { m.Items = nil }, "tap down; tap cross", 0, "Refused"},
		{"focus past the end", func(m *gui.Menu) { m.Focus = 9 }, "wait 1", 3, ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			m := gui.NewMenu("a", "b", "c", "d")
			if tt.setup != nil {
				tt.setup(m)
			}
			if events := play(t, centred{m}, tt.script); events != tt.events || m.Focus != tt.focus {
				t.Errorf("focus %d after %q, want %d after %q", m.Focus, events, tt.focus, tt.events)
			}
		})
	}
}

func TestDirectionHeldFromPlayDoesNotMoveTheFocus(t *testing.T) {
	m := gui.NewMenu("a", "b")
	// The menu closes with down held, and opens again during another press.
	m.Update(buttons.State{}.Next(buttons.Down, 128, 128))
	in := buttons.State{}.Next(buttons.Down, 128, 128).Next(buttons.Down|buttons.Cross, 128, 128)
	m.Update(in)
	for _, m := range []*gui.Menu{m, gui.NewMenu("a", "b")} {
		for frame := range 60 {
			in = in.Next(buttons.Down, 128, 128)
			if event := m.Update(in); event != gui.None {
				t.Fatalf("frame %d: %v", frame, event)
			}
		}
	}
}

func TestMessageBoxChoices(t *testing.T) {
	b := gui.NewMessageBox("Quit?", "No", "Yes")
	if events := play(t, b, "tap down; tap right; tap cross; tap circle"); events != "Moved Chosen Canceled" || b.Focus != 1 {
		t.Errorf("focus %d after %q", b.Focus, events)
	}
	if events := play(t, gui.NewMessageBox(""), "tap cross"); events != "Chosen" {
		t.Errorf("with no choices given: %q, want Chosen", events)
	}
}

func TestMessageBoxScrollsToItsLastLineAndBack(t *testing.T) {
	box := func(last string) *gui.MessageBox { return gui.NewMessageBox(strings.Repeat("line\n", 30) + last) }
	same := func(script string) bool {
		p, q := start(t, box("end")), start(t, box("END"))
		p.Play(script)
		q.Play(script)
		return bytes.Equal(p.Image().Pix, q.Image().Pix)
	}
	if !same("wait 1") || same("hold down 300") || !same("hold down 300; tap up") {
		t.Error("the last line should be in view at the end of the scroll, and only there")
	}
}

func TestMessageBoxFollowsItsFields(t *testing.T) {
	b, fresh := longBox(), gui.NewMessageBox("Short.")
	p, q := start(t, b), start(t, fresh)
	p.Play("hold down 60")
	b.Title, b.Text = "", fresh.Text
	p.Wait(1)
	b.Style, fresh.Style = paper(), paper()
	p.Wait(1)
	q.Wait(1)
	if !bytes.Equal(p.Image().Pix, q.Image().Pix) {
		t.Error("a changed box differs from a new one")
	}
}
