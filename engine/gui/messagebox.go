package gui

import (
	"math"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A MessageBox is a text over a menu of choices, in the middle of the screen.
// The text is wrapped; if it is too long even so, up and down scroll it.
type MessageBox struct {
	Text string

	// Menu holds the choices, the title, the hints and the style.
	Menu

	wrapped textBlock
	top     int // the first line in view
}

// NewMessageBox returns a box with a row of the given choices, or of "OK" if
// there are none.
func NewMessageBox(text string, choices ...string) *MessageBox {
	if len(choices) == 0 {
		choices = []string{"OK"}
	}
	b := &MessageBox{Text: text, Menu: *NewMenu(choices...)}
	b.Horizontal = true
	return b
}

// Update is [Menu.Update] for the choices. Scrolling the text is [Moved]; if
// the choices are a column, it is left and right that scroll.
func (b *MessageBox) Update(in buttons.State) Event {
	steps := b.steering.step(in)
	if event := b.update(in, steps); event != None {
		return event
	}
	back, on := b.scrollButtons()
	step := along(steps, back, on)
	if step == 0 {
		return None
	}
	_, shown := b.layout()
	if top := b.top + step; top >= 0 && top+shown <= len(b.wrapped.lines) {
		b.top = top
		return Moved
	}
	return None
}

// scrollButtons returns the directions that scroll the text: the two that do not move the focus.
func (b *MessageBox) scrollButtons() (back, on buttons.Button) {
	if b.Horizontal {
		return buttons.Up, buttons.Down
	}
	return buttons.Left, buttons.Right
}

// layout wraps the text, and returns the grid of the choices and the number of
// lines in view.
func (b *MessageBox) layout() (g grid, shown int) {
	const textWidth = 340
	st, hints := &b.Style, b.hints()
	if b.Text != b.wrapped.text {
		b.top = 0
	}
	if b.Text != b.wrapped.text || st.Font != b.wrapped.font { // so a box that never had a text has no line
		b.wrapped.wrap(b.Text, st.Font, textWidth)
	}
	room := maxHeight - st.titleHeight(b.Title) - st.hintsHeight(hints[:]...) - 3*gap
	g = b.grid(st, half(room))
	shown = min(len(b.wrapped.lines), max(1, int((room-g.height())/max(1, st.Font.LineHeight()))))
	b.top = min(b.top, len(b.wrapped.lines)-shown)
	return g, shown
}

// Draw dims the screen and draws the box in the middle of it. The game draws
// its own picture first, in every frame.
func (b *MessageBox) Draw(s *screen.Screen) {
	st, hints := b.Style.complete(), b.hints()
	g, shown := b.layout()
	textHeight := math.Ceil(times(shown, st.Font.LineHeight()))
	above, below := st.titleHeight(b.Title)+gap, st.hintsHeight(hints[:]...)
	w := min(max(180, b.wrapped.width+2*padding, g.width(), st.Font.Width(b.Title), st.hintsWidth(hints[:]...)), maxWidth)
	h := above + textHeight + 2*gap + g.height() + below
	const x = screen.Width / 2
	y := screen.Height/2 - half(h)

	dim(s)
	st.drawPanel(s, x-half(w), y, w, h)
	st.drawTitle(s, b.Title, x-half(w), y, w)
	earlier := backstage.Texts(s).Len()
	for i, line := range b.wrapped.lines[b.top : b.top+shown] {
		// A few lines look best centred, and more read best flush left.
		left := x - half(b.wrapped.width)
		if len(b.wrapped.lines) <= 3 {
			left = x - half(st.Font.Width(line))
		}
		st.Font.Tinted(st.Text).Draw(s, line, left, y+above+times(i, st.Font.LineHeight()), font.Left)
	}
	if shown > 0 {
		backstage.Texts(s).Join(earlier, b.wrapped.part(b.top, shown))
	}
	linesAfter := len(b.wrapped.lines) - b.top - shown
	drawArrows(s, x, y+above, textHeight, b.top > 0, linesAfter > 0, st.Dim)
	back, on := b.scrollButtons()
	upper, lower := arrowBoxes(geom.XYWH(x-half(w), y+above, w, textHeight), false)
	clickable(s, upper, taps(back, min(b.top, shown)))
	clickable(s, lower, taps(on, min(linesAfter, shown)))
	b.drawItems(s, &st, g, x-half(g.width()), y+h-below-g.height())
	st.drawHints(s, x, y+h-below+gap, hints[:]...)
}
