package main

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

// sounded plays the sound of a menu's event, and returns the event.
func (a *app) sounded(e *engine.Engine, event gui.Event) gui.Event {
	if event == gui.Chosen {
		e.Speaker().Play(a.sounds["choose.ogg"])
	} else if event != gui.None {
		e.Speaker().Play(a.sounds["tick.ogg"])
	}
	return event
}

type pauseScene struct{ menu *gui.Menu }

func (a *app) pause() {
	menu := gui.NewMenu("Resume", "Options", "Save and quit")
	menu.Title, menu.Style = "Paused", a.style
	a.scenes.Overlay(pauseScene{menu})
}

func (p pauseScene) Update(a *app, e *engine.Engine) {
	const options, quit = 1, 2
	switch event := a.sounded(e, p.menu.Update(e.Input())); {
	case event == gui.Chosen && p.menu.Focus == options:
		a.showOptions()
	case event == gui.Chosen && p.menu.Focus == quit:
		a.save() // if that fails, the title says so, and Continue still has the story
		a.showTitle(e)
	case event == gui.Chosen, event == gui.Canceled, e.Input().Clicked(buttons.Start):
		a.scenes.Pop()
	}
}

func (p pauseScene) Draw(a *app, s *screen.Screen) {
	s.FillRect(0, 0, screen.Width, screen.Height, ink.Faded(0.5))
	if a.scenes.Top() == p {
		p.menu.Draw(s, screen.Width/2, screen.Height/2)
	}
}

type options struct {
	Music, Sounds int // in tenths
	TextSpeed     int // 0 is slow, and 2 fast
	Shake, Guide  bool
}

var defaultOptions = options{Music: 7, Sounds: 8, TextSpeed: 1, Shake: true, Guide: true}

func (o options) apply(s *speaker.Speaker) {
	s.SetMusicVolume(float64(o.Music) / 10)
	s.SetEffectsVolume(float64(o.Sounds) / 10)
}

// The items of the options menu.
const (
	itemMusic = iota
	itemSounds
	itemText
	itemShake
	itemGuide
	itemBack
)

type optionsScene struct{ menu *gui.Menu }

func (a *app) showOptions() {
	o := a.Options
	menu := &gui.Menu{Title: "Options", Style: a.style, Items: []gui.Item{
		itemMusic:  gui.Slider("Music", o.Music, 10),
		itemSounds: gui.Slider("Sounds", o.Sounds, 10),
		itemText:   gui.Choice("Text", o.TextSpeed, "Slow", "Normal", "Fast"),
		itemShake:  gui.Switch("Shake", o.Shake),
		itemGuide:  gui.Switch("Guide", o.Guide),
		itemBack:   {Label: "Back"},
	}}
	for i, icon := range []string{"icon-music", "icon-sound", "icon-text", "icon-shake", "icon-guide"} {
		menu.Items[i].Icon = a.pictures[icon].Scaled(zoom, zoom)
	}
	a.scenes.Overlay(optionsScene{menu})
}

func (o optionsScene) Update(a *app, e *engine.Engine) {
	switch items := o.menu.Items; a.sounded(e, o.menu.Update(e.Input())) {
	case gui.Changed:
		a.Options = options{
			Music: items[itemMusic].Value, Sounds: items[itemSounds].Value, TextSpeed: items[itemText].Value,
			Shake: items[itemShake].Value == 1, Guide: items[itemGuide].Value == 1,
		}
		a.Options.apply(e.Speaker())
		a.unsaved = true
	case gui.Chosen, gui.Canceled:
		a.save()
		a.scenes.Pop()
	}
}

func (o optionsScene) Draw(_ *app, s *screen.Screen) { o.menu.Draw(s, screen.Width/2, screen.Height/2) }
