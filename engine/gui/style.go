package gui

import (
	"cmp"
	"math"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Style is the look and the button convention that a game's menus share. The
// zero Style is the default font on dark blue, and Cross confirms.
type Style struct {
	// Font is tinted with the colours below, so it should be white.
	Font font.Font

	// A zero colour means the default. For none, use [Invisible].
	Text      screen.Color
	Dim       screen.Color // disabled items and hints
	Focus     screen.Color // the bar behind the focused item, and titles
	FocusText screen.Color // text on that bar
	Panel     screen.Color // the background
	Border    screen.Color // outlines, and the keyboard's cells and tabs, so Text must show on it

	// PanelArt, unless it is zero, is the picture of a panel, in place of the plain fill and outline.
	// It is drawn by [screen.Screen.DrawNineSlice], with corners of PanelCorner texels. A panel's
	// contents begin 10 pixels from its edge, so the picture's frame should be no wider.
	PanelArt    screen.Quad
	PanelCorner int

	// CircleConfirms makes Circle confirm and Cross cancel, as in Japan.
	CircleConfirms bool

	// Prompt, if not nil, names the key to show beside a button's sign in
	// hints. Set it to the engine's Prompt method.
	Prompt func(buttons.Button) string
}

// Invisible is a colour that draws nothing and, unlike zero, does not mean the
// default in a [Style].
const Invisible screen.Color = 0x00FFFFFF

// Buttons returns the button that confirms and the one that cancels.
func (st Style) Buttons() (confirm, cancel buttons.Button) {
	if st.CircleConfirms {
		return buttons.Circle, buttons.Cross
	}
	return buttons.Cross, buttons.Circle
}

// Distances in pixels.
const (
	margin  = 6  // from the edge of the screen to a panel
	padding = 10 // from the edge of a panel or a bar to what it holds
	gap     = 6  // between the parts of a panel
	radius  = 4  // of corners

	maxWidth  = screen.Width - 2*margin - 2*padding // of what a panel holds
	maxHeight = screen.Height - 2*margin - 2*padding
)

// complete returns st with the default for each zero colour.
func (st Style) complete() Style {
	st.Text = cmp.Or(st.Text, 0xFFEEF2FA)
	st.Dim = cmp.Or(st.Dim, 0xFF8490AC)
	st.Focus = cmp.Or(st.Focus, 0xFFFFCC55)
	st.FocusText = cmp.Or(st.FocusText, 0xFF141A2C)
	st.Panel = cmp.Or(st.Panel, 0xF8141A2C)
	st.Border = cmp.Or(st.Border, 0xFF3C4A70)
	return st
}

// rowHeight returns the height of a line of text with a bar behind it.
func (st *Style) rowHeight() float64 { return math.Ceil(st.Font.LineHeight()) + 4 }

// textTop returns where to draw a line so that its capitals are in the middle of the h pixels from
// y. In most fonts the capitals are near the middle of the line, and then the line itself is centred.
func (st *Style) textTop(y, h float64) float64 {
	top, bottom := st.Font.CapitalInk()
	line := math.Ceil(st.Font.Height(""))
	if roomAbove, roomBelow := top, line-bottom; math.Abs(roomBelow-roomAbove) > line/8 {
		return y + half(h-top-bottom)
	}
	return y + half(h-math.Ceil(st.Font.LineHeight()))
}

// drawPanel draws a panel round the given contents.
func (st *Style) drawPanel(s *screen.Screen, x, y, w, h float64) {
	x, y, w, h = x-padding, y-padding, w+2*padding, h+2*padding
	if st.PanelArt != (screen.Quad{}) {
		s.DrawNineSlice(st.PanelArt, st.PanelCorner, geom.XYWH(x, y, w, h))
	} else {
		s.FillRoundRect(x, y, w, h, 2*radius, st.Panel)
		s.StrokeRoundRect(x, y, w, h, 2*radius, st.Border)
	}
	clickable(s, geom.XYWH(x, y, w, h))
}

// titleHeight returns the room that drawTitle takes.
func (st *Style) titleHeight(title string) float64 {
	if title == "" {
		return 0
	}
	return st.rowHeight() + gap
}

func (st *Style) drawTitle(s *screen.Screen, title string, x, y, w float64) {
	if title != "" {
		drawLabel(s, st.Font.Tinted(st.Focus), title, x+half(w), st.textTop(y-2, st.rowHeight()), w)
		s.FillRect(x, y+st.rowHeight(), w, 1, st.Border)
	}
}

// drawArrows shows that there is more above or below the h pixels from y.
func drawArrows(s *screen.Screen, x, y, h float64, above, below bool, c screen.Color) {
	for i := range 4 {
		d, w := float64(i), float64(7-2*i)
		if above {
			s.FillRect(x-3+d, y-3-d, w, 1, c)
		}
		if below {
			s.FillRect(x-3+d, y+h+2+d, w, 1, c)
		}
	}
}

// drawSideArrows shows that there is more left or right of the w pixels from x.
func drawSideArrows(s *screen.Screen, x, y, w float64, left, right bool, c screen.Color) {
	for i := range 4 {
		d, h := float64(i), float64(7-2*i)
		if left {
			s.FillRect(x-3-d, y-3+d, 1, h, c)
		}
		if right {
			s.FillRect(x+w+2+d, y-3+d, 1, h, c)
		}
	}
}

// dim darkens the screen behind a panel that wants all of the player's attention.
func dim(s *screen.Screen) {
	s.FillRect(0, 0, screen.Width, screen.Height, 0x90000000)
	clickable(s, geom.XYWH(0, 0, screen.Width, screen.Height))
}

// half returns half of v in whole pixels, which keeps centred things sharp.
func half(v float64) float64 { return math.Floor(v / 2) }

// times returns n times v, rounded so that it cannot be fused with a sum.
func times(n int, v float64) float64 { return float64(float64(n) * v) }
