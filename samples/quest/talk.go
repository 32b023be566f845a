package main

import (
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A talkScene shows a speech in a dialogue box, over the scene in which it is said.
type talkScene struct {
	box  *gui.Dialogue
	deed string
	play *playScene // nil at the title
	tone float64    // the pitch of the speaker's voice
}

// tones has the pitch of each person's voice.
var tones = map[string]float64{"": 1, "keeper": 1.1, "smith": 0.65, "hermit": 1.3, "child": 1.7, "fisher": 0.8, "cat": 2}

func (a *app) say(sp speech) {
	t := &talkScene{box: gui.NewDialogue(sp.text, sp.choices...), deed: sp.deed, tone: tones[sp.who]}
	t.box.Title, t.box.Portrait, t.box.Style = names[sp.who], a.pictures["face-"+sp.who].Scaled(zoom, zoom), a.style
	t.box.Speed = float64(1+a.Options.TextSpeed*a.Options.TextSpeed) / 3
	if t.play, _ = a.scenes.Top().(*playScene); t.play != nil {
		t.box.AtTop = t.play.camera.ToScreen(t.play.hero.at).Y > 165
		t.play.hero.animate(a, standing)
	}
	a.scenes.Overlay(t)
}

func (t *talkScene) Update(a *app, e *engine.Engine) {
	if t.play != nil {
		t.play.idle(a, e)
	}
	if t.box.Revealing() && e.Frame()%4 == 0 {
		e.Speaker().Play(a.sounds["blip.ogg"]).SetPitch(t.tone)
	}
	event := a.sounded(e, t.box.Update(e.Input()))
	if event == gui.Chosen || event == gui.Canceled {
		a.scenes.Pop()
	}
	if event == gui.Chosen && t.box.Focus == 0 && t.deed != "" {
		t.play.accomplish(a, e, t.deed)
	}
}

func (t *talkScene) Draw(_ *app, s *screen.Screen) { t.box.Draw(s) }
