package engine

import (
	"io/fs"
	"math/rand/v2"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/album"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/speaker"
)

// An Engine is what a game sees of the handheld. A game that takes its input, time,
// random numbers and files from here plays the same way each time that it is given
// the same input. An Engine is for use only inside the methods of [App].
type Engine struct {
	name   string
	device *handheld.Device
	res    fs.FS `gopsp:"shallow"`
	pcg    *rand.PCG
	rand   *rand.Rand

	input buttons.State
	delta float64
	frame int
	ended bool

	pictureReady bool              // the screen holds a whole frame
	screenshots  []album.Place     // those that wait for one
	onScreenshot func(path string) `gopsp:"shallow"`

	debugLine func() string `gopsp:"shallow"` // it must not change the game

	display handheld.FullScreener `gopsp:"-"` // may be nil

	engineDoor
}

// engineDoor lets package gametest read the texts on the screen, given only the engine. Under
// this name the embedded field is not exported.
type engineDoor = backstage.EngineDoor

// Input returns this frame's buttons and nub.
func (e *Engine) Input() buttons.State { return e.input }

// Prompt returns the key to tell the player to press for b, such as "Z" for Cross.
// It follows the keymap and the keyboard's layout, and is "" if b has no key.
//
// Under the launcher it also follows the device that the player last used, so ask each time
// that you draw it. On a touch screen and most gamepads Cross is "Cross"; on an Xbox pad, "A".
func (e *Engine) Prompt(b buttons.Button) string { return e.device.Controller().Prompt(b) }

// Delta returns the length of this frame in seconds: exactly 1.0/60, unless the
// game runs with another frame interval or in the variable loop.
func (e *Engine) Delta() float64 { return e.delta }

// Frame returns how many frames have been completed: 0 in the first Update.
func (e *Engine) Frame() int { return e.frame }

// Rand returns the game's random numbers, which come from [Engine.RandSource].
func (e *Engine) Rand() *rand.Rand { return e.rand }

// RandSource returns the generator behind [Engine.Rand], which starts as
// rand.NewPCG(seed, 0). Its MarshalBinary and UnmarshalBinary methods let a game
// save and restore its luck.
func (e *Engine) RandSource() *rand.PCG { return e.pcg }

// Res returns the assets of the [Game]. It is never nil.
func (e *Engine) Res() fs.FS { return e.res }

// MemStick returns the memory stick.
func (e *Engine) MemStick() *memstick.Stick { return e.device.MemStick() }

// Speaker returns the speaker, which advances by the length of each frame once that
// has been rendered.
func (e *Engine) Speaker() *speaker.Speaker { return e.device.Speaker() }

// End ends the game once this frame has been rendered.
func (e *Engine) End() { e.ended = true }
