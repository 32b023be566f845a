package main

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/scene"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const middle = screen.Width / 2

func small(c screen.Color) font.Font { return font.Default().Tinted(c) }
func large(c screen.Color) font.Font { return small(c).Scaled(2) }

// write draws text with a shadow, to be read on any background.
func write(s *screen.Screen, f font.Font, text string, x, y float64, a font.Align) {
	f.Tinted(screen.Black).Draw(s, text, x+1, y+1, a)
	f.Draw(s, text, x, y, a)
}

func drawPanel(s *screen.Screen, x, y, w, h float64) {
	s.FillRoundRect(x, y, w, h, 5, ink.Faded(0.72))
	s.StrokeRoundRect(x, y, w, h, 5, gold.Faded(0.28))
}

// drawPage draws a panel that fills most of the screen, with a heading and a way back.
func (a *app) drawPage(s *screen.Screen, heading string) {
	drawPanel(s, 70, 10, screen.Width-140, 252)
	write(s, large(gold), heading, middle, 14, font.Center)
	a.drawHint(s, buttons.Circle, "Back", middle, 242)
}

// drawHint says what a button does, beside the key that the player has for it.
func (a *app) drawHint(s *screen.Screen, b buttons.Button, does string, x, y float64) {
	key := a.style.Prompt(b)
	if key == "" {
		key = b.String()
	}
	x = float64(int(x) - int(small(dim).Width(key)+12+small(dim).Width(does))/2)
	x += drawKey(s, key, x, y)
	write(s, small(dim), does, x+4, y, font.Left)
}

// drawKey draws the name of a key on a key cap, and returns the cap's width.
func drawKey(s *screen.Screen, key string, x, y float64) float64 {
	w := small(paper).Width(key) + 8
	s.FillRoundRect(x, y+1, w, 15, 3, dim.Mix(ink, 0.7))
	small(paper).Draw(s, key, x+4, y, font.Left)
	return w
}

// leftPage reports whether the player has asked to leave a page.
func leftPage(e *engine.Engine) bool {
	left := e.Input().AnyClicked(buttons.Cross | buttons.Circle | buttons.Start)
	if left {
		e.Speaker().Play(sounds().tick)
	}
	return left
}

// sounded plays the sound of a menu's event, and returns the event.
func sounded(e *engine.Engine, ev gui.Event) gui.Event {
	switch ev {
	case gui.Moved, gui.Edited, gui.Canceled:
		e.Speaker().Play(sounds().tick)
	case gui.Chosen:
		e.Speaker().Play(sounds().choose)
	case gui.Refused:
		e.Speaker().Play(sounds().land)
	}
	return ev
}

// A dialog is a message box, and what to do if its first choice is taken.
type dialog struct {
	box *gui.MessageBox
	yes answer // may be nil

	// asker is the scene that yes may be a method of. A snapshot cannot look inside a method
	// value, so this field lets it find that scene even after the scene has been closed.
	asker scene.Scene[*app]
}

// An answer is a method of the app or of a scene. A function literal would do too, but
// snapshots cannot see its variables, so rewinding would be slow.
type answer func(*app, *engine.Engine)

// tell shows a message.
func (a *app) tell(title, text string) { a.ask(title, text, nil) }

// ask shows a message with choices, and calls yes if the first is taken.
func (a *app) ask(title, text string, yes answer, choices ...string) {
	box := gui.NewMessageBox(text, choices...)
	box.Title, box.Style = title, a.style
	box.Style.Panel |= screen.Black // opaque, since it may lie over a menu
	a.dialogs = append(a.dialogs, dialog{box, yes, a.scenes.Top()})
}

func (a *app) updateDialog(e *engine.Engine) {
	d := a.dialogs[0]
	ev := sounded(e, d.box.Update(e.Input()))
	if ev == gui.Chosen || ev == gui.Canceled {
		a.dialogs = a.dialogs[1:]
	}
	if ev == gui.Chosen && d.box.Focus == 0 && d.yes != nil {
		d.yes(a, e)
	}
}
