package gui

import (
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Hint says what a button does.
type Hint struct {
	Button buttons.Button // one button, or buttons.NubKeys
	Text   string         // if empty, the hint is left out
}

// DrawHints draws a row of hints, each after its button's sign and the player's key
// for it. The row is centred on x, and its top is at y. A click on a hint taps its button.
func (st Style) DrawHints(s *screen.Screen, x, y float64, hints ...Hint) {
	st = st.complete()
	st.drawHints(s, x, y, hints...)
}

// sign returns what is printed on b, and in which colour if it has one.
func sign(b buttons.Button) (string, screen.Color) {
	switch b {
	case buttons.NubKeys:
		return "Nub", 0
	case buttons.Up:
		return "↑", 0
	case buttons.Left:
		return "←", 0
	case buttons.Right:
		return "→", 0
	case buttons.Down:
		return "↓", 0
	case buttons.L:
		return "L", 0
	case buttons.R:
		return "R", 0
	case buttons.Start:
		return "START", 0
	case buttons.Select:
		return "SELECT", 0
	case buttons.Triangle:
		return "△", 0xFF4FD6A8
	case buttons.Circle:
		return "○", 0xFFFF7878
	case buttons.Cross:
		return "×", 0xFF86AEFF
	case buttons.Square:
		return "□", 0xFFF090D8
	}
	return "", 0
}

// hintsHeight returns the room that a row of hints takes, with the gap above it.
func (st *Style) hintsHeight(hints ...Hint) float64 {
	if st.hintsWidth(hints...) == 0 {
		return 0
	}
	return gap + font.Default().LineHeight()
}

func (st *Style) hintsWidth(hints ...Hint) float64 { return st.layHints(nil, 0, 0, hints) }

// drawHints draws a row of hints centred on x.
func (st *Style) drawHints(s *screen.Screen, x, y float64, hints ...Hint) {
	st.layHints(s, x-half(st.hintsWidth(hints...)), y, hints)
}

// layHints returns the width of a row of hints, and draws it unless s is nil.
// Hints are in the default font, which is small and has the signs.
func (st *Style) layHints(s *screen.Screen, x, y float64, hints []Hint) (width float64) {
	put := func(text string, c screen.Color, before float64) {
		if width > 0 {
			width += before
		}
		if s != nil {
			font.Default().Tinted(c).Draw(s, text, x+width, y, font.Left)
		}
		width += font.Default().Width(text)
	}
	for _, h := range hints {
		if h.Text == "" {
			continue
		}
		name, c := sign(h.Button)
		if c == 0 {
			c = st.Text
		}
		key, earlier := st.key(h.Button), 0
		if s != nil {
			earlier = backstage.Texts(s).Len()
		}
		put(name, c, 12)
		left := width - font.Default().Width(name)
		if key != "" {
			put("[", st.Dim, 2)
			put(key, st.Text, 0)
			put("]", st.Dim, 0)
		}
		put(h.Text, st.Dim, 4)
		switch {
		case s == nil:
			continue
		case key == "":
			backstage.Texts(s).Join(earlier, name, " ", h.Text)
		default:
			backstage.Texts(s).Join(earlier, name, " [", key, "] ", h.Text)
		}
		if b := h.Button & buttons.All; b != 0 {
			clickable(s, geom.XYWH(x+left, y, width-left, font.Default().LineHeight()).Inset(-2), taps(b, 1))
		}
	}
	return width
}

// key returns the prompt to show after b's sign. It returns "" if the prompt is only the button's
// own name, as it is for a player who touches the casing or holds a gamepad.
func (st *Style) key(b buttons.Button) string {
	if st.Prompt == nil {
		return ""
	}
	key := st.Prompt(b)
	name := backstage.NubByTouch
	if b != buttons.NubKeys {
		name = b.String()
	}
	if !strings.EqualFold(key, name) {
		return key
	}
	// A keyboard has keys that are called L and Up too. The nub's prompt tells whether one is in use.
	switch st.Prompt(buttons.NubKeys) {
	case backstage.NubByTouch, backstage.LeftStick, backstage.RightStick:
		return ""
	}
	return key
}
