package shell

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/internal/keymaps"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A control is a row of the Controls page.
type control struct {
	name   string
	action buttons.Action
}

var allControls = []control{
	{"Cross", buttons.Action{Buttons: buttons.Cross}},
	{"Circle", buttons.Action{Buttons: buttons.Circle}},
	{"Square", buttons.Action{Buttons: buttons.Square}},
	{"Triangle", buttons.Action{Buttons: buttons.Triangle}},
	{"Up", buttons.Action{Buttons: buttons.Up}},
	{"Down", buttons.Action{Buttons: buttons.Down}},
	{"Left", buttons.Action{Buttons: buttons.Left}},
	{"Right", buttons.Action{Buttons: buttons.Right}},
	{"L", buttons.Action{Buttons: buttons.L}},
	{"R", buttons.Action{Buttons: buttons.R}},
	{"Start", buttons.Action{Buttons: buttons.Start}},
	{"Select", buttons.Action{Buttons: buttons.Select}},
	{"Nub up", buttons.Action{Nub: buttons.Up}},
	{"Nub down", buttons.Action{Nub: buttons.Down}},
	{"Nub left", buttons.Action{Nub: buttons.Left}},
	{"Nub right", buttons.Action{Nub: buttons.Right}},
	{"Screenshot", buttons.Action{Hotkey: buttons.HotkeyScreenshot}},
	{"Save GIF", buttons.Action{Hotkey: buttons.HotkeySaveGIF}},
	{"Full screen", buttons.Action{Hotkey: buttons.HotkeyFullScreen}},
	{"Hide casing", buttons.Action{Hotkey: buttons.HotkeyBare}},
	{"Statistics", buttons.Action{Hotkey: buttons.HotkeyStats}},
	{"Freeze", buttons.Action{Hotkey: buttons.HotkeyFreeze}},
	{"Step", buttons.Action{Hotkey: buttons.HotkeyStep}},
	{"Fast forward", buttons.Action{Hotkey: buttons.HotkeyFastForward}},
	{"Rewind", buttons.Action{Hotkey: buttons.HotkeyRewind}},
	{"HOME", buttons.Action{Hotkey: buttons.HotkeyHome}},
}

// controls is the page of the HOME menu on which keys are rebound. Its menu has a
// row for each control, and then one to reset them.
type controls struct {
	label    func(buttons.Key) string
	rows     []control
	defaults buttons.Keymap
	keymap   buttons.Keymap
	menu     gui.Menu

	question        string // shown while a new input is awaited
	confirmingReset bool   // Reset has been chosen once
}

// newControls returns a page that leaves out the hotkeys that defaults has disabled.
func newControls(label func(buttons.Key) string, defaults *buttons.Keymap) controls {
	disabled := func(row control) bool { return row.action.Hotkey&keymaps.Disabled(defaults) != 0 }
	return controls{label: label, rows: slices.DeleteFunc(slices.Clone(allControls), disabled), defaults: *defaults}
}

func (c *controls) setKeymap(m *buttons.Keymap) {
	c.keymap = *m
	c.list()
}

func (c *controls) open() {
	c.menu.Focus = 0
	c.menu.ConfirmHint, c.menu.CancelHint = "Change", "Back"
	c.list()
	c.showNews("")
}

// list fills the menu from the keymap.
func (c *controls) list() {
	c.menu.Items = c.menu.Items[:0]
	for _, row := range c.rows {
		keys, pads := c.names(row.action, true), c.names(row.action, false)
		c.menu.Items = append(c.menu.Items, gui.Item{Label: column(row.name+sign(row.action.Buttons), 96) +
			column(cmp.Or(strings.Join(keys, ", "), "(no key)"), 120) + column(strings.Join(pads, ", "), 144)})
	}
	c.menu.Items = append(c.menu.Items, gui.Item{Label: "Reset to defaults"})
}

// names returns the names of the keys that do a, or else of the gamepad's controls.
func (c *controls) names(a buttons.Action, ofKeys bool) (names []string) {
	for _, in := range c.keymap.Inputs(a) {
		if isKey(in) == ofKeys {
			names = append(names, c.name(in))
		}
	}
	return names
}

// sign returns what follows the name of a face button.
func sign(b buttons.Button) string {
	return map[buttons.Button]string{buttons.Cross: " ×", buttons.Circle: " ○", buttons.Square: " □", buttons.Triangle: " △"}[b]
}

// column cuts or pads text to a width in pixels.
func column(text string, width float64) string {
	f := font.Default()
	if text = shorten(text, width-f.Width(" ")); text == "" {
		text = " "
	}
	return text + strings.Repeat(" ", int((width-f.Width(text))/f.Width(" ")))
}

func isKey(in buttons.Input) bool {
	_, ok := in.(buttons.Key)
	return ok
}

func (c *controls) name(in buttons.Input) string {
	if k, ok := in.(buttons.Key); ok {
		return c.label(k)
	}
	return strings.NewReplacer(":", " ", "-", " ").Replace(in.String())
}

// showNews puts news in place of the page's title, until the next news or "".
func (c *controls) showNews(news string) {
	c.menu.Title, c.confirmingReset = cmp.Or(news, "Controls"), false
}

func (c *controls) ask() {
	c.showNews("")
	c.question = "Press a key or a gamepad button for " + c.rows[c.menu.Focus].name
}

func (c *controls) onReset() bool { return c.menu.Focus == len(c.rows) }

// reset restores the default bindings at the second time of asking, and reports
// whether it did.
func (c *controls) reset() bool {
	if !c.confirmingReset {
		c.showNews("Choose it again to reset every control")
		c.confirmingReset = true
		return false
	}
	m := c.defaults
	m.DeadZone, m.InvertX, m.InvertY = c.keymap.DeadZone, c.keymap.InvertX, c.keymap.InvertY
	c.keymap = m
	c.showNews("The controls are back to their defaults")
	return true
}

// bind makes in the focused control's key, or its gamepad control. If that leaves
// another control without one, the two swap.
func (c *controls) bind(in buttons.Input) {
	row, taken := c.rows[c.menu.Focus], c.keymap.Action(in)
	old := c.inputsLike(in, row.action)
	for _, o := range old {
		c.keymap.Assign(o, buttons.Action{})
	}
	c.keymap.Assign(in, row.action)

	news := row.name + " is now " + c.name(in)
	if taken != (buttons.Action{}) && taken != row.action {
		loser := taken.String()
		if i := slices.IndexFunc(c.rows, func(r control) bool { return r.action == taken }); i >= 0 {
			loser = c.rows[i].name
		}
		if len(old) > 0 && len(c.inputsLike(in, taken)) == 0 {
			c.keymap.Assign(old[0], taken)
			news += ", and " + loser + " is " + c.name(old[0])
		} else {
			news += ", taken from " + loser
		}
	}
	c.showNews(news)
}

// inputsLike returns the inputs of the same kind as in that do a and nothing else.
func (c *controls) inputsLike(in buttons.Input, a buttons.Action) []buttons.Input {
	return slices.DeleteFunc(c.keymap.Inputs(a), func(o buttons.Input) bool {
		return isKey(o) != isKey(in) || c.keymap.Action(o) != a
	})
}

func (c *controls) draw(s *screen.Screen, awaitingInput bool) {
	const x, y = screen.Width / 2, screen.Height / 2
	c.menu.Draw(s, x, y)
	if awaitingInput {
		f := font.Default()
		w := f.Width(c.question) + 36
		left := x - float64(w/2)
		s.FillRect(0, 0, screen.Width, screen.Height, 0xA0000000)
		s.FillRoundRect(left, y-32, w, 64, 8, panelColor|0xFF000000)
		s.StrokeRoundRect(left, y-32, w, 64, 8, accentColor)
		f.Tinted(textColor).Draw(s, c.question, x, y-19, font.Center)
		f.Tinted(dimColor).Draw(s, "Esc, HOME or a click keeps it as it is", x, y+3, font.Center)
	}
}
