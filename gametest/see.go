package gametest

import (
	"strings"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/seen"
)

// A Text is what one call of a font's Draw or DrawBox, or of [screen.Screen.Label], has put on
// the screen.
type Text struct {
	Text string    // as the game gave it, before any wrapping
	Box  geom.Rect // around all its lines, even those that are cut off, in the screen's pixels
	Cut  bool      // some of it is outside the screen or the clip, or a menu has shortened it
}

// Texts returns the texts of the last frame, in the order in which they were drawn. That includes
// those on an offscreen that was drawn to the screen. It leaves out shadows and outlines, and texts
// that are transparent, wholly clipped, or under something opaque that fills the screen.
func (p *Player) Texts() []Text { return textsOn(p.run.Sheet()) }

// Texts is [Player.Texts] for the functions of a [Search], which get an engine and no player.
func Texts(e *engine.Engine) []Text { return textsOn(backstage.Texts(e)) }

func textsOn(sheet *seen.Sheet) (texts []Text) {
	for _, t := range sheet.Texts() {
		texts = append(texts, Text(t))
	}
	return texts
}

// Showing returns a condition that is true when text is on the screen, as [Player.Sees] judges it.
// It suits the goal of [Reach], and a [Search]'s Escape and Sometimes.
func Showing(text string) func(engine.App, *engine.Engine) bool {
	return func(_ engine.App, e *engine.Engine) bool { return backstage.Texts(e).Sees(text) }
}

// Sees reports whether text is part of one of the [Player.Texts]. Lines that are wholly clipped do
// not count. Letter case must match, but any run of spaces and line breaks matches any other.
func (p *Player) Sees(text string) bool { return p.run.Sees(text) }

// Expect stops the test, listing what is on the screen, unless [Player.Sees] reports true.
// No frame runs.
func (p *Player) Expect(text string) {
	p.t.Helper()
	p.step("Expect")
	p.look(script.Command{Op: script.Expect, Text: text})
}

// UntilText runs frames with the input as it is until [Player.Sees] reports true, and returns how
// many that took: 0 if the text is there already. It stops the test, listing what is on the screen,
// if the game ends or maxFrames go by first.
func (p *Player) UntilText(text string, maxFrames int) int {
	p.t.Helper()
	p.step("UntilText")
	before := p.Frame()
	p.look(script.Command{Op: script.Until, Text: text, Frames: int64(max(maxFrames, 0))})
	return p.Frame() - before
}

// Focused returns the label of the item in focus in the topmost gui menu or message box: the one
// drawn last in the last frame. It returns "" if there is none, or if a keyboard is over it.
//
// A gui.Menu that the game draws in its own way counts too, if the App's fields lead to it and its
// labels are on the screen.
func (p *Player) Focused() string { return p.run.Focused() }

// Choose taps buttons, as a player would, to move the focus of the topmost menu to the item with
// exactly this label and to confirm it. It stops the test if there is no such item, or the item is
// disabled. See [Player.Focused] for which menu is the topmost.
func (p *Player) Choose(label string) {
	p.t.Helper()
	p.step("Choose")
	p.look(script.Command{Op: script.Choose, Text: label})
}

// look plays a command that looks for a text on the screen.
func (p *Player) look(c script.Command) {
	p.t.Helper()
	if strings.TrimSpace(c.Text) == "" {
		p.t.Fatalf("%v: the text to look for is empty", c)
	}
	p.check(p.run.Begin(&script.Script{Commands: script.List{}.Append(c)}))
	p.playOut()
}
