package gui

import (
	"math"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/seen"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Menu is a column or a row of items, one of which has the focus. Its fields
// may be changed between calls. A game that draws the menu itself reads Items
// and Focus, and does not call [Menu.Draw].
type Menu struct {
	Title string
	Items []Item

	// Focus is the index of the focused item. If that is missing or disabled,
	// Update moves it to the next one that is enabled.
	Focus int

	Horizontal bool // a row, worked with left and right
	NoWrap     bool // the focus stops at the ends

	// ConfirmHint and CancelHint are shown under the items, after the signs of
	// their buttons. An empty hint is left out; its button still works.
	ConfirmHint, CancelHint string

	Style Style

	steering steering
	first    int // the first item in view
}

// NewMenu returns a menu of the given items, with no title and no hints.
func NewMenu(labels ...string) *Menu {
	m := &Menu{Items: make([]Item, len(labels))}
	for i, label := range labels {
		m.Items[i].Label = label
	}
	return m
}

// Update takes one frame's input and returns [None], [Moved], [Canceled], or
// [Chosen] for the item at Focus. Confirming with no enabled item is [Refused].
// A choice is of the item that the player saw: the focus does not also move.
//
// A [Slider], [Switch] or [Choice] is never chosen. Left and right change its value (in a
// horizontal menu, down and up do), and Update returns [Changed]. Confirming also flips a switch,
// and takes the next option of a Choice.
func (m *Menu) Update(in buttons.State) Event {
	return m.update(in, m.steering.step(in))
}

func (m *Menu) update(in buttons.State, steps buttons.Button) Event {
	m.Focus = m.focused()
	confirm, cancel := m.Style.Buttons()
	step := along(steps, buttons.Up, buttons.Down)
	if m.Horizontal {
		step = along(steps, buttons.Left, buttons.Right)
	}
	less, more := m.valueButtons()
	adjust := along(steps, less, more)
	onValue := m.enabled(m.Focus) && m.Items[m.Focus].hasValue()
	event := None
	switch {
	case in.Clicked(cancel):
		event = Canceled
	case in.Clicked(confirm) && !m.enabled(m.Focus):
		event = Refused
	case in.Clicked(confirm) && !onValue:
		event = Chosen
	case in.Clicked(confirm) && m.Items[m.Focus].control.kind != sliderKind:
		event = m.Items[m.Focus].change(1, true)
	case onValue && adjust != 0 && step == 0:
		event = m.Items[m.Focus].change(adjust, m.Items[m.Focus].control.kind == choiceKind)
	case step != 0:
		if next := m.next(m.Focus, step, !m.NoWrap); next != m.Focus {
			m.Focus, event = next, Moved
		}
	}
	if event == Chosen || event == Canceled {
		m.steering.forget()
	}
	return event
}

func (m *Menu) enabled(i int) bool { return 0 <= i && i < len(m.Items) && !m.Items[i].Disabled }

// focused returns Focus, put right for the present items.
func (m *Menu) focused() int {
	i := max(0, min(m.Focus, len(m.Items)-1))
	if m.enabled(i) {
		return i
	}
	return m.next(i, 1, true)
}

// next returns the first enabled item after from, going by step, or else from.
func (m *Menu) next(from, step int, wrap bool) int {
	i, n := from, len(m.Items)
	for range n {
		i += step
		if wrap {
			i = (i + n) % n
		}
		if m.enabled(i) {
			return i
		}
	}
	return from
}

// Draw draws the menu on a panel whose centre is (x, y). The panel is as large
// as it needs, up to the size of the screen. Past that the items scroll, and
// long labels are cut short.
func (m *Menu) Draw(s *screen.Screen, x, y float64) {
	st, hints := m.Style.complete(), m.hints()
	above, below := st.titleHeight(m.Title), st.hintsHeight(hints[:]...)
	g := m.grid(&st, maxHeight-above-below)
	w := min(max(g.width(), st.Font.Width(m.Title), st.hintsWidth(hints[:]...)), maxWidth)
	h := above + g.height() + below
	if !m.Horizontal {
		w = max(w, 120)
		g.cellWidth = w
	}
	x, y = math.Floor(x), math.Floor(y)-half(h)
	st.drawPanel(s, x-half(w), y, w, h)
	st.drawTitle(s, m.Title, x-half(w), y, w)
	m.drawItems(s, &st, g, x-half(g.width()), y+above)
	st.drawHints(s, x, y+h-below+gap, hints[:]...)
}

func (m *Menu) hints() [2]Hint {
	confirm, cancel := m.Style.Buttons()
	return [2]Hint{{confirm, m.ConfirmHint}, {cancel, m.CancelHint}}
}

// A grid is the cells of the items in view: one column, or one row.
type grid struct {
	cellWidth, cellHeight float64
	columns, rows         int
	inset                 float64 // above and below, for the arrows of a column that scrolls

	iconWidth float64 // of the widest icon
	flushLeft bool    // some item has an icon or a value, so the labels are not centred
}

func (g grid) width() float64  { return times(g.columns, g.cellWidth) }
func (g grid) height() float64 { return times(g.rows, g.cellHeight) + g.inset + g.inset }

// cell returns a grid of one cell that is large enough for any of the items.
func (m *Menu) cell(st *Style) grid {
	g, widest := grid{cellHeight: st.rowHeight(), columns: 1, rows: 1}, 40.0
	for i := range m.Items {
		item := &m.Items[i]
		width := st.Font.Width(item.Label)
		if item.hasValue() {
			width, g.flushLeft = width+2*padding+item.controlWidth(st.Font), true
		}
		if item.Icon != (screen.Quad{}) {
			size := item.Icon.Bounds().Size()
			g.iconWidth, g.cellHeight = max(g.iconWidth, math.Ceil(size.X)), max(g.cellHeight, math.Ceil(size.Y)+2)
		}
		widest = max(widest, width)
	}
	if g.iconWidth > 0 {
		widest, g.flushLeft = widest+g.iconWidth+gap, true
	}
	g.cellWidth = min(math.Ceil(widest)+2*padding, maxWidth)
	return g
}

// grid fits as many items as it can into the given height.
func (m *Menu) grid(st *Style, height float64) grid {
	g, n := m.cell(st), len(m.Items)
	switch {
	case m.Horizontal:
		g.columns = min(n, int(maxWidth/g.cellWidth))
	case times(n, g.cellHeight) <= height:
		g.rows = n
	default:
		g.inset = gap
		g.rows = min(n, max(1, int((height-2*gap)/g.cellHeight)))
	}
	return g
}

// drawItems draws the items in view from (x, y), having scrolled to the focus.
func (m *Menu) drawItems(s *screen.Screen, st *Style, g grid, x, y float64) {
	focus, shown := m.focused(), g.columns*g.rows
	m.first = max(0, min(max(m.first, focus-shown+1), focus, len(m.Items)-shown))
	before, after := m.first > 0, m.first+shown < len(m.Items)
	if m.Horizontal {
		drawSideArrows(s, x, y+half(g.cellHeight), g.width(), before, after, st.Dim)
	} else {
		drawArrows(s, x+half(g.cellWidth), y+g.inset, times(g.rows, g.cellHeight), before, after, st.Dim)
	}
	y += g.inset
	texts := backstage.Texts(s)
	earlier := texts.Len()
	// A click on an arrow brings the next items into view.
	backArrow, onArrow := arrowBoxes(geom.XYWH(x, y, g.width(), times(g.rows, g.cellHeight)), m.Horizontal)
	if before {
		m.clickableItem(s, backArrow, m.next(max(m.first-shown, 0)-1, 1, false), seen.Tap{})
	}
	if after {
		m.clickableItem(s, onArrow, m.next(min(m.first+2*shown, len(m.Items)), -1, false), seen.Tap{})
	}
	for i := range shown {
		cell := geom.XYWH(x+times(i%g.columns, g.cellWidth), y+times(i/g.columns, g.cellHeight), g.cellWidth, g.cellHeight)
		m.drawItem(s, st, &g, m.first+i, cell, m.first+i == focus)
	}
	if texts.ShowsAny(earlier) {
		m.note(&texts.Menu)
	}
}

// note describes m in n, from which tests and the launcher learn how to move its focus.
func (m *Menu) note(n *seen.Menu) {
	n.Reset(true)
	n.Focus, n.Horizontal, n.Wraps, n.CircleConfirms = m.focused(), m.Horizontal, !m.NoWrap, m.Style.CircleConfirms
	for _, item := range m.Items {
		n.Items = append(n.Items, seen.Item{Label: item.Label, Disabled: item.Disabled})
	}
}
