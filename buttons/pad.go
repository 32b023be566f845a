package buttons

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

// The buttons of a gamepad.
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
	PadLeftStick // the stick pressed in
	PadRightStick
	PadUp
	PadRight
	PadDown
	PadLeft
)
