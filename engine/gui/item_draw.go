package gui

import (
	"math"
	"strconv"

	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Widths in pixels.
const (
	trackWidth  = 72 // of a slider
	switchWidth = 24
	arrowWidth  = 10 // beside a choice
)

// controlWidth returns the room that the item's value takes, whatever it is.
func (it *Item) controlWidth(f font.Font) (width float64) {
	switch it.control.kind {
	case sliderKind:
		var buffer [20]byte
		digits := len(strconv.AppendInt(buffer[:0], int64(it.control.most), 10))
		return trackWidth + gap + math.Ceil(times(digits, f.Width("0")))
	case switchKind:
		return switchWidth
	case choiceKind:
		for _, option := range *it.control.options {
			width = max(width, f.Width(option))
		}
		return min(math.Ceil(width)+2*arrowWidth, maxWidth/2)
	}
	return 0
}

// drawItem draws the ith item in a cell, and notes what clicks on it do.
func (m *Menu) drawItem(s *screen.Screen, st *Style, g *grid, i int, cell geom.Rect, focused bool) {
	item, ink := &m.Items[i], st.Text
	switch {
	case item.Disabled:
		ink = st.Dim
	case focused:
		ink = st.FocusText
		s.FillRoundRect(cell.Min.X, cell.Min.Y, g.cellWidth, g.cellHeight, radius, st.Focus)
	}
	confirm, _ := st.Buttons()
	m.clickableItem(s, cell, i, taps(confirm, 1))

	f, y := st.Font.Tinted(ink), st.textTop(cell.Min.Y, g.cellHeight)
	left, room := cell.Min.X+padding, g.cellWidth-2*padding
	if !g.flushLeft {
		drawLabel(s, f, item.Label, cell.Min.X+half(g.cellWidth), y, room)
		return
	}
	if g.iconWidth > 0 {
		icon := item.Icon
		if item.Disabled {
			icon = icon.Tinted(screen.White.Faded(0.5))
		}
		drawCentred(s, icon, geom.XYWH(left, cell.Min.Y, g.iconWidth, g.cellHeight))
		left, room = left+g.iconWidth+gap, room-g.iconWidth-gap
	}
	box := cell
	if item.hasValue() {
		box.Max.X -= padding
		box.Min.X = box.Max.X - item.controlWidth(f)
		room = box.Min.X - gap - left
	}
	texts := backstage.Texts(s)
	earlier, width := texts.Len(), min(math.Ceil(f.Width(item.Label)), room)
	drawLabel(s, f, item.Label, left+half(width), y, width)

	// Tests read the label and the value as one text.
	var digits [20]byte
	var value string
	switch item.control.kind {
	case sliderKind:
		value = string(strconv.AppendInt(digits[:0], int64(item.value()), 10))
		f.Draw(s, value, box.Max.X, y, font.Right)
		m.drawSlider(s, i, box, ink)
	case switchKind:
		value = [...]string{"off", "on"}[item.value()]
		drawSwitch(s, item.value() == 1, box, ink)
	case choiceKind:
		value = (*item.control.options)[item.value()]
		drawLabel(s, f, value, box.Min.X+half(box.Size().X), y, box.Size().X-2*arrowWidth)
		m.drawChoiceArrows(s, i, box, ink)
	default:
		return
	}
	texts.Join(earlier, item.Label, " ", value)
}

func (m *Menu) drawSlider(s *screen.Screen, i int, box geom.Rect, ink screen.Color) {
	const knobWidth, travel = 4, trackWidth - 4
	item, x, y := &m.Items[i], box.Min.X, box.Min.Y+half(box.Size().Y)
	value, most := item.value(), item.control.most
	filled := math.Round(times(travel, float64(value)/float64(max(most, 1))))
	s.FillRect(x, y-1, trackWidth, 2, ink.Faded(0.35))
	s.FillRect(x, y-1, filled, 2, ink)
	s.FillRect(x+filled, y-5, knobWidth, 10, ink)

	// The track is cut into stops, and a click on one stands for the taps that bring the knob there.
	// On a long range, a click moves the knob by maxTaps at most.
	const maxStops, maxTaps = travel / 4, 100
	less, more := m.valueButtons()
	stops := min(most, maxStops)
	for stop := 0; stop <= stops && stops > 0; stop++ {
		share := float64(stop) / float64(stops)
		target := geom.Int(math.Round(float64(most) * share))
		tap := tapsAlong(less, more, min(max(target-value, -maxTaps), maxTaps))
		width := travel / float64(stops)
		left := x + knobWidth/2 + times(travel, share) - float64(width/2)
		m.clickableItem(s, geom.XYWH(left, box.Min.Y, width, box.Size().Y).Intersect(box.Inset(-gap)), i, tap)
	}
}

func drawSwitch(s *screen.Screen, on bool, box geom.Rect, ink screen.Color) {
	const height = 12
	x, y := box.Min.X, box.Min.Y+half(box.Size().Y)
	s.StrokeRoundRect(x, y-height/2, switchWidth, height, height/2, ink)
	if on {
		s.FillRoundRect(x, y-height/2, switchWidth, height, height/2, ink.Faded(0.35))
		s.FillCircle(x+switchWidth-height/2, y, 4, ink)
	} else {
		s.StrokeCircle(x+height/2, y, 4, ink)
	}
}

func (m *Menu) drawChoiceArrows(s *screen.Screen, i int, box geom.Rect, ink screen.Color) {
	const inset = 6 // the arrows point outwards from here
	drawSideArrows(s, box.Min.X+inset, box.Min.Y+half(box.Size().Y), box.Size().X-2*inset, true, true, ink)
	less, _ := m.valueButtons()
	m.clickableItem(s, geom.XYWH(box.Min.X-gap, box.Min.Y, gap+arrowWidth, box.Size().Y), i, taps(less, 1))
}

// drawCentred draws q in the middle of box, on whole pixels, whatever its hot spot.
func drawCentred(s *screen.Screen, q screen.Quad, box geom.Rect) {
	covers := q.Bounds()
	spare := box.Size().Sub(covers.Size())
	s.Draw(q, box.Min.X+half(spare.X)-covers.Min.X, box.Min.Y+half(spare.Y)-covers.Min.Y)
}
