package shell

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/casing"
	"github.com/gopsp/gopsp/internal/seen"
	"github.com/gopsp/gopsp/internal/typing"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// refocusPolls is for how many polls after the pause sign clicks on the screen are ignored. Such
// a click may be the one that brought the focus back, and must not also choose something.
const refocusPolls = 6

// pointing is the part of a Shell that follows the mouse and the fingers.
type pointing struct {
	pointers        map[int]bool    // those that are down
	onCasing        casing.Controls // what they hold on the casing
	ignoreClicksFor int             // what is left of refocusPolls

	clicker       clicker
	clickedInHome bool // the clicker's presses are for HOME, and not for the game
	clickStep     int  // the game's frame, or HOME's step, in which the clicker last acted
}

// untouched is the casing with nothing held.
var untouched = casing.Controls{NubX: 128, NubY: 128}

// handlePointer presses the casing's controls, or clicks on the screen.
func (s *Shell) handlePointer(e handheld.PointerEvent) {
	landed := e.Down && !s.pointers[e.ID]
	if e.Down {
		s.pointers[e.ID] = true
	} else {
		delete(s.pointers, e.ID)
	}
	if landed && s.waitsForPlayer() { // not every desktop gives the focus for a click
		s.ignoreClicksFor = refocusPolls
		s.route(handheld.FocusEvent{Focused: true})
	}
	at := geom.V(e.X, e.Y)
	if s.casing != nil {
		s.holdOnCasing(s.casing.Touch(e))
		at = s.casing.OnScreen(at)
	}
	if !landed {
		return
	}
	if e.Touch {
		s.useDevice(touchScreen)
	} else {
		s.useDevice(keyboard)
	}
	if !e.Touch && s.onCasing.Buttons == buttons.L && s.keyboardTakesInput() {
		s.clicker.shifted = !s.clicker.shifted
	} else if s.ignoreClicksFor == 0 {
		s.clickAt(at)
	}
}

// holdOnCasing acts on what the pointers now hold on the casing.
func (s *Shell) holdOnCasing(c casing.Controls) {
	pressedHome := c.Home && !s.onCasing.Home
	const typingButtons = buttons.Triangle | buttons.Square | buttons.Cross | buttons.Circle
	if released := s.onCasing.Buttons &^ c.Buttons; released&typingButtons != 0 {
		s.clicker.shifted = false
	}
	s.onCasing = c
	s.sendControls()
	if pressedHome {
		s.toggleMenu()
	}
}

// sendControls passes on a change in what the pointers and the clicker hold together.
func (s *Shell) sendControls() {
	e := handheld.ControlsEvent{Buttons: s.onCasing.Buttons | s.clicker.held(), NubX: s.onCasing.NubX, NubY: s.onCasing.NubY}
	if tap := s.clicker.down; tap.NubX != 0 || tap.NubY != 0 {
		e.NubX, e.NubY = uint8(128+int(tap.NubX)), uint8(128+int(tap.NubY))
	}
	if e != s.held.controls {
		s.route(e)
	}
}

// dropPointers forgets all that the pointers hold and have clicked, as when the focus is lost.
func (s *Shell) dropPointers() {
	clear(s.pointers)
	s.onCasing, s.clicker = untouched, clicker{}
	if s.casing != nil {
		s.casing.ReleaseAll()
	}
}

// clickAt takes a click on a point of the screen.
func (s *Shell) clickAt(at geom.Vec) {
	var spot seen.Spot
	switch {
	case !geom.XYWH(0, 0, screen.Width, screen.Height).Contains(at):
		return
	case s.home.page == awaitingInput:
		s.home.stopAwaitingInput()
		return
	case s.home.visible():
		spot, _ = s.homeSheet().SpotAt(at)
	case s.gameTakesInput():
		spot, _ = s.config.Session.SpotAt(at)
	}
	if s.keyboardTakesInput() && spot.Taps[0].Buttons == uint32(buttons.Select) {
		s.clicker = clicker{}
		s.sendTyped(typing.Escape) // unlike Select, it takes back what was typed
		return
	}
	if !s.clicker.busy() {
		s.clickedInHome, s.clickStep = s.home.page != closed, -1
	}
	s.clicker.add(spot, s.keyboardTakesInput())
}

// stepClicker gives the clicker its next step, once the game or HOME has seen the last one.
func (s *Shell) stepClicker() {
	game, inHome := s.config.Session, s.home.page != closed
	step, in, menu := game.Frames(), game.Input(), game.Menu
	if inHome {
		step, in, menu = s.home.steps, s.home.input, func() *seen.Menu { return &s.homeSheet().Menu }
	}
	switch {
	case inHome != s.clickedInHome || !inHome && !s.gameTakesInput():
		s.clicker.waiting, s.clicker.down = nil, seen.Tap{}
	case step != s.clickStep:
		s.clickStep = step
		s.clicker.step(in, menu)
	}
	s.clicker.shifted = s.clicker.shifted && s.keyboardTakesInput()
	s.sendControls()
}
