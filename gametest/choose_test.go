package gametest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A diner is a game with a menu. It shows what was ordered, in this life and the ones before.
// "Leave" ends it, "Cake" asks first, and "Sign" opens a keyboard.
type diner struct {
	engine.Base
	menu     gui.Menu
	question *gui.MessageBox
	keyboard *gui.Keyboard
	bill     string

	ownLook  bool                 // it draws the menu's labels itself
	deaf     bool                 // it ignores all input
	unused   map[string]*gui.Menu // menus that it keeps and never draws
	obstacle func()               // a function literal here prevents snapshots
}

func dinerGame(arrange func(*diner)) engine.Game {
	return engine.Game{Name: "Diner", New: func() engine.App {
		d := &diner{menu: *gui.NewMenu("Soup", "Fish", "Tea", "Teacake", "Cake", "Sign", "Leave")}
		d.menu.Items[1].Disabled = true
		if arrange != nil {
			arrange(d)
		}
		return d
	}}
}

func (d *diner) Create(e *engine.Engine) error {
	bill, _ := e.MemStick().ReadFile("bill") // at first there is none
	d.bill = string(bill)
	return nil
}

func (d *diner) Destroy(e *engine.Engine) error {
	return e.MemStick().WriteFile("bill", []byte(d.bill))
}

func (d *diner) Update(e *engine.Engine) error {
	switch {
	case d.deaf || d.keyboard != nil:
	case d.question != nil:
		if d.question.Update(e.Input()) == gui.Chosen {
			d.bill, d.question = d.bill+" "+d.question.Items[d.question.Focus].Label, nil
		}
	case d.menu.Update(e.Input()) == gui.Chosen:
		switch label := d.menu.Items[d.menu.Focus].Label; label {
		case "Leave":
			e.End()
		case "Cake":
			d.question = gui.NewMessageBox("With cream?", "Yes", "No")
		case "Sign":
			d.keyboard = new(gui.Keyboard)
		default:
			d.bill += " " + label
		}
	}
	return nil
}

func (d *diner) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	say(s, "Bill:"+d.bill+".", 0, 0)
	if d.ownLook {
		for i, item := range d.menu.Items {
			say(s, "- "+strings.ToUpper(item.Label), 0, float64(20+20*i))
		}
	} else {
		d.menu.Draw(s, 240, 136)
	}
	if d.question != nil {
		d.question.Draw(s)
	}
	if d.keyboard != nil {
		d.keyboard.Draw(s)
	}
}

func TestChooseWorksEveryKindOfMenu(t *testing.T) {
	for name, arrange := range map[string]func(*diner){
		"a column":        nil,
		"a row":           func(d *diner) { d.menu.Horizontal = true },
		"one with ends":   func(d *diner) { d.menu.NoWrap = true },
		"circle confirms": func(d *diner) { d.menu.Style.CircleConfirms = true },
		"one that scrolls": func(d *diner) {
			for i := range 40 {
				d.menu.Items = slices.Insert(d.menu.Items, 3, gui.Item{Label: fmt.Sprint("Dish ", i)})
			}
		},
		"one of the game's drawing": func(d *diner) {
			d.ownLook, d.obstacle = true, func() { d.bill = "" }
			d.unused = map[string]*gui.Menu{"old": gui.NewMenu("Bill", "Ben"), "older": gui.NewMenu("Sou", "Te")}
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := gametest.Start(t, dinerGame(arrange))
			p.Choose("Teacake")
			p.Choose("Tea")
			p.Choose("Cake")
			if got := p.Focused(); got != "Yes" {
				t.Errorf("the question's focus is on %q", got)
			}
			p.Play(`choose "No"; choose "Soup"; expect "Bill: Teacake Tea No Soup."`)
			if got := p.Focused(); got != "Soup" {
				t.Errorf("the focus is on %q", got)
			}
			if p.Choose("Sign"); p.Focused() != "" {
				t.Errorf("under a keyboard, the focus is on %q", p.Focused())
			}
		})
	}
}

func TestOnlyTheMenuThatIsSeenHasTheFocus(t *testing.T) {
	p := shown(t, func(s *screen.Screen) {
		gui.NewMenu("Here").Draw(s, 240, 136)
		gui.NewMenu("Away").Draw(s, 2000, 136)
	})
	if p.Focused() != "Here" {
		t.Errorf("the focus is on %q", p.Focused())
	}
	withClosed := func(labels ...string) engine.Game {
		return dinerGame(func(d *diner) { d.ownLook, d.unused = true, map[string]*gui.Menu{"closed": gui.NewMenu(labels...)} })
	}
	gametest.Start(t, withClosed("Tea", "Leave")).Play(`choose "Tea"; expect "Bill: Tea."`)
	twin := withClosed("Soup", "Fish", "Tea", "Teacake", "Cake", "Sign", "Leave")
	wantFailure(t, func(t testing.TB) { gametest.Start(t, twin).Play(`tap down; choose "Soup"`) }, "the App leads to several menus")
}

func TestChooseTapsTheShorterWayRound(t *testing.T) {
	p := gametest.Start(t, dinerGame(nil))
	p.Choose("Sign")
	if want := "\nwait 1\ntap up\ntap up\ntap cross\nend 7 "; !strings.Contains(p.Recording(), want) {
		t.Errorf("want %q in\n%s", want, p.Recording())
	}
}

func TestChooseThatCannotSaysWhy(t *testing.T) {
	for script, want := range map[string]string{
		`choose "Pie"`:                   `the menu has no such item, only "Soup", "Fish", "Tea"`,
		`choose "Fish"`:                  `choose "Fish": the item is disabled`,
		`wait 1; pause; choose "Tea"`:    "the game is paused",
		`choose "Leave"; choose "Tea"`:   `choose "Tea": the game ended after 4 frames`,
		`choose "Leave"; expect "Pie"`:   `the game ended after 4 frames, and it is not on the screen`,
		`tap up cross up; expect "Bill"`: `expect "Bill": the run ended after 3 frames, before this was done`,
	} {
		wantFailure(t, func(t testing.TB) { gametest.Start(t, dinerGame(nil)).Play(script) }, want)
	}
	deaf := dinerGame(func(d *diner) { d.deaf = true })
	wantFailure(t, func(t testing.TB) { gametest.Start(t, deaf).Choose("Tea") }, `tapping down does not bring the focus there from "Soup"`)
}

func TestFailureShowsTheScreenAndTheLastInput(t *testing.T) {
	wantFailure(t, func(t testing.TB) {
		p := gametest.Start(t, dinerGame(nil))
		p.Play("wait 60; tap down up; set l+r 2; set r 30")
		t.Error("the test's own")
	}, `after 96 frames the screen shows "Bill:.", "Soup", "Fish"`, `the focus is on "Soup"`, `
the input of frames 0 to 95 (a column is a frame, and [n] stands for n):
           [60]      [30]
  up       ......#.......
  down     ....#.........
  l        ........##....
  r        ........######
`)
}

func TestFailureThatTheTestGoesOnFromShowsThatMoment(t *testing.T) {
	wantFailure(t, func(t testing.TB) {
		p := gametest.Start(t, dinerGame(nil))
		p.Choose("Tea")
		t.Error("the test's own")
		p.Choose("Soup")
	}, `when the test first failed, after 5 frames the screen shows "Bill: Tea."`, `after 9 frames the screen shows "Bill: Tea Soup."`)
}
