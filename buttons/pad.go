package buttons

import "math/bits"

// A Pad is the state of one gamepad. The zero value is a pad at rest.
type Pad struct {
	Buttons PadButton

	// Sticks run from -1 (left, up) to 1 (right, down), with no dead zone.
	LeftX, LeftY, RightX, RightY float64

	// Triggers run from 0 (at rest) to 1.
	LeftTrigger, RightTrigger float64
}

// A PadButton is a set of gamepad buttons. They are named by position, since
// makers disagree about the letters.
type PadButton uint32

// The buttons of a gamepad. More may be added.
const (
	PadSouth PadButton = 1 << iota
	PadEast
	PadWest
	PadNorth
	PadLeftShoulder
	PadRightShoulder
	PadBack
	PadStart
	PadGuide
	PadLeftStickPress
	PadRightStickPress
	PadUp
	PadRight
	PadDown
	PadLeft
)

// The analog controls, for binding in a [Keymap]. Bound to a button, each acts as
// pressed from half way. They are not used in [Pad.Buttons].
const (
	PadLeftTrigger PadButton = PadLeft << (iota + 1)
	PadRightTrigger
	PadLeftStickUp
	PadLeftStickDown
	PadLeftStickLeft
	PadLeftStickRight
	PadRightStickUp
	PadRightStickDown
	PadRightStickLeft
	PadRightStickRight
)

// padNames has one row for each bit of a PadButton, lowest first.
var padNames = newNames("gamepad control", `pad:south pad:a
pad:east pad:b
pad:west pad:x
pad:north pad:y
pad:left-shoulder pad:lb pad:l1
pad:right-shoulder pad:rb pad:r1
pad:back pad:select
pad:start
pad:guide pad:home
pad:left-stick-press pad:l3
pad:right-stick-press pad:r3
pad:up pad:dpad-up
pad:right pad:dpad-right
pad:down pad:dpad-down
pad:left pad:dpad-left
pad:left-trigger pad:lt pad:l2
pad:right-trigger pad:rt pad:r2
pad:left-stick-up
pad:left-stick-down
pad:left-stick-left
pad:left-stick-right
pad:right-stick-up
pad:right-stick-down
pad:right-stick-left
pad:right-stick-right`)

// String returns the names that a keymap file has for the controls in p, joined by "+".
func (p PadButton) String() string { return padNames.join(uint32(p)) }

// An analog control goes down and comes up at different levels, so that one which
// trembles near either is not a burst of clicks.
const (
	pressLevel   = 0.5
	releaseLevel = 0.4
)

// Down returns the controls that count as down, analog ones included, given those
// that did before.
func (p Pad) Down(before PadButton) PadButton {
	var down PadButton
	for c := PadSouth; c <= PadRightStickRight; c <<= 1 {
		if l := p.level(c); l >= pressLevel || l > releaseLevel && before&c != 0 {
			down |= c
		}
	}
	return down
}

// level returns how far the single control c is pushed, from 0 to 1.
func (p Pad) level(c PadButton) float64 {
	if c < PadLeftTrigger {
		return float64(min(p.Buttons&c, 1))
	}
	levels := [...]float64{
		p.LeftTrigger, p.RightTrigger,
		-p.LeftY, p.LeftY, -p.LeftX, p.LeftX,
		-p.RightY, p.RightY, -p.RightX, p.RightX,
	}
	if l := levels[bits.TrailingZeros32(uint32(c/PadLeftTrigger))]; l > 0 { // and not NaN
		return min(l, 1)
	}
	return 0
}
