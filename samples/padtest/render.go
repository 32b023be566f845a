package main

import (
	"unicode/utf8"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/font"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const (
	backdrop screen.Color = 0xFF0E1220
	rim      screen.Color = 0xFF566080
	plastic  screen.Color = 0xFF232839
	hollow   screen.Color = 0xFF090B13
	keycap   screen.Color = 0xFF3A425C
	dim      screen.Color = 0xFF939DBA
	bright   screen.Color = 0xFFEEF1FA
	amber    screen.Color = 0xFFFFCE5C
	green    screen.Color = 0xFF5FE3B0
	red      screen.Color = 0xFFFF8585
	blue     screen.Color = 0xFF8CB8FF
	pink     screen.Color = 0xFFF5A0E0
)

// A control is a button as it is drawn.
type control struct {
	button     buttons.Button
	name, sign string
	shape      shape
	x, y       float64 // its centre
	color      screen.Color
}

var controls = [...]control{
	{buttons.L, "L", "L", shoulder, 104, 17, amber},
	{buttons.R, "R", "R", shoulder, 376, 17, amber},
	{buttons.Up, "Up", "↑", square, 78, 76, amber},
	{buttons.Down, "Down", "↓", square, 78, 152, amber},
	{buttons.Left, "Left", "←", square, 38, 114, amber},
	{buttons.Right, "Right", "→", square, 118, 114, amber},
	{buttons.Triangle, "Triangle", "△", round, 402, 76, green},
	{buttons.Circle, "Circle", "○", round, 440, 114, red},
	{buttons.Cross, "Cross", "×", round, 402, 152, blue},
	{buttons.Square, "Square", "□", round, 364, 114, pink},
	{buttons.Select, "Select", "SELECT", pill, 193, 241, amber},
	{buttons.Start, "Start", "START", pill, 287, 241, amber},
}

func (p *padTest) Render(s *screen.Screen) {
	s.Clear(backdrop)
	s.Draw(p.art.rim.Tinted(rim), 240, 148)
	s.Draw(p.art.body.Tinted(plastic), 240, 148)
	write(s, "PAD TEST", 240, 17, font.Center, bright)
	write(s, "frame", 387, 199, font.Left, dim)
	writeNumber(s, p.frame, 417, 213, bright)
	for _, c := range controls {
		p.drawControl(s, c)
	}
	p.drawNub(s)
	p.drawLog(s)
}

func (p *padTest) drawControl(s *screen.Screen, c control) {
	quad := p.art.caps[c.shape]
	s.Draw(quad.Tinted(hollow), c.x, c.y+2)
	face, sign, key := keycap, c.color, bright
	if p.in.Held(c.button) {
		face, sign, key = c.color, hollow, hollow
		c.y += 2
	}
	s.Draw(quad.Tinted(face), c.x, c.y)

	width, _ := quad.Size()
	if c.shape == square || c.shape == round {
		write(s, c.sign, c.x, c.y-8, font.Center, sign)
		write(s, fit(p.prompts[c.button], float64(width-2)), c.x, c.y+7, font.Center, key)
		return
	}
	room := float64(width - 14)
	write(s, c.sign, c.x-float64(room/2), c.y, font.Left, sign)
	write(s, fit(p.prompts[c.button], room-font.Default().Width(c.sign)-4), c.x+float64(room/2), c.y, font.Right, key)
}

func (p *padTest) drawNub(s *screen.Screen) {
	const centreX, centreY, travel = 78, 206, 12
	x, y := p.in.Nub()
	color := rim
	if x != 128 || y != 128 {
		color = amber
	}
	offset := func(v uint8) int { return (int(v)*2*travel + 127) / 255 }
	s.Draw(p.art.well.Tinted(hollow), centreX, centreY)
	s.Draw(p.art.nub.Tinted(color), float64(centreX-travel+offset(x)), float64(centreY-travel+offset(y)))
	write(s, "x", 110, centreY-7, font.Left, dim)
	write(s, "y", 110, centreY+7, font.Left, dim)
	writeNumber(s, int(x), 140, centreY-7, bright)
	writeNumber(s, int(y), 140, centreY+7, bright)
}

func (p *padTest) drawLog(s *screen.Screen) {
	s.Draw(p.art.display.Tinted(hollow), 240, 132)
	const nameX, frameX, heldX = 160, 268, 320
	write(s, "click", nameX, 57, font.Left, dim)
	write(s, "frame", frameX, 57, font.Right, dim)
	write(s, "held", heldX, 57, font.Right, dim)
	s.FillRect(nameX, 67, heldX-nameX, 1, keycap)
	if len(p.log) == 0 {
		write(s, "Press any button", 240, 138, font.Center, dim)
	}
	for i, click := range p.log {
		for _, c := range controls {
			if c.button != click.button {
				continue
			}
			if click.over {
				c.color = bright
			}
			y := float64(80 + 16*i)
			write(s, c.name, nameX, y, font.Left, c.color)
			writeNumber(s, click.frame, frameX, y, c.color)
			writeNumber(s, click.frames, heldX, y, c.color)
		}
	}
}

// write draws a line of text whose middle is at height y.
func write(s *screen.Screen, text string, x, y float64, a font.Align, c screen.Color) {
	f := font.Default().Tinted(c)
	f.Draw(s, text, x, y-float64(int(f.LineHeight())/2), a)
}

// writeNumber draws n so that it ends at x, a digit at a time to make no garbage.
func writeNumber(s *screen.Screen, n int, x, y float64, c screen.Color) {
	digit := "0123456789"[n%10:][:1]
	write(s, digit, x, y, font.Right, c)
	if n >= 10 {
		writeNumber(s, n/10, x-font.Default().Width(digit), y, c)
	}
}

// fit returns as much of text as is no wider than width.
func fit(text string, width float64) string {
	for text != "" && font.Default().Width(text) > width {
		_, last := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-last]
	}
	return text
}
