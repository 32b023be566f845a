package main

import (
	"fmt"
	"math"

	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/tween"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// write draws text with a shadow, to be read on any ground.
func write(s *screen.Screen, f font.Font, text string, x, y float64, a font.Align) {
	drop := math.Ceil(f.LineHeight() / 16)
	f.Tinted(ink).Draw(s, text, x+drop, y+drop, a)
	f.Draw(s, text, x, y, a)
}

// notify shows a line for a moment, over any scene. An Elapsed below 0 delays its fading out.
func (a *app) notify(text string) {
	a.notice, a.noticeFade = text, tween.Tween{From: 1, Seconds: 0.4, Elapsed: -2.2}
}

func (a *app) drawNotice(s *screen.Screen) {
	if _, talking := a.scenes.Top().(*talkScene); talking || a.noticeFade.Done() {
		return
	}
	const width, bottom = 440, 240
	opacity, f := a.noticeFade.Value(), a.style.Font
	size := geom.V(min(f.Width(a.notice), width), f.WrappedHeight(a.notice, width))
	box := geom.XYWH((screen.Width-size.X)/2, bottom-size.Y, size.X, size.Y)
	s.DrawNineSlice(a.style.PanelArt.Tinted(screen.White.Faded(opacity)), a.style.PanelCorner, box.Inset(-10))
	f.Tinted(cream.Faded(opacity)).DrawBox(s, a.notice, box.Translate(geom.V(0, 2)), font.Center, font.Top)
}

// verbs says what the use button does to a thing of each class.
var verbs = map[string]string{
	"person": "Talk", "sign": "Read", "fire": "Rest", "chest": "Open", "gate": "Open", "glowcap": "Pick", "ember": "Take",
}

// heartLabels are what tests read in the row of hearts, which is a picture.
var heartLabels = [...]string{"No hearts", "1 heart", "2 hearts", "3 hearts", "4 hearts", "5 hearts", "6 hearts"}

func (p *playScene) drawHUD(a *app, s *screen.Screen) {
	st := a.Story
	for i := range st.hearts() {
		heart := a.pictures["heart"]
		if i >= p.hero.health {
			heart = a.pictures["heart-empty"]
		}
		s.Draw(heart.Scaled(zoom, zoom), float64(15+20*i), 14)
	}
	s.Label(heartLabels[p.hero.health], 6, 6, float64(20*st.hearts()), 16)

	x := 17.0
	carry := func(icon string, has bool) {
		if has {
			s.Draw(a.pictures[icon].Scaled(zoom, zoom), x, 38)
			x += 24
		}
	}
	carry("icon-sword", st.did("sword"))
	carry("icon-lantern", st.did("lantern"))
	for i := range 3 {
		carry("icon-glowcap", i < st.glowcaps() && !st.did("lantern"))
	}
	carry("icon-key", st.did("key") && !st.did("gate"))
	carry("icon-ember", st.did("ember"))

	p.guide.draw(a, s, p)
	if boss := p.boss(); boss != nil && !boss.hunting.Done() {
		const x, y, width = 180, 256, 120
		s.FillRect(x-2, y-2, width+4, 10, ink)
		s.FillRect(x, y, float64(width*boss.health/gloom.health), 6, rose)
		write(s, a.font.Tinted(cream), "The Gloom", x-8, y-2, font.Right)
		s.Label(gloomLabels[boss.health], x, y, width, 6)
	} else if thing := p.thingInReach(st); thing != nil && a.scenes.Top() == p {
		s.FillRoundRect(180, 251, 120, 20, 4, ink.Faded(0.85))
		a.style.DrawHints(s, screen.Width/2, 253, gui.Hint{Button: useButton, Text: verbs[thing.Class]})
	}
}

// gloomLabels are what tests read in the Gloom's bar, by its health.
var gloomLabels = func() (labels []string) {
	for health := range gloom.health + 1 {
		labels = append(labels, fmt.Sprint("Strength ", health))
	}
	return labels
}()
