// Package shell is the part of the handheld that games do not see: its casing, its
// HOME menu, its hotkeys and its messages to the player.
//
// A [Shell] stands between a host and the game. It draws on its own copy of each
// picture, so nothing of it reaches a screenshot.
package shell

import (
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/casing"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/typing"
	"github.com/gopsp/gopsp/launcher/internal/session"
	"github.com/gopsp/gopsp/speaker"
)

// Config is what a [Shell] needs. Nothing in it may be nil but Extra. Its functions are called
// only from Poll and Present.
type Config struct {
	Keymap   *buttons.Keymap
	Defaults *buttons.Keymap // the game's own, which a reset goes back to
	Bare     bool            // start without the casing
	Touch    bool            // the player is taken to be on a touch screen, until they use something else
	Editing  bool            // the player is the author, who looks at the game while in another window
	Notices  *Notices
	Notify   func(text string) // tells the player something, and adds it to Notices

	Session *session.Session

	// OnHotkey is called when a hotkey goes down.
	OnHotkey func(h buttons.Hotkey)

	// OnRebind is called with the new keymap when the player changes a control.
	OnRebind func(m *buttons.Keymap)

	// Extra is one more item for HOME, before Quit.
	Extra *Choice
}

// A Shell is a host that wraps another.
type Shell struct {
	handheld.Host
	config Config

	hotkeys     buttons.Controller
	held        held
	events      []handheld.Event // for the game
	home        home
	stats       stats
	device      device
	deviceKnown bool // device is known to be in use, and is not just the default
	typist
	pointing
	view
}

// New wraps h.
func New(h handheld.Host, c Config) *Shell {
	s := &Shell{Host: h, config: c, held: nothingHeld(), view: newView(c.Bare)}
	s.pointing = pointing{pointers: map[int]bool{}, onCasing: untouched}
	if c.Touch {
		s.device, s.deviceKnown = touchScreen, true
	}
	c.Session.Observe(s.measure) // the newest observer is told first, so it times the pixels before another makes them
	s.home.init(s.label, c.Defaults, c.Extra)
	s.setKeymap(c.Keymap)
	return s
}

// Poll returns those of the host's events that are for the game. While no pictures
// come, as in a pause, it also keeps what the shell shows up to date.
func (s *Shell) Poll() ([]handheld.Event, error) {
	s.followKeyboard()
	events, err := s.Host.Poll()
	if err != nil {
		return nil, err
	}
	s.events = s.events[:0]
	s.openDialog()
	for _, event := range events {
		s.handle(event)
		s.stale = true
	}
	s.guessDevice()
	s.repeatKey()
	s.stepClicker()
	s.stepMenu()
	s.fitCasing()
	s.ignoreClicksFor = max(s.ignoreClicksFor-1, 0)
	if s.waitsForPlayer() {
		s.ignoreClicksFor = refocusPolls
	}
	if s.config.Session.Stopped().Has(run.Rewinding) {
		s.keepPicture()
	}
	if !s.presented {
		err = s.refresh()
	}
	s.presented = false
	return s.events, err
}

// Held returns the events that bring a new game up to date with what the player is
// holding, or that pause it if the menu is open.
func (s *Shell) Held() []handheld.Event {
	if s.home.page != closed {
		return []handheld.Event{handheld.FocusEvent{Focused: false}}
	}
	return s.held.appendEvents(nil)
}

// PlaySound passes sound on to the wrapped host, if that can play it.
func (s *Shell) PlaySound(samples []speaker.Sample) {
	if h, ok := s.Host.(handheld.SoundPlayer); ok {
		h.PlaySound(samples)
	}
}

// SleepToRefresh passes the call on to the wrapped host if that has the method, and else sleeps.
func (s *Shell) SleepToRefresh(d time.Duration) {
	if h, ok := s.Host.(handheld.RefreshSleeper); ok {
		h.SleepToRefresh(d)
	} else {
		time.Sleep(d)
	}
}

func (s *Shell) handle(event handheld.Event) {
	switch e := event.(type) {
	case handheld.NoticeEvent:
		s.config.Notify(e.Text)
	case handheld.PointerEvent:
		s.handlePointer(e)
	case handheld.FocusEvent:
		if !e.Focused {
			s.dropPointers()
		}
		s.route(event)
	case handheld.TextEvent:
		s.typeText(e)
	case handheld.KeyEvent:
		if e.Down && !typing.Modifies(e.Key) { // a modifier may only be the start of Alt+Tab
			s.useDevice(keyboard)
		}
		if !s.typeKey(e) {
			s.route(event)
		}
	case handheld.ControlsEvent:
		s.holdOnCasing(casing.Controls{Buttons: e.Buttons, NubX: e.NubX, NubY: e.NubY})
	case handheld.PadEvent:
		s.route(event)
	default:
		s.events = append(s.events, event)
	}
}

// route gives an event to the game, or else to the menu, and acts on hotkeys.
func (s *Shell) route(event handheld.Event) {
	before, buttonsBefore := s.hotkeys.Hotkeys(), s.held.controls.Buttons
	handheld.Feed(&s.hotkeys, event)
	s.home.feed(event)
	pressed := s.held.note(event)
	if e, ok := event.(handheld.PadEvent); ok && pressed != nil {
		s.useDevice(s.padKind(e.ID))
	}
	now := s.hotkeys.Hotkeys()
	down, up := now&^before, before&^now

	switch s.home.page {
	case closed:
		s.events = append(s.events, event)
	case awaitingInput:
		down = 0
		if clicked := s.held.controls.Buttons &^ buttonsBefore; clicked&buttons.Circle != 0 { // on the casing
			s.home.stopAwaitingInput()
		} else if pressed != nil {
			s.bindPressed(pressed)
		}
	default:
		// A key that works the menu is no hotkey there, and the game's time stands still.
		down &= s.home.controller.Hotkeys() &^ (buttons.HotkeyFreeze | buttons.HotkeyStep | buttons.HotkeyRewind)
		// Keys can come faster than polls, and each must find the page that the one
		// before it opened.
		if _, isKey := event.(handheld.KeyEvent); isKey {
			s.stepMenu()
		}
	}
	for changed := down | up; changed != 0; changed &= changed - 1 {
		hotkey := changed & -changed
		s.hotkey(hotkey, down&hotkey != 0)
	}
}

func (s *Shell) hotkey(h buttons.Hotkey, down bool) {
	s.config.Session.Hotkey(h, down)
	if !down {
		return
	}
	switch h {
	case buttons.HotkeyHome:
		s.toggleMenu()
	case buttons.HotkeyBare:
		s.bare = !s.bare
	case buttons.HotkeyStats:
		s.stats = stats{shown: !s.stats.shown}
	case buttons.HotkeyFullScreen:
		if host, ok := s.Host.(handheld.FullScreener); ok {
			host.ToggleFullScreen()
		}
	}
	s.config.OnHotkey(h)
}

func (s *Shell) toggleMenu() {
	switch s.home.page {
	case closed:
		s.home.open()
		s.events = append(s.events, handheld.FocusEvent{Focused: false}) // so that the game pauses
		s.config.Session.SetStopped(run.InMenu, true)
	case awaitingInput:
		s.home.stopAwaitingInput()
	default:
		s.home.page = closing
	}
}

// waitsForPlayer reports whether the game, or HOME, stands still because the focus is elsewhere.
func (s *Shell) waitsForPlayer() bool {
	stop := s.config.Session.Stopped()
	return stop.Has(run.Away) || s.held.away && stop.Has(run.Paused|run.InMenu)
}

// stepMenu updates HOME, if it is open, and notes whether it must be drawn again.
func (s *Shell) stepMenu() {
	if s.home.page != closed {
		before := s.home.position()
		s.updateMenu()
		s.openDialog()
		s.stale = s.stale || s.home.position() != before || s.home.input.AnyClicked(buttons.All)
	}
}

// rebind puts the keymap of the Controls page to use.
func (s *Shell) rebind() {
	s.setKeymap(&s.home.controls.keymap)
	s.config.OnRebind(s.config.Keymap)
}

func (s *Shell) setKeymap(m *buttons.Keymap) {
	s.config.Keymap = new(*m)
	s.hotkeys.SetKeymap(m)
	s.home.setKeymap(m)
	s.showLabels()
}
