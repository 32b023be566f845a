package gametest

import (
	"strings"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/seen"
)

// A Text is what one call of a font's Draw or DrawBox has put on the screen, or a label of
// [screen.Screen.Label].
type Text struct {
	Text string    // as the game gave it, before any wrapping
	Box  geom.Rect // around its lines, in the screen's pixels, with any part that is cut off
	Cut  bool      // some of it is outside the screen or the clip, or a menu has shortened it
}

// Texts returns those of the last frame, in the order of their drawing, with those on any
// offscreen that was drawn. It leaves out shadows and outlines, and texts that are transparent,
// wholly clipped, or under something opaque that fills the screen.
func (p *Player) Texts() []Text { return textsOn(p.run.Sheet()) }

// Texts is [Player.Texts] for the functions of a [Search], so that they too can go by what a
// player sees.
func Texts(e *engine.Engine) []Text { return textsOn(backstage.Texts(e)) }

func textsOn(sheet *seen.Sheet) (texts []Text) {
	for _, t := range sheet.Texts() {
		texts = append(texts, Text(t))
	}
	return texts
}

// Showing returns [Player.Sees] of a text as a condition, for the goal of [Reach] and for
// [Search.Escape] and Sometimes.
func Showing(text string) func(engine.App, *engine.Engine) bool {
	return func(_ engine.App, e *engine.Engine) bool { return backstage.Texts(e).Sees(text) }
}

// Sees reports whether text is part of one of the [Player.Texts], in lines that are not wholly
// clipped. Letter case counts, but a space matches a line break.
func (p *Player) Sees(text string) bool { return p.run.Sees(text) }

// Expect stops the test, listing what is on the screen, unless [Player.Sees] reports true.
// No frame runs.
func (p *Player) Expect(text string) {
	p.t.Helper()
	p.step("Expect")
	p.look(script.Command{Op: script.Expect, Text: text})
}

// UntilText is [Player.Until] for the condition [Player.Sees].
func (p *Player) UntilText(text string, maxFrames int) int {
	p.t.Helper()
	p.step("UntilText")
	before := p.Frame()
	p.look(script.Command{Op: script.Until, Text: text, Frames: int64(max(maxFrames, 0))})
	return p.Frame() - before
}

// Focused returns the label in focus of the gui menu or message box that was drawn last in the
// last frame. It returns "" if there is none, or if a keyboard is over it. A menu that the game
// draws in its own way counts if the App leads to it, and its labels are on the screen.
func (p *Player) Focused() string { return p.run.Focused() }

// Choose moves the focus of that menu to the item with exactly this label, and confirms it, by
// tapping buttons as a player would. It stops the test if that cannot be done.
func (p *Player) Choose(label string) {
	p.t.Helper()
	p.step("Choose")
	p.look(script.Command{Op: script.Choose, Text: label})
}

func (p *Player) look(c script.Command) {
	p.t.Helper()
	if strings.TrimSpace(c.Text) == "" {
		p.t.Fatalf("%v: the text to look for is empty", c)
	}
	p.check(p.run.Begin(&script.Script{Commands: script.List{}.Append(c)}))
	p.playOut()
}
