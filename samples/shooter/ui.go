package main

import (
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const middle = screen.Width / 2

func label(c screen.Color) font.Font { return font.Default().Tinted(c) }

// drawHeading draws large, bold text in the middle of a line.
func drawHeading(s *screen.Screen, text string, y float64, c screen.Color) {
	f := label(c).Scaled(2).WithTracking(2)
	f.Draw(s, text, middle, y, font.Center)
	f.Draw(s, text, middle+1, y, font.Center)
}

// swing goes from 0 to 1 and back about once a second.
func swing(frame int) float64 { return float64((1 + geom.Sin(float64(frame)/10)) / 2) }

// pulse returns c as it throbs between half and full strength.
func pulse(c screen.Color, frame int) screen.Color {
	return c.Faded(geom.Lerp(0.5, 1, swing(frame)))
}

// heard plays the sound of a menu's event, and returns the event.
func heard(e *engine.Engine, ev gui.Event) gui.Event {
	if ev == gui.Chosen {
		e.Speaker().Play(sounds().choose)
	} else if ev != gui.None {
		e.Speaker().Play(sounds().tick)
	}
	return ev
}

const tryAgain = "Try again"

// tell shows a message. If one of its choices is tryAgain, that saves the scores.
func (a *app) tell(title, text string, choices ...string) {
	a.message = gui.NewMessageBox(text, choices...)
	a.message.Title, a.message.Style = title, a.style
	a.message.Style.Panel = night
}

func (a *app) updateMessage(e *engine.Engine) {
	box := a.message
	switch heard(e, box.Update(e.Input())) {
	case gui.Chosen:
		a.message = nil
		if box.Items[box.Focus].Label == tryAgain {
			a.saveScores()
		}
	case gui.Canceled:
		a.message = nil
	}
}
