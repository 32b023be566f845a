package gui

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/seen"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// The keyboard's measures, in pixels.
const (
	cellSize      = 48
	cellPitch     = cellSize + 2
	cellsSize     = 2*cellPitch + cellSize
	sideWidth     = 252 // of the column beside the cells
	keyboardWidth = cellsSize + padding + sideWidth
	smallRow      = 20 // a line of the default font with a bar behind it
)

// Draw dims the screen and draws the keyboard in the middle of it. The game
// draws its own picture first, in every frame.
func (k *Keyboard) Draw(s *screen.Screen) {
	st := k.Style.complete()
	above, field := st.titleHeight(k.Title), st.rowHeight()+4
	h := above + field + padding + cellsSize
	const x = (screen.Width - keyboardWidth) / 2
	y := screen.Height/2 - half(h)

	dim(s)
	menu := &backstage.Texts(s).Menu
	menu.Reset(true) // a menu underneath does not have the focus
	st.drawPanel(s, x, y, keyboardWidth, h)
	st.drawTitle(s, k.Title, x, y, keyboardWidth)
	k.drawField(s, &st, x, y+above, field)
	y += h - cellsSize
	for cell := range 9 {
		k.drawCell(s, &st, cell, x+float64(cell%3*cellPitch), y+float64(cell/3*cellPitch))
	}
	const side = x + keyboardWidth - sideWidth
	k.drawModes(s, &st, side, y)
	if k.spelling.letters != "" {
		k.drawCandidates(s, &st, side, y+smallRow+gap)
	} else {
		k.drawLegend(s, &st, side+sideWidth/2, y+smallRow+gap)
	}
	k.drawHints(s, &st, side+sideWidth/2, y+cellsSize-2*smallRow+4)

	// A keyboard that is drawn but no longer updated, as under a question of the game's own, must
	// not take the player's keys or clicks.
	const grace = 2 // draws: for the frame in which it opens, and for a game that draws it twice
	menu.Keyboard = k.drawsSinceUpdate < grace
	if menu.Keyboard {
		k.drawsSinceUpdate++
	} else {
		clickable(s, geom.XYWH(0, 0, screen.Width, screen.Height))
	}
}

// drawField draws as much of the text as fits round the cursor.
func (k *Keyboard) drawField(s *screen.Screen, st *Style, x, y, h float64) {
	s.StrokeRoundRect(x, y, keyboardWidth, h, radius, st.Border)
	room := float64(keyboardWidth - 2*gap)
	if k.Limit > 0 {
		room -= gap + drawFraction(s, st, utf8.RuneCountInString(k.Text), k.Limit, x+keyboardWidth-gap, y+half(h)-8)
	}
	f, letters := st.Font, k.spelling.letters
	room -= f.Width(letters) + 2
	at := k.cursor()
	// What follows the cursor is sure of a quarter of the field.
	before := lastThatFit(f, k.Text[:at], room-min(f.Width(k.Text[at:]), half(half(room))))
	after := firstThatFit(f, k.Text[at:], room-f.Width(before))

	x, y, cursorTop := x+gap, st.textTop(y, h), y+4
	earlier := backstage.Texts(s).Len()
	f.Tinted(st.Text).Draw(s, before, x, y, font.Left)
	x += f.Width(before)
	f.Tinted(st.Focus).Draw(s, letters, x, y, font.Left)
	x += f.Width(letters)
	s.FillRect(x, cursorTop, 1, f.LineHeight(), st.Focus)
	f.Tinted(st.Text).Draw(s, after, x+2, y, font.Left)
	backstage.Texts(s).Join(earlier, before, letters, after)
}

// drawFraction draws "n/of" so that it ends at x, and returns its width.
func drawFraction(s *screen.Screen, st *Style, n, of int, x, y float64) (width float64) {
	var room [16]byte // formatting in any other way would allocate
	text := string(strconv.AppendInt(append(strconv.AppendInt(room[:0], int64(n), 10), '/'), int64(of), 10))
	font.Default().Tinted(st.Dim).Draw(s, text, x, y, font.Right)
	return font.Default().Width(text)
}

// compass returns the direction of a face button from the middle of the four.
func compass(button int) (dx, dy int) {
	return [...]int{0, -1, 0, 1}[button], [...]int{-1, 0, 1, 0}[button]
}

func (k *Keyboard) drawCell(s *screen.Screen, st *Style, cell int, x, y float64) {
	back, ink := faint(st.Border), st.Text
	switch {
	case k.spelling.choosing:
		ink = st.Dim
	case cell == k.cell():
		back, ink = st.Focus, st.FocusText
	}
	s.FillRoundRect(x, y, cellSize, cellSize, radius, back)
	if !k.spelling.choosing {
		clickableCell(s, cell, x, y)
	}
	for button := range 4 {
		dx, dy := compass(button)
		x, y := x+float64(cellSize/2+14*dx), y+float64(cellSize/2+13*dy)
		switch key := k.key(cell, button); key {
		case deleteKey:
			font.Default().Tinted(ink).Draw(s, "←", x, y-8, font.Center)
		case " ":
			s.FillRect(x-6, y, 1, 3, ink)
			s.FillRect(x-6, y+3, 12, 1, ink)
			s.FillRect(x+5, y, 1, 3, ink)
		default:
			font.Default().Tinted(ink).Draw(s, key, x, y-8, font.Center)
		}
	}
}

// clickableCell divides a cell, and the gap around it, into a place to click for each character.
func clickableCell(s *screen.Screen, cell int, x, y float64) {
	const whole, middle, side = cellPitch, cellPitch / 2, 18
	key := func(b buttons.Button, left, top, w, h float64) {
		tap := taps(b, 1)
		tap.NubX, tap.NubY = int8(127*(cell%3-1)), int8(127*(cell/3-1))
		clickable(s, geom.XYWH(x-1+left, y-1+top, w, h), tap)
	}
	key(buttons.Triangle, 0, 0, whole, middle)
	key(buttons.Cross, 0, middle, whole, middle)
	key(buttons.Square, 0, middle-13, side, 26)
	key(buttons.Circle, whole-side, middle-13, side, 26)
}

// faint returns c at half its opacity.
func faint(c screen.Color) screen.Color { return c>>25<<24 | c&0xFFFFFF }

func (k *Keyboard) drawModes(s *screen.Screen, st *Style, x, y float64) {
	w := float64(sideWidth / 3)
	if k.Pinyin == nil {
		w = sideWidth / 2
	}
	s.FillRoundRect(x, y, sideWidth, smallRow, radius, faint(st.Border))
	for mode, name := range [...]string{English: "abc", Chinese: "拼音", Numbers: "123"} {
		if Mode(mode) == Chinese && k.Pinyin == nil {
			continue
		}
		ink := st.Dim
		if Mode(mode) == k.mode() {
			ink = st.Text
			s.FillRoundRect(x, y, w, smallRow, radius, st.Border)
		}
		font.Default().Tinted(ink).Draw(s, name, x+half(w), y+2, font.Center)
		clickable(s, geom.XYWH(x, y, w, smallRow), taps(buttons.R, k.tapsToMode(Mode(mode))))
		x += w
	}
}

// tapsToMode returns how many times R must be tapped to come to a mode.
func (k *Keyboard) tapsToMode(mode Mode) (n int) {
	for at := k.mode(); at != mode; at = k.modeAfter(at) {
		n++
	}
	return n
}

// drawLegend shows what each face button would type now, and which key it is.
func (k *Keyboard) drawLegend(s *screen.Screen, st *Style, x, y float64) {
	bright := *st
	bright.Dim = st.Text
	for button, b := range faceButtons() {
		h := Hint{b, k.key(k.cell(), button)}
		switch h.Text {
		case deleteKey:
			h.Text = "Delete"
		case " ":
			h.Text = "Space"
		}
		dx, dy := compass(button)
		bright.drawHints(s, x+float64(44*dx), y+float64(32+22*dy), h)
	}
}

func (k *Keyboard) drawCandidates(s *screen.Screen, st *Style, x, y float64) {
	const w = (sideWidth - 2*gap - 2*radius) / pageSize
	sp, small := &k.spelling, font.Default()
	small.Tinted(st.Dim).Draw(s, strings.TrimPrefix(sp.syllable, sp.letters), x+gap+small.Width(sp.letters), y+4, font.Left)
	small.Tinted(st.Focus).Draw(s, sp.letters, x+gap, y+4, font.Left)
	if len(sp.candidates) == 0 {
		return
	}
	first := sp.firstInView()
	end := min(first+pageSize, len(sp.candidates))
	drawFraction(s, st, first/pageSize+1, (len(sp.candidates)-1)/pageSize+1, x+sideWidth-gap, y+4)

	h := st.rowHeight() + 4
	x, y = x+(sideWidth-pageSize*w)/2, y+48-half(h)
	drawSideArrows(s, x, y+half(h), pageSize*w, first > 0, end < len(sp.candidates), st.Dim)
	var begin seen.Tap // takes the player to the candidates, if the buttons still work the cells
	if !sp.choosing {
		begin = taps(buttons.Down, 1)
	}
	pageBack, pageOn := arrowBoxes(geom.XYWH(x, y, pageSize*w, h), true)
	clickable(s, pageBack, begin, taps(buttons.Up, 1))
	clickable(s, pageOn, begin, taps(buttons.Down, 1))
	confirm, _ := st.Buttons()
	for i := first; i < end; i++ {
		back, ink := faint(st.Border), st.Text
		if sp.choosing && i == sp.focus {
			back, ink = st.Focus, st.FocusText
		}
		s.FillRoundRect(x+1, y, w-2, h, radius, back)
		drawLabel(s, st.Font.Tinted(ink), sp.candidates[i], x+w/2, st.textTop(y, h), w)
		move := tapsAlong(buttons.Left, buttons.Right, i-sp.focus)
		clickable(s, geom.XYWH(x, y, w, h), begin, move, taps(confirm, 1))
		x += w
	}
}

func (k *Keyboard) drawHints(s *screen.Screen, st *Style, x, y float64) {
	switch confirm, cancel := st.Buttons(); {
	case k.spelling.choosing:
		st.drawHints(s, x, y, Hint{confirm, "Pick"}, Hint{cancel, "Discard"}, Hint{buttons.Triangle, "Back"})
	case k.spelling.letters != "":
		st.drawHints(s, x, y, Hint{buttons.Down, "Choose"}, Hint{buttons.R, "Mode"})
	default:
		st.drawHints(s, x, y, Hint{buttons.NubKeys, "Cell"}, Hint{buttons.L, "Shift"}, Hint{buttons.R, "Mode"})
	}
	st.drawHints(s, x, y+smallRow, Hint{buttons.Start, "Done"}, Hint{buttons.Select, "Cancel"})
}
