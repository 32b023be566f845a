package font

import (
	"math"
	"strings"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Align says which part of each line of text lies at the x given to [Font.Draw],
// or where in its box [Font.DrawBox] puts each line.
type Align int

// The alignments. The zero Align is Left.
const (
	Left Align = iota
	Center
	Right
)

// VAlign says how high in its box [Font.DrawBox] puts the text.
type VAlign int

// The vertical alignments. The zero VAlign is Top.
const (
	Top VAlign = iota
	Middle
	Bottom
)

// Draw draws text with the top of its first line at y, and aligns each line to
// x. It uses the screen's current blend, filter, clip and transform.
func (f Font) Draw(s *screen.Screen, text string, x, y float64, a Align) {
	if f.angle != 0 {
		f.turn(s, x, y)
		defer s.Pop()
		x, y = 0, 0
	}
	for {
		line, rest, more := strings.Cut(text, "\n")
		drawn := f.drawLine(s, line, x, y, a)
		pen := backstage.TextPen(s) // tests and recordings learn of the text from the pen
		if !more {
			pen.Note(line, drawn, f.isTransparent())
			return
		}
		pen.NoteLine(text[:len(line)+1], drawn, f.isTransparent())
		text = rest
		y += f.LineHeight()
	}
}

// isTransparent reports whether f's colour has an alpha of 0.
func (f *Font) isTransparent() bool { return ^f.tint>>24 == 0 }

// DrawBox draws the lines that [Font.Wrap] makes of text, aligned in box. Text
// that is too tall runs over; [screen.Screen.SetClip] cuts it off.
func (f Font) DrawBox(s *screen.Screen, text string, box geom.Rect, a Align, v VAlign) {
	width, height := box.Max.X-box.Min.X, box.Max.Y-box.Min.Y
	x, y := box.Min.X, box.Min.Y
	if f.angle != 0 {
		f.turn(s, x+half(width), y+half(height))
		defer s.Pop()
		x, y = -half(width), -half(height)
	}
	switch a {
	case Center:
		x += half(width)
	case Right:
		x += width
	}
	switch v {
	case Middle:
		y += half(height - f.WrappedHeight(text, width))
	case Bottom:
		y += height - f.WrappedHeight(text, width)
	}
	rest := text
	for line := range f.lines(text, width) {
		end := strings.Index(rest, line) + len(line)
		drawn := f.drawLine(s, line, x, y, a)
		backstage.TextPen(s).NoteLine(rest[:end], drawn, f.isTransparent())
		rest = rest[end:]
		y += f.LineHeight()
	}
	backstage.TextPen(s).Note(rest, geom.Rect{}, f.isTransparent()) // the spaces at its end
}

// half returns v/2. The conversion keeps it from being fused with an addition.
func half(v float64) float64 { return float64(v / 2) }

// turn pushes a transform that has its origin at (x, y) and f's angle.
func (f *Font) turn(s *screen.Screen, x, y float64) {
	s.Push()
	s.Translate(x, y)
	s.Rotate(f.angle)
}

// drawLine draws one line, and returns the box that it takes up.
func (f *Font) drawLine(s *screen.Screen, line string, x, y float64, a Align) geom.Rect {
	face := f.typeface()
	switch {
	case a == Center && face.rounding == wholeHalves:
		x -= math.Trunc(half(f.lineWidth(line)))
	case a == Center:
		x -= half(f.lineWidth(line))
	case a == Right:
		x -= f.lineWidth(line)
	}
	if face.rounding == wholePixels {
		x, y = math.Floor(x), math.Floor(y)
	}
	var width float64
	if f.plain() {
		width = f.drawPlain(s, line, x, y)
	} else {
		width = f.drawStyled(s, line, x, y)
	}
	return geom.Rect{Min: geom.V(x, y), Max: geom.V(x+width, y+f.scale.of(float64(face.lineHeight)))}
}

func (f *Font) drawPlain(s *screen.Screen, line string, x, y float64) (width float64) {
	face, advance := f.typeface(), 0
	for _, r := range line {
		g := face.glyph(r)
		switch at := x + float64(advance+g.offset); {
		case !g.visible:
		case f.tint == 0:
			s.Draw(g.quad, at, y+g.top)
		default:
			s.Draw(g.quad.Tinted(^f.tint), at, y+g.top)
		}
		advance += g.advance
	}
	return float64(advance)
}

func (f *Font) drawStyled(s *screen.Screen, line string, x, y float64) (width float64) {
	p, k := pen{font: f}, f.scale.of(1)
	for _, r := range line {
		if g, left := p.put(r); g.visible {
			s.Draw(g.quad.Tinted(^f.tint).Scaled(k, k), x+f.scale.of(left), y+f.scale.of(g.top))
		}
	}
	return p.width()
}
