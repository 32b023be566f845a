package shell

import (
	"image"

	"github.com/gopsp/gopsp/engine/font"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// These match the default style of package gui.
const (
	panelColor  screen.Color = 0xEC141A2C
	borderColor screen.Color = 0xFF3C4A70
	textColor   screen.Color = 0xFFEEF2FA
	dimColor    screen.Color = 0xFF9AA6C2
	accentColor screen.Color = 0xFFFFCC55
)

func drawPanel(s *screen.Screen, r image.Rectangle) {
	x, y, w, h := float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy())
	s.FillRoundRect(x, y, w, h, 5, panelColor)
	s.StrokeRoundRect(x, y, w, h, 5, borderColor)
}

// shorten cuts text short with dots if it is wider than width.
func shorten(text string, width float64) string {
	f := font.Default()
	if f.Width(text) <= width {
		return text
	}
	fits := 0
	for end := range text {
		if f.Width(text[:end])+f.Width("...") > width {
			break
		}
		fits = end
	}
	return text[:fits] + "..."
}
