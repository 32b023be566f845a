package shell

import (
	"slices"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/typing"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A page is where the player is in the HOME menu.
type page int

const (
	closed page = iota
	frontPage
	controlsPage
	awaitingInput // the controls page, waiting for a control's new key or gamepad button
	dialogPage    // a dialog that the extra item has led to
	closing       // hidden, until the press that closed HOME is over, so that the game never sees it
)

// The first items of the front page. Quit is the last.
const (
	resumeItem = iota
	screenshotItem
	controlsItem
	extraItem // if there is one
)

// home is the HOME menu.
type home struct {
	page       page
	controller buttons.Controller        // gets events even while the menu is closed
	keymap     buttons.Keymap            // the controller's
	prompts    map[buttons.Button]string // for the hints, by that keymap
	input      buttons.State
	steps      int // how many times input has been sampled
	menu       *gui.Menu
	controls   controls
	dialog     dialog
}

func (h *home) init(label func(buttons.Key) string, defaults *buttons.Keymap, extra *Choice) {
	h.menu = gui.NewMenu("Resume", "Screenshot", "Controls", "Quit")
	if extra != nil {
		h.menu.Items = slices.Insert(h.menu.Items, extraItem, gui.Item{Label: extra.Label})
	}
	h.menu.Title, h.menu.ConfirmHint, h.menu.CancelHint = "HOME", "Choose", "Resume"
	h.menu.Style = gui.Style{Panel: panelColor | 0xFF000000, Prompt: func(b buttons.Button) string { return h.prompts[b] }}
	h.controls = newControls(label, defaults)
	h.controls.menu.Style = h.menu.Style
}

// setKeymap lets the player's own keys work the menu, except that the usual ones
// keep their meaning. So no keymap can make it unusable.
func (h *home) setKeymap(m *buttons.Keymap) {
	h.controls.setKeymap(m)
	h.keymap = *m
	menuKeys := &h.keymap
	menuKeys.InvertX, menuKeys.InvertY = false, false
	for _, in := range m.Inputs(buttons.Action{Buttons: buttons.Start}) {
		menuKeys.Assign(in, buttons.Action{Buttons: startConfirms(m.Action(in).Buttons)})
	}
	always := func(b buttons.Button, key string, pad buttons.PadButton) {
		menuKeys.Bind(typing.Key(key), b)
		menuKeys.Assign(pad, buttons.Action{Buttons: b})
	}
	always(buttons.Up, "Up", buttons.PadUp)
	always(buttons.Down, "Down", buttons.PadDown)
	always(buttons.Cross, "Enter", buttons.PadSouth)
	always(buttons.Circle, "Escape", buttons.PadEast)
	h.controller.SetKeymap(menuKeys)
	h.controller.Resume()
}

// startConfirms adds Cross to buttons that hold Start. Enter always confirms, so the drawn button
// that is marked Enter must too.
func startConfirms(b buttons.Button) buttons.Button {
	if b&buttons.Start != 0 {
		b |= buttons.Cross
	}
	return b
}

// feed gives an event to the menu's controller.
func (h *home) feed(event handheld.Event) {
	if e, ok := event.(handheld.ControlsEvent); ok {
		e.Buttons = startConfirms(e.Buttons)
		event = e
	}
	handheld.Feed(&h.controller, event)
}

var escape = typing.Key("Escape")

func (h *home) open() {
	h.page, h.menu.Focus = frontPage, resumeItem
	h.controller.Resume()
}

// updateMenu takes one step of input.
func (s *Shell) updateMenu() {
	h := &s.home
	h.input = h.controller.Sample()
	h.steps++
	switch h.page {
	case frontPage:
		s.updateFront()
	case controlsPage:
		s.updateControls()
	case dialogPage:
		s.updateDialog()
	case closing:
		if !h.input.AnyHeld(buttons.Cross | buttons.Circle) {
			h.page = closed
			s.events = s.held.appendEvents(s.events)
			s.config.Session.SetStopped(run.InMenu, false)
		}
	}
}

func (s *Shell) updateFront() {
	h := &s.home
	switch event := h.menu.Update(h.input); {
	case event == gui.Canceled, event == gui.Chosen && h.menu.Focus == resumeItem:
		h.page = closing
	case event != gui.Chosen:
	case h.menu.Focus == screenshotItem:
		s.config.OnHotkey(buttons.HotkeyScreenshot)
	case h.menu.Focus == controlsItem:
		h.page = controlsPage
		h.controls.open()
	case h.menu.Focus == len(h.menu.Items)-1:
		s.events = append(s.events, handheld.CloseEvent{})
	default:
		s.config.Extra.Do(h.dialog.show)
	}
}

func (s *Shell) updateControls() {
	h := &s.home
	switch c := &h.controls; c.menu.Update(h.input) {
	case gui.Canceled:
		h.page = frontPage
	case gui.Moved:
		c.showNews("")
	case gui.Chosen:
		if !c.onReset() {
			h.page = awaitingInput
			c.ask()
		} else if c.reset() {
			s.rebind()
		}
	}
}

// bindPressed gives the focused control the key or gamepad control that the player has pressed.
// HOME's own inputs cancel instead, so they cannot be given to another control. So does Escape,
// unless it is being given to HOME.
func (s *Shell) bindPressed(in buttons.Input) {
	s.home.stopAwaitingInput()
	c := &s.home.controls
	ofHome := c.keymap.Action(in).Hotkey&buttons.HotkeyHome != 0
	forHome := c.rows[c.menu.Focus].action.Hotkey == buttons.HotkeyHome
	if cancels := ofHome || in == escape && !forHome; !cancels {
		c.bind(in)
		s.rebind()
	}
}

func (h *home) stopAwaitingInput() {
	h.page = controlsPage
	h.controls.showNews("")
	h.controller.Resume()
}

// position returns the page, and the focus in each menu, for telling whether they have changed.
func (h *home) position() [4]int {
	return [...]int{int(h.page), h.menu.Focus, h.controls.menu.Focus, h.dialog.box.Focus}
}

func (h *home) visible() bool { return h.page != closed && h.page != closing }

func (h *home) draw(s *screen.Screen) {
	if h.page == dialogPage {
		h.dialog.box.Draw(s) // which dims the screen itself
		return
	}
	s.FillRect(0, 0, screen.Width, screen.Height, 0xA0000000)
	if h.page == frontPage {
		h.menu.Draw(s, screen.Width/2, screen.Height/2)
	} else {
		h.controls.draw(s, h.page == awaitingInput)
	}
}
