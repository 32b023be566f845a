package gui

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Dialogue is what somebody says, in a box along the bottom of the screen. The text is wrapped
// first and then revealed letter by letter, so no word jumps to the next line. It goes a page at
// a time, and any choices come with the last.
type Dialogue struct {
	// Text is what is said. An empty line ends a page early. Setting another text starts the
	// dialogue again from its first page.
	Text string

	Portrait screen.Quad // drawn beside the text, with its own scale; zero for none
	Speed    float64     // how many characters appear in a frame; zero or less means 1
	Lines    int         // to a page, as far as the screen has room; zero or less means 3
	AtTop    bool        // puts the box along the top, as when the hero would be behind it

	// Menu holds the choices and the style. Its Title is the speaker's name.
	Menu

	wrapped   textBlock
	firstLine int     // of the present page, in wrapped
	revealed  float64 // how many characters of the page have appeared
}

// NewDialogue returns a dialogue with a column of the given choices, which may be none.
func NewDialogue(text string, choices ...string) *Dialogue {
	return &Dialogue{Text: text, Menu: *NewMenu(choices...)}
}

// Update takes one frame's input, and reveals more of the page.
//
// Confirming shows the rest of the page at once or, if the page is whole, turns it. Both return
// [Moved]. Once the last page is whole, Update is [Menu.Update] for the choices; if there are none,
// confirming returns [Chosen]. Canceling returns [Canceled] at any time.
func (d *Dialogue) Update(in buttons.State) Event {
	steps := d.steering.step(in)
	confirm, cancel := d.Style.Buttons()
	p := d.page()
	switch {
	case d.showsChoices(p):
		return d.update(in, steps)
	case in.Clicked(cancel):
		return Canceled
	case !in.Clicked(confirm):
		speed := 1.0
		if d.Speed > 0 {
			speed = d.Speed
		}
		d.revealed = min(d.revealed+speed, p.characters)
		return None
	case d.revealed < p.characters:
		d.revealed = p.characters
		return Moved
	case !p.isLast:
		d.firstLine, d.revealed = p.next, 0
		return Moved
	}
	return Chosen
}

// Revealing reports whether letters are still appearing, for a game that gives them a sound.
func (d *Dialogue) Revealing() bool {
	p := d.page()
	return d.revealed < p.characters
}

// A page is the lines of a dialogue that are in view.
type page struct {
	lines      []string
	characters float64 // how many the lines have
	next       int     // the first line of the page after it
	isLast     bool
}

// page wraps the text, and returns the present page.
func (d *Dialogue) page() (p page) {
	if d.Text != d.wrapped.text {
		d.firstLine, d.revealed = 0, 0
	}
	d.wrapped.wrap(d.Text, d.Style.Font, maxWidth-d.indent()-moreWidth)
	lines := d.wrapped.lines
	d.firstLine = min(d.firstLine, len(lines)-1) // the font may have shrunk
	end := d.firstLine + 1
	for end < len(lines) && end-d.firstLine < d.pageLines() && lines[end] != "" {
		end++
	}
	p.lines, p.next = lines[d.firstLine:end], end
	for p.next < len(lines) && lines[p.next] == "" {
		p.next++
	}
	p.isLast = p.next == len(lines)
	for _, line := range p.lines {
		p.characters += float64(utf8.RuneCountInString(line))
	}
	return p
}

func (d *Dialogue) showsChoices(p page) bool {
	return p.isLast && d.revealed >= p.characters && len(d.Items) > 0
}

// moreWidth is the room at the right of the text for the arrow that shows when a page is whole.
const moreWidth = 10

// indent returns the room that the portrait takes.
func (d *Dialogue) indent() float64 {
	if width := d.Portrait.Bounds().Size().X; width > 0 {
		return math.Ceil(width) + padding
	}
	return 0
}

func (d *Dialogue) pageLines() int {
	lines := 3
	if d.Lines > 0 {
		lines = d.Lines
	}
	return max(1, min(lines, geom.Int((maxHeight-d.nameHeight())/d.Style.Font.LineHeight())))
}

func (d *Dialogue) nameHeight() float64 {
	if d.Title == "" {
		return 0
	}
	return math.Ceil(d.Style.Font.LineHeight())
}

// Draw draws the box and, once the last page is whole, any choices at its right corner. Until the
// choices show, a mouse click on the box confirms.
func (d *Dialogue) Draw(s *screen.Screen) {
	st, p := d.Style.complete(), d.page()
	h := math.Ceil(max(d.nameHeight()+times(d.pageLines(), st.Font.LineHeight()), d.Portrait.Bounds().Size().Y))
	top := screen.Height - margin - padding - h
	if d.AtTop {
		top = margin + padding
	}
	box := geom.XYWH(margin+padding, top, maxWidth, h)
	backstage.Texts(s).Menu.Reset(true) // a menu underneath does not have the focus
	st.drawPanel(s, box.Min.X, box.Min.Y, maxWidth, h)
	drawCentred(s, d.Portrait, geom.XYWH(box.Min.X, box.Min.Y, d.indent()-padding, h))
	x, y := box.Min.X+d.indent(), st.textTop(box.Min.Y, math.Ceil(st.Font.LineHeight()))
	st.Font.Tinted(st.Focus).Draw(s, d.Title, x, y, font.Left)
	d.drawRevealed(s, st.Font.Tinted(st.Text), p, x, y+d.nameHeight())

	if d.showsChoices(p) {
		d.drawChoices(s, &st, box)
		return
	}
	if d.revealed >= p.characters {
		drawArrows(s, box.Max.X-4, box.Min.Y, h-6, false, true, st.Focus)
	}
	confirm, _ := st.Buttons()
	clickable(s, box.Inset(-padding), taps(confirm, 1))
}

// drawRevealed draws as much of a page as has appeared.
func (d *Dialogue) drawRevealed(s *screen.Screen, f font.Font, p page, x, y float64) {
	earlier, count := backstage.Texts(s).Len(), int(d.revealed)
	start := d.wrapped.start(d.firstLine) // of the part of Text that is drawn
	end := start
	for i, line := range p.lines {
		line = firstCharacters(line, count)
		if line != "" {
			f.Draw(s, line, x, y+times(i, f.LineHeight()), font.Left)
			count -= utf8.RuneCountInString(line)
			end = d.wrapped.start(d.firstLine+i) + len(line)
		}
	}
	// Tests read the lines as one text.
	backstage.Texts(s).Join(earlier, strings.TrimSpace(d.Text[start:end]))
}

// firstCharacters returns the first n characters of text, or all of it if it has fewer.
func firstCharacters(text string, n int) string {
	for at := range text {
		if n == 0 {
			return text[:at]
		}
		n--
	}
	return text
}

// drawChoices draws the choices on a panel of their own, at the right and clear of the box.
func (d *Dialogue) drawChoices(s *screen.Screen, st *Style, box geom.Rect) {
	const apart = 2*padding + 2
	hints := d.hints()
	below := st.hintsHeight(hints[:]...)
	g := d.grid(st, maxHeight-box.Size().Y-apart-below)
	w, h := min(max(g.width(), st.hintsWidth(hints[:]...)), maxWidth), g.height()+below
	x, y := box.Max.X-w, box.Min.Y-apart-h
	if d.AtTop {
		y = box.Max.Y + apart
	}
	y = geom.Clamp(y, margin+padding, screen.Height-margin-padding-h) // a tall box leaves no room
	st.drawPanel(s, x, y, w, h)
	d.drawItems(s, st, g, x+half(w-g.width()), y)
	st.drawHints(s, x+half(w), y+h-below+gap, hints[:]...)
}
